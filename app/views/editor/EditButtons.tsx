import { openSlot, task } from "../../shell/code/editing";
import { type Key, t } from "../../shell/i18n";
import { currentLab } from "../../shell/lab";
import { notifyOf } from "../../shell/notices";

/** In the Code dialog, which gives way to the editor. */
export function EditButtons() {
  const slots = Object.entries(currentLab.value.slots ?? {});
  const names = slots.filter(([, slot]) => slot.starters().length).map(([name]) => name);
  if (!names.length || task.value) return null;
  const open = (name: string, button: Element) => {
    button.closest("dialog")?.close();
    openSlot(name).catch(notifyOf);
  };
  return (
    <div class="actions">
      {names.map((name, i) => (
        <button
          key={name}
          type="button"
          class={i ? "button" : "button primary"}
          onClick={(event) => open(name, event.currentTarget)}
        >
          {i ? t(`code.slot.${name}` as Key) : t("code.edit")}
        </button>
      ))}
    </div>
  );
}
