/** Gathers the reader's pictures, class by class, and lists the sets that this browser keeps. */
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { ownSetName } from "../../../runs/names";
import { deleteSet, type OwnSet, ownSets } from "../../../runs/own-pictures";
import { explain, t } from "../../../shell/i18n";
import { CloseButton, Dialog } from "../../../views/Dialog";
import { FileButton } from "../../../views/files/FileButton";
import { TileRow } from "../../../views/tiles/Tiles";
import { change, settings } from "../model/state";
import { Camera } from "./Camera";
import {
  countOf,
  draft,
  EMPTY,
  extend,
  type Group,
  isEnough,
  isOpen,
  merged,
  offerPictures,
  remarksOn,
  takeDraft,
  unusedName,
  work,
} from "./draft";
import { LIMITS } from "./limits";
import * as css from "./PicturesDialog.module.css";
import { BYTES, SIDE } from "./pixels";

const SHOWN = 10; // of each class
const IMAGE_FILES = { class: "button small", accept: "image/*,.zip", many: "files" } as const;

function setGroups(groups: Group[]): void {
  draft.value = groups.length ? { ...draft.value, groups: merged(groups) } : EMPTY;
}

export function PicturesDialog() {
  if (!isOpen.value) return null;
  return (
    <Dialog title={t("images.choice.own")} onClose={() => (isOpen.value = false)}>
      <Gathering />
      {ownSets.value.length > 0 && (
        <section>
          <h3>{t("images.own.kept")}</h3>
          <ul class={css.list}>
            {ownSets.value.map((own) => (
              <Kept key={own.id} own={own} />
            ))}
          </ul>
        </section>
      )}
    </Dialog>
  );
}

function Gathering() {
  const { groups } = draft.value;
  const filming = useSignal<number | null>(null);
  const addClass = () => setGroups([...groups, { name: unusedName(groups), pictures: [] }]);
  const [share, count] = [work.progress.value, countOf(groups)];
  return (
    <>
      <p>{t("images.own.about")}</p>
      <fieldset class={css.buttons} disabled={share !== undefined}>
        <FileButton
          class="button small"
          label={t("images.own.folder")}
          many="folder"
          onFiles={offerPictures}
        />
        <FileButton {...IMAGE_FILES} label={t("images.own.files")} onFiles={offerPictures} />
        <button
          type="button"
          class="button small"
          disabled={groups.length >= LIMITS.classes}
          onClick={() => {
            filming.value = groups.length;
            addClass();
          }}
        >
          {t("images.own.film")}
        </button>
      </fieldset>
      {share !== undefined && (
        <div class={css.buttons}>
          <progress aria-label={t("images.own.reading")} value={share} />
          <button type="button" class="button small" onClick={work.cancel}>
            {t("images.compare.cancel")}
          </button>
        </div>
      )}
      {!!work.error.value && (
        <p class="error" role="alert">
          {explain(work.error.value)}
        </p>
      )}
      <ul class={css.list}>
        {groups.map((group, i) => (
          <Class
            key={i}
            group={group}
            isFilming={filming.value === i}
            onFilm={(isOn) => (filming.value = isOn ? i : null)}
          />
        ))}
      </ul>
      <div role="status">
        {remarksOn(draft.value).map((remark) => (
          <p key={remark()}>{remark()}</p>
        ))}
        {groups.length > 0 && !isEnough(groups) && <p>{t("images.own.too_few")}</p>}
      </div>
      {groups.length > 0 && (
        <div class={css.buttons}>
          <button
            type="button"
            class="button primary"
            disabled={!isEnough(groups) || share !== undefined}
            onClick={takeDraft}
          >
            {t("images.own.use", { count })}
          </button>
          <button type="button" class="button" onClick={() => setGroups([])}>
            {t("images.own.discard")}
          </button>
        </div>
      )}
      <p class="note">{t("images.own.limits", { ...LIMITS, side: SIDE })}</p>
    </>
  );
}

function Class(props: { group: Group; isFilming: boolean; onFilm(isOn: boolean): void }) {
  const { group, isFilming, onFilm } = props;
  const { name, pictures } = group;
  const { groups } = draft.value;
  const images = useMemo(() => {
    const last = pictures.slice(-SHOWN);
    const ink = Float32Array.from(
      { length: BYTES * last.length },
      (_, at) => last[Math.floor(at / BYTES)][at % BYTES] / 255,
    );
    return { ink, side: SIDE, channels: 3, signed: false, hidden: null };
  }, [pictures.length, pictures.at(-1)]);
  const rename = (field: HTMLInputElement) => {
    field.value = field.value.normalize("NFC").trim() || name;
    setGroups(groups.map((one) => (one === group ? { name: field.value, pictures } : one)));
  };
  const remove = () => {
    onFilm(false);
    setGroups(groups.filter((one) => one !== group));
  };
  return (
    <li>
      <div class={css.buttons}>
        <input
          type="text"
          aria-label={t("images.own.class_name")}
          maxLength={60}
          key={name}
          defaultValue={name}
          onChange={(event) => rename(event.currentTarget)}
        />
        <FileButton
          {...IMAGE_FILES}
          label={t("images.own.add")}
          onFiles={(files) => offerPictures(files, name)}
        />
        <button
          type="button"
          class="button small"
          aria-expanded={isFilming}
          onClick={() => onFilm(!isFilming)}
        >
          {t("images.own.camera")}
        </button>
        <CloseButton label={t("images.own.remove", { name })} onClick={remove} />
      </div>
      <TileRow
        class={css.tiles}
        name={t("images.own.count", { count: pictures.length })}
        count={SHOWN}
        images={images}
      />
      {isFilming && <Camera into={name} />}
    </li>
  );
}

function Kept({ own }: { own: OwnSet }) {
  const isAsking = useSignal(false);
  const remove = () => {
    const { images, pictures } = settings.value;
    if (images === "own" && pictures === own.id) change({ images: "digits" });
    void deleteSet(own.id);
  };
  return (
    <li class={css.buttons}>
      <span>
        {isAsking.value ? t("images.own.delete.ask", { name: ownSetName(own) }) : ownSetName(own)}
      </span>
      <button
        type="button"
        class="button small"
        onClick={isAsking.value ? remove : () => extend(own)}
      >
        {t(isAsking.value ? "images.own.delete" : "images.own.extend")}
      </button>
      <button type="button" class="button small" onClick={() => (isAsking.value = !isAsking.value)}>
        {t(isAsking.value ? "images.compare.cancel" : "images.own.delete")}
      </button>
    </li>
  );
}
