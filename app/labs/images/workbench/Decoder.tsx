/** From z back to an image. */

import type { Decoded } from "../../../generated/py/labs/images/decoding";
import { images } from "../../../generated/py/labs/images/jobs";
import { unlessCovered } from "../../../lessons/hidden-scores";
import { decodes, NAMES } from "../../../runs/config";
import { t } from "../../../shell/i18n";
import { DataButton } from "../../../views/data/DataButton";
import { Picture } from "../../../views/data/Picture";
import type { Table } from "../../../views/data/table";
import { decimal, percent } from "../../../views/numbers";
import { Tile, TileRow, TileRows } from "../../../views/tiles/Tiles";
import { pixelTables } from "../../../views/tiles/tables";
import { settings } from "../model/state";
import { Offer } from "./Offer";
import { useAtFrame } from "./use-at-frame";
import * as css from "./Workbench.module.css";

export function Decoder() {
  if (decodes(settings.value.objective)) return <Decodings />;
  return (
    <>
      <p>{t("images.no_decoder")}</p>
      <Offer text={t("images.with_decoder")} objectives={NAMES.filter(decodes)} />
    </>
  );
}

function tablesOf({ at, by_pixels, by_z, pca }: Decoded): Table[] {
  const shares = {
    caption: t("images.components"),
    columns: [t("images.component"), t("images.share")],
    rows: pca?.shares.map((share, i) => [i + 1, unlessCovered(percent(share))]) ?? [],
  };
  return [
    ...pixelTables(t("images.decoded"), at),
    ...pixelTables(t("images.by_pixels"), by_pixels),
    ...pixelTables(t("images.by_z"), by_z),
    shares,
    ...pixelTables(t("images.components"), pca?.images),
  ];
}

function Decodings() {
  const { latent_x, latent_y, digit, other_digit, dim } = settings.value;
  const at: [number, number] = [latent_x, latent_y];
  const decoded = useAtFrame(images.decoded, { at, between: [other_digit, digit] });
  const pca = decoded?.pca;
  const description = t("images.decoded.description", {
    across: decimal(latent_x),
    up: decimal(latent_y),
  });
  return (
    <>
      <DataButton
        class={css.data}
        table={() => (decoded ? tablesOf(decoded) : [])}
        description={description}
      />
      <figure class={css.figure}>
        <Picture description={description}>
          <Tile image={decoded?.at} />
        </Picture>
        <figcaption>
          {t("images.decoded")}
          <p class="note screen-only">{t("images.decoded.note")}</p>
        </figcaption>
      </figure>
      <h3>
        {t("images.between")}
        <span class="screen-only">{t("images.between.hint")}</span>
      </h3>
      <TileRows>
        <TileRow name={t("images.by_pixels")} count={8} images={decoded?.by_pixels} />
        <TileRow name={t("images.by_z")} count={8} images={decoded?.by_z} />
      </TileRows>
      {pca && (
        <>
          <h3>{t("images.explained", { dim, total: unlessCovered(percent(pca.total)) })}</h3>
          <TileRow
            name={t("images.components")}
            count={8}
            images={pca.images}
            notes={pca.shares.map((share) => unlessCovered(percent(share)))}
          />
        </>
      )}
    </>
  );
}
