import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { wordsIn } from "../format";
import { IconButton } from "./icons";

interface Field<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}
interface Typed<T> extends Field<T> {
  placeholder?: string;
}

export const VERBATIM = {
  autocapitalize: "off",
  autocomplete: "off",
  autocorrect: "off",
  spellcheck: false,
} as const;

const NUMERIC = { type: "number", min: 0, step: "any" } as const;

export function Select<T extends string>(
  props: Field<T> & { options: Partial<Record<T, string>> },
) {
  return (
    <label class="field">
      <span>{props.label}</span>
      <select
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as T)}
      >
        {Object.entries<string | undefined>(props.options).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Keeps the text as typed for as long as it still means the value. */
function Parsed<T>(props: Typed<T> & { read(text: string): T; text: string; type?: "number" }) {
  const [typed, setTyped] = useState(props.text);
  const current = JSON.stringify(props.read(typed)) === JSON.stringify(props.value);
  const shared = {
    placeholder: props.placeholder,
    value: current ? typed : props.text,
    onInput({ currentTarget }: { currentTarget: HTMLInputElement }) {
      setTyped(currentTarget.value);
      props.onChange(props.read(currentTarget.value));
    },
  };
  return (
    <label class="field">
      <span>{props.label}</span>
      <input {...(props.type ? NUMERIC : VERBATIM)} {...shared} />
    </label>
  );
}

export function TextField(props: Typed<string | undefined> & { onChange(value: string): void }) {
  return <Parsed {...props} value={props.value ?? ""} text={props.value ?? ""} read={String} />;
}

export function WordsField({
  value = [],
  ...props
}: Typed<string[] | undefined> & { onChange(value: string[]): void }) {
  return <Parsed {...props} value={value} text={value.join(" ")} read={wordsIn} />;
}

export function NumberField({
  value,
  ...props
}: Omit<Typed<number | undefined>, "value"> & { value?: number | null }) {
  const read = (text: string) => (text === "" ? undefined : Number(text));
  return (
    <Parsed
      {...props}
      type="number"
      value={value ?? undefined}
      text={String(value ?? "")}
      read={read}
    />
  );
}

export function TextArea(props: Typed<string> & { rows: number }) {
  return (
    <label class="field wide">
      <span>{props.label}</span>
      <textarea
        {...VERBATIM}
        rows={props.rows}
        placeholder={props.placeholder}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Check({
  label,
  value,
  onChange,
}: Omit<Field<boolean>, "value"> & { value?: boolean }) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={!!value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface ButtonProps {
  children: ComponentChildren;
  kind?: "primary" | "quiet" | "link";
  disabled?: boolean;
  onClick(): void;
}

export function Button({ children, kind, disabled, onClick }: ButtonProps) {
  return (
    <button type="button" class={kind} disabled={disabled} onClick={onClick}>
      {children}
    </button>
  );
}

/** A section that folds away, and whose content exists only while it is open. */
export function Fold(props: {
  title: ComponentChildren;
  open?: boolean;
  children: ComponentChildren;
}) {
  const [open, setOpen] = useState(!!props.open);
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.title}</summary>
      {open && <div class="stack">{props.children}</div>}
    </details>
  );
}

/** Fields in which Enter acts. It is no <form>, since a sandboxed frame may not submit one. */
export function Entries(props: { class: string; onEnter?(): void; children: ComponentChildren }) {
  function onKeyDown({ key, target }: KeyboardEvent) {
    if (key === "Enter" && target instanceof HTMLInputElement) props.onEnter?.();
  }
  return (
    <fieldset class={props.class} onKeyDown={onKeyDown}>
      {props.children}
    </fieldset>
  );
}

export interface Closable {
  onClose(): void;
}

export function Dialog({
  title,
  onClose,
  children,
}: Closable & { title: string; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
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
    return () => opener?.focus();
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <div class="stack">
        <div class="spread">
          <h2>{title}</h2>
          <IconButton icon="close" label="Close" onClick={() => dialog.current?.close()} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

/** Copies text; where the clipboard is closed to the page, shows it to be copied by hand. */
export function CopyButton({ label, text }: { label: string; text(): string }) {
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
      <button type="button" aria-live="polite" onClick={copy}>
        {state === "copied" ? "Copied" : label}
      </button>
      {state === "manual" && (
        <Dialog title={label} onClose={() => setState("idle")}>
          <TextArea
            label="The clipboard is blocked here. Select this text and copy it."
            rows={8}
            value={text()}
            onChange={String}
          />
        </Dialog>
      )}
    </>
  );
}
