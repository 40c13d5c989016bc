/** From z back to an image. */
import { unlessCovered } from "../../lessons/cover";
import { NAMES, OBJECTIVES, type ObjectiveName } from "../../runs/recipe";
import { t } from "../../shell/i18n";
import { percent } from "../../views/numbers";
import { Tile, TileRow } from "../../views/tiles/Tiles";
import { useLook } from "./answers";
import { Offer } from "./Offer";
import { settings } from "./state";

interface Decoded {
  at: Float32Array;
  by_pixels: Float32Array;
  by_z: Float32Array;
  pca: { components: Float32Array; shares: number[]; total: number } | null;
}

export function decodes(objective: ObjectiveName): boolean {
  return OBJECTIVES[objective].family === "reconstruction";
}

export function Decoder() {
  if (decodes(settings.value.objective)) return <Decodings />;
  return (
    <>
      <p>{t("images.no_decoder")}</p>
      <Offer text={t("images.with_decoder")} objectives={NAMES.filter(decodes)} />
    </>
  );
}

function Decodings() {
  const { latent_x, latent_y, digit, other_digit, dim } = settings.value;
  const details = { at: [latent_x, latent_y], between: [other_digit, digit] };
  const images = useLook<Decoded | null>("decoded", details);
  const pca = images?.pca;
  return (
    <>
      <figure class="decoded">
        <div role="img" aria-label={t("images.decoded")}>
          <Tile ink={images?.at} />
        </div>
        <figcaption>
          {t("images.decoded")}
          <p class="note">{t("images.decoded.note")}</p>
        </figcaption>
      </figure>
      <h3>{t("images.between")}</h3>
      <div class="tile-rows">
        <TileRow name={t("images.by_pixels")} count={8} ink={images?.by_pixels} />
        <TileRow name={t("images.by_z")} count={8} ink={images?.by_z} />
      </div>
      {pca && (
        <>
          <h3>{t("images.explained", { dim, total: unlessCovered(percent(pca.total)) })}</h3>
          <TileRow
            name={t("images.components")}
            count={8}
            ink={pca.components}
            notes={pca.shares.map((share) => unlessCovered(percent(share)))}
            signed
          />
        </>
      )}
    </>
  );
}
