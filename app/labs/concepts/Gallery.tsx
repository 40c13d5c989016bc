import { useMemo } from "preact/hooks";
import previews from "../../generated/previews.json";
import { t } from "../../shell/i18n";
import type { PlanePanel } from "../../views/panel/parts";
import { sceneOf } from "../../views/panel/scene";
import { Plane } from "../../views/plane/Plane";
import { palette } from "../../views/plane/palette";
import { NAMES, say } from "./figures";
import { Head, Link } from "./Navigation";

export function Gallery() {
  return (
    <div class="concept-index">
      <Head title={t("concepts.gallery")}>
        <Link to="glossary" class="button">
          {t("concepts.glossary")}
        </Link>
      </Head>
      <ul class="gallery">
        {NAMES.map((name) => (
          <li key={name}>
            <Link to={name} class="card">
              <Preview name={name} />
              <strong>{say(name, "name")}</strong>
              <span>{say(name, "question")}</span>
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The figure's own code drew it at build time, so the gallery waits for nothing. */
function Preview({ name }: { name: string }) {
  const panel = (previews as unknown as Record<string, PlanePanel>)[name];
  const scene = useMemo(() => sceneOf(panel, palette.value), [panel, palette.value]);
  return (
    <div class="preview" aria-hidden="true">
      <Plane scene={scene} description="" />
    </div>
  );
}
