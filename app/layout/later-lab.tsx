/** Stands in for a lab whose script, styles and strings have not been fetched yet. */
import { batch, signal } from "@preact/signals";
import { catalogue, loadAsset, loadJson, loadModule } from "../engine/assets";
import { until } from "../engine/until";
import { addStrings, type Catalogues } from "../shell/i18n";
import { currentLab, type Lab, type LabName, registerLab } from "../shell/lab";
import type { Keys, LinkKeys, Refuse } from "../shell/settings";
import { Arrival } from "../views/Arrival";

export function laterLab(name: LabName): Lab {
  const failure = signal<unknown>(null);
  let opened: { keys: Keys; refuse: Refuse } | undefined;
  let loading: Promise<Lab> | undefined;

  function load(): Promise<Lab> {
    failure.value = null;
    loading ??= fetchLab(name).then(takeOver, (error) => {
      loading = undefined;
      failure.value = error;
      throw error;
    });
    return loading;
  }

  function takeOver(lab: Lab): Lab {
    batch(() => {
      if (opened) lab.restore(opened.keys, opened.refuse);
      registerLab(name, lab);
    });
    return lab;
  }

  const tryLoading = () => void load().catch(() => {}); // `View` says why it failed

  const standIn: Lab = {
    View: () => <Arrival failure={failure.value} onRetry={tryLoading} />,
    References: () => null,
    load,
    keys: [],
    unspoken: {},
    running: signal(false),
    settings: () => ({}),
    // The address keeps what it asked for, so a reload after a failure loses nothing.
    link: () => (opened?.keys ?? {}) as LinkKeys,
    restore(keys, refuse) {
      opened = { keys, refuse };
    },
    prepare: async (keys, options) => (await load()).prepare(keys, options),
    run: async (steps) => (await load()).run(steps),
    read: async () => (await load()).read(),
    /** Waits through failures and retries, or until the reader goes to another lab. */
    async settled() {
      tryLoading();
      await until(() => currentLab.value !== standIn);
      return currentLab.value.settled();
    },
  };
  return standIn;
}

async function fetchLab(name: LabName): Promise<Lab> {
  const [{ lab }, strings, css] = await Promise.all([
    loadModule<{ lab: Lab }>(`${name}.js`),
    loadJson<Catalogues>(`${name}.strings.json`),
    `${name}.css` in catalogue ? loadAsset(`${name}.css`) : undefined,
  ]);
  addStrings(strings);
  const textContent = new TextDecoder().decode(css);
  document.head.append(Object.assign(document.createElement("style"), { textContent }));
  return lab;
}
