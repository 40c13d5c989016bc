import { t } from "../../shell/i18n";
import { Typeset } from "../../views/Formulas";
import * as css from "./Gallery.module.css";
import { GalleryLink, Head, Link } from "./Navigation";

const inFigure = (figure: string, keys = {}) => ({ lab: "concepts", figure, ...keys });

/** Each term, with the place that shows it. Its formula is in formulas.json. */
const TERMS = {
  representation: { lab: "spaces", data: "circles", map: "polar", lesson_step: 1, lesson: 0 },
  probe: { lab: "spaces", data: "xor", map: "product", lesson_step: 2, lesson: 0 },
  sufficiency: inFigure("projection", { angle: 90 }),
  separation: inFigure("separation"),
  linearisation: inFigure("warp", { strength: 0.8 }),
  invariance: inFigure("invariance", { suppress: 1 }),
  equivariance: inFigure("equivariance"),
  nuisance: inFigure("invariance"),
  stability: inFigure("stability"),
  compression: inFigure("projection", { angle: 0 }),
  distance: inFigure("equivariance"),
  collapse: inFigure("sphere", { uniform_weight: 0 }),
};

export function Glossary() {
  return (
    <div class={css.page}>
      <Head title={t("concepts.glossary")}>
        <GalleryLink />
      </Head>
      <Typeset>
        {(html) => (
          <dl class={`card ${css.glossary}`}>
            {(Object.keys(TERMS) as (keyof typeof TERMS)[]).map((term) => (
              <div key={term}>
                <dt>
                  <Link to={TERMS[term]}>{t(`concepts.term.${term}`)}</Link>
                </dt>
                <dd>{t(`concepts.meaning.${term}`)}</dd>
                <dd dangerouslySetInnerHTML={{ __html: html[`concepts.${term}`] }} />
              </div>
            ))}
          </dl>
        )}
      </Typeset>
    </div>
  );
}
