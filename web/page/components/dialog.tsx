import type { ComponentChildren } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { tr, trc } from "../text/messages";
import { Refused, TextArea } from "./fields";
import { IconButton } from "./icons";

export interface Closable {
  onClose(): void;
}

export function Dialog({
  title,
  onClose,
  children,
}: Closable & { title: string; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const refusal = useContext(Refused);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = dialog.current;
    // In a tall frame the middle may be off screen, so open beside what was pressed.
    element?.style.setProperty(
      "--near",
      `${Math.max((opener?.getBoundingClientRect().top ?? 0) - 360, 16)}px`,
    );
    element?.showModal();
    element?.querySelector("textarea")?.focus();
    // Only the backdrop is the dialog itself, since its content has the padding.
    element?.addEventListener("mousedown", ({ target }) => target === element && element.close());
    return () => opener?.focus();
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <div class={refusal ? "stack refused" : "stack"}>
        <div class="spread dialog-title">
          <h2>{title}</h2>
          <IconButton
            icon="close"
            label={trc("a verb, on a button", "Close")}
            onClick={() => dialog.current?.close()}
          />
        </div>
        {children}
      </div>
    </dialog>
  );
}

/** Copies text; where the clipboard is closed to the page, shows it to be copied by hand. */
export function CopyButton({
  label,
  copied = tr("Copied"),
  kind,
  text,
}: {
  label: string;
  copied?: string;
  kind?: "primary" | "quiet";
  text(): string;
}) {
  const [state, setState] = useState<"idle" | "copied" | "manual">("idle");
  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      setState("copied");
      setTimeout(() => setState("idle"), 1500);
    } catch {
      setState("manual");
    }
  }
  return (
    <>
      <button type="button" class={kind} aria-live="polite" onClick={copy}>
        {state === "copied" ? copied : label}
      </button>
      {state === "manual" && (
        <Dialog title={label} onClose={() => setState("idle")}>
          <TextArea
            label={tr("The clipboard is blocked here. Select this text and copy it.")}
            rows={8}
            value={text()}
            onChange={String}
          />
        </Dialog>
      )}
    </>
  );
}
