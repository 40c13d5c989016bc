import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../shell/i18n";
import { classes } from "./classes";
import * as css from "./Dialog.module.css";
import { Icon } from "./Icon";

interface DialogProps {
  title: string;
  /** A drawer sits at the side and leaves the lab in use. */
  kind?: "modal" | "wide" | "drawer";
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, kind = "modal", onClose, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    if (kind === "drawer") ref.current?.show();
    else ref.current?.showModal();
  }, [kind]);
  // Closing the element itself gives the focus back to the button that opened it.
  const close = () => ref.current?.close();
  // A drawer leaves the lab in use, and so gives way when the keys move to a control behind it.
  useLayoutEffect(() => {
    const giveWay = ({ target }: FocusEvent) => {
      const [drawer, focused] = [ref.current, target as Element];
      if (!drawer || focused.closest("dialog") || !focused.matches(":focus-visible")) return;
      requestAnimationFrame(() => covers(drawer, focused) && close()); // once it is scrolled to
    };
    if (kind === "drawer") addEventListener("focusin", giveWay);
    return () => removeEventListener("focusin", giveWay);
  }, [kind]);
  const onKeyDown = (event: KeyboardEvent) => {
    // A dialog that was opened from this one takes Escape for itself.
    const isOwn = (event.target as Element).closest("dialog") === ref.current;
    if (event.code !== "Escape" || event.isComposing || !isOwn) return;
    event.preventDefault(); // or the browser would go on to close the one beneath
    close();
  };
  return (
    <dialog
      ref={ref}
      class={classes(css.dialog, kind === "wide" && css.wide, kind === "drawer" && css.drawer)}
      aria-labelledby={heading}
      onClose={onClose}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => event.target === ref.current && close()}
    >
      <div class={css.head}>
        <h2 id={heading}>{title}</h2>
        <CloseButton onClick={close} />
      </div>
      <div class={css.body} ref={letKeysScroll}>
        {children}
      </div>
    </dialog>
  );
}

/** Keys scroll the box that holds the focus, so one that holds no control takes it itself. */
function letKeysScroll(body: HTMLElement | null): void {
  if (body && !body.querySelector("a, button, input, select, [tabindex]")) body.tabIndex = 0;
}

function covers(cover: Element, control: Element): boolean {
  const { x, y, width, height } = control.getBoundingClientRect();
  return cover.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

interface ButtonProps extends Omit<DialogProps, "onClose"> {
  label: string;
  /** In words, where the label is a sign. */
  name?: string;
  class?: string;
  /** Whether Enter presses it in Present. */
  ofStep?: boolean;
}

/** A button with the dialog that it opens. */
export function DialogButton(props: ButtonProps) {
  const { label, name, class: style = "button", ofStep, ...dialog } = props;
  const open = useSignal(false);
  const toggle = () => {
    open.value = !open.value;
  };
  return (
    <>
      <button
        type="button"
        class={style}
        aria-label={name}
        aria-haspopup="dialog"
        aria-expanded={open.value}
        data-step-button={ofStep}
        onClick={toggle}
      >
        {label}
      </button>
      {open.value && <Dialog {...dialog} onClose={toggle} />}
    </>
  );
}

interface CloseProps {
  label?: string;
  class?: string;
  onClick: () => void;
}

export function CloseButton({ label = t("shell.close"), class: own, onClick }: CloseProps) {
  return (
    <button type="button" class={classes(css.close, own)} aria-label={label} onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}
