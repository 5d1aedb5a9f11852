import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useId, useState } from "preact/hooks";
import { FIRST_DATE } from "../../generated/catalogue";
import type { Refusal } from "../../generated/messages";
import { today } from "../state/today";
import { wordsIn } from "../text/format";
import { trn } from "../text/messages";

/** The refusal of the request that the fields below make. The field that it names shows it. */
export const Refused = createContext<Refusal | undefined>(undefined);

interface Named {
  label: string;
  /** The name of the request's field that this one fills. */
  name?: string;
}
interface Field<T> extends Named {
  value: T;
  onChange(value: T): void;
}
interface Typed<T> extends Named {
  value?: T;
  onChange(value: T): void;
  placeholder?: string;
}

export const VERBATIM = {
  autocapitalize: "off",
  autocomplete: "off",
  spellcheck: false,
  // In small letters Preact would set the property, for which any text means "on".
  autoCorrect: "off",
} as const;

const NUMERIC = { type: "number", min: 0, step: "any" } as const;

interface Control {
  id: string;
  "aria-invalid"?: true;
  "aria-describedby"?: string;
}

/** A control under its label, and over what is wrong with it. */
export function Labelled(props: Named & { children(control: Control): ComponentChildren }) {
  const id = useId();
  const refusal = useContext(Refused);
  const problem = props.name && refusal?.field === props.name && refusal.message;
  const marked = problem ? ({ "aria-invalid": true, "aria-describedby": `${id}-` } as const) : {};
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      {props.children({ id, ...marked })}
      {problem && <small id={`${id}-`}>{problem}</small>}
    </div>
  );
}

export function Select<T extends string>(
  props: Field<T> & { options: Partial<Record<T, string>> },
) {
  return (
    <Labelled label={props.label} name={props.name}>
      {(control) => (
        <select
          {...control}
          value={props.value}
          onChange={(event) => props.onChange(event.currentTarget.value as T)}
        >
          {Object.entries<string | undefined>(props.options).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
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
    <Labelled label={props.label} name={props.name}>
      {(control) => <input {...control} {...(props.type ? NUMERIC : VERBATIM)} {...shared} />}
    </Labelled>
  );
}

export function TextField({ value = "", ...props }: Typed<string>) {
  return <Parsed {...props} value={value} text={value} read={String} />;
}

export function WordsField({ value = [], ...props }: Typed<string[]>) {
  return <Parsed {...props} value={value} text={value.join(" ")} read={wordsIn} />;
}

export function NumberField(
  props: Omit<Typed<number | undefined>, "value"> & { value?: number | null },
) {
  const value = props.value ?? undefined;
  const read = (text: string) => (text === "" ? undefined : Number(text));
  return <Parsed {...props} type="number" value={value} text={String(value ?? "")} read={read} />;
}

/** Its value is empty until a whole date is entered. */
export function DateField({ label, name, value, onChange }: Field<string>) {
  return (
    <Labelled label={label} name={name}>
      {(control) => (
        <input
          {...control}
          type="date"
          min={FIRST_DATE}
          max={today.value}
          defaultValue={value}
          onChange={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Labelled>
  );
}

export function TextArea(props: Typed<string> & { rows: number }) {
  return (
    <Labelled label={props.label} name={props.name}>
      {(control) => (
        <textarea
          {...control}
          {...VERBATIM}
          rows={props.rows}
          placeholder={props.placeholder}
          value={props.value}
          onInput={(event) => props.onChange(event.currentTarget.value)}
        />
      )}
    </Labelled>
  );
}

export function Check({ label, value, onChange }: Typed<boolean>) {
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
  kind?: "primary" | "quiet" | "link" | "more";
  disabled?: boolean;
  onClick(event: MouseEvent): void;
}

export function Button({ children, kind, disabled, onClick }: ButtonProps) {
  return (
    <button type="button" class={kind} disabled={disabled} onClick={onClick}>
      {children}
    </button>
  );
}

/** Under a list of which `unshown` items are still to come, if any are. */
export function ShowMore({ unshown, onClick }: { unshown: number; onClick(): void }) {
  return unshown > 0 ? (
    <Button onClick={onClick}>
      {trn("Show more ({count} to go)", "Show more ({count} to go)", unshown)}
    </Button>
  ) : null;
}

/** One of a few modes, all in sight. */
export function Segments<T extends string>(props: Field<T> & { options: Record<T, string> }) {
  const options = Object.entries<string>(props.options);
  return (
    <fieldset class={options.length > 3 ? "segments of-four" : "segments"} aria-label={props.label}>
      {options.map(([value, text]) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === props.value}
          onClick={() => props.onChange(value as T)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

/** A section that folds away, and whose content exists only while it is open. */
export function Fold(props: {
  title: ComponentChildren;
  open?: boolean;
  /** The names of the fields inside. It opens when one of them is refused. */
  holds?: string[];
  children: ComponentChildren;
}) {
  const [open, setOpen] = useState(!!props.open);
  const refusal = useContext(Refused);
  const refused = refusal && props.holds?.includes(refusal.field);
  useEffect(() => {
    if (refused) setOpen(true);
  }, [refused]);
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.title}</summary>
      {open && <div class="stack">{props.children}</div>}
    </details>
  );
}

/** Fields in which Enter acts. It is no <form>, since a sandboxed frame may not submit one. */
export function Entries(props: { class: string; onEnter?(): void; children: ComponentChildren }) {
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.stopPropagation(); // it is not for any fields around these
    event.preventDefault(); // nor for a button that takes the focus now
    props.onEnter?.();
  }
  return (
    <fieldset class={props.class} onKeyDown={onKeyDown}>
      {props.children}
    </fieldset>
  );
}
