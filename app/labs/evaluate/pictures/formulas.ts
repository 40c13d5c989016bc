import { t } from "../../../shell/i18n";
import type { Entry } from "../../../views/Formulas";

export function tsneFormula(): Entry {
  return {
    title: t("evaluate.pictures.name.tsne"),
    formulas: ["evaluate.tsne"],
    note: t("evaluate.pictures.note.tsne"),
  };
}

export function pictureFormulas(): Entry[] {
  return [
    {
      title: t("evaluate.pictures.trustworthiness"),
      formulas: ["evaluate.trustworthiness"],
      note: t("evaluate.pictures.note.trustworthiness"),
    },
    tsneFormula(),
    {
      title: t("evaluate.pictures.name.umap"),
      formulas: ["evaluate.umap", "evaluate.umap_curve"],
      note: t("evaluate.pictures.note.umap"),
    },
  ];
}
