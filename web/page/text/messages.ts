// The page's words in the player's language. docs/translating.md has the rules for writing them.
// main.tsx loads the catalogue before the app, so a constant may call these as its module loads.
import type { ComponentChild, ComponentChildren } from "preact";
import Tannin from "tannin";
import { formatsOf } from "../../formats";

/** Each English message with its translated forms, and under "" the rule for plurals. */
export type Catalogue = Record<string, unknown>;

const ENGLISH: Catalogue = { "": { plural_forms: "nplurals=2; plural=(n != 1);" } };

/** The language of the messages, and the locale of the numbers and dates: "es" and "es-MX". */
export let language = "en";
export let locale = "en";
export let formats = formatsOf(locale);
let messages = new Tannin({ page: ENGLISH as never });

export function speak(tag: string, region: string, catalogue = ENGLISH): void {
  [language, locale, formats] = [tag, region, formatsOf(region)];
  messages = new Tannin({ page: catalogue as never });
}

type NamesIn<Message> = Message extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : never;
/** So the type checker refuses a call that lacks one of its message's values. */
type Values<Names extends string, Value> = [Names] extends [never]
  ? []
  : [values: Record<Names, Value>];
type Plain = string | number;
type Given = Record<string, ComponentChild>;

/** A message with its values: text, unless one of them is an element. */
function filled(message: string, values?: Given): ComponentChildren {
  if (!values) return message;
  const parts = message.split(/\{(\w+)\}/).map((part, place) => {
    const value = place % 2 ? values[part] : part;
    return typeof value === "number" ? formats.number(value, 0) : value;
  });
  return parts.every((part) => typeof part === "string") ? parts.join("") : parts;
}

/** tr("{word} was better.", { word }). A number is written as a count: 2,315. */
export function tr<M extends string>(message: M, ...values: Values<NamesIn<M>, Plain>): string;
export function tr<M extends string>(
  message: M,
  ...values: Values<NamesIn<M>, ComponentChild>
): ComponentChildren;
export function tr(message: string, values?: Given): ComponentChildren {
  return filled(messages.dcnpgettext("page", undefined, message), values);
}

type Counted<Message, Value> = Values<Exclude<NamesIn<Message>, "count">, Value>;

/** trn("{count} word fits.", "{count} words fit.", count): the form that suits a count. */
export function trn<One extends string, Many extends string>(
  one: One,
  many: Many,
  count: number,
  ...values: Counted<One | Many, Plain>
): string;
export function trn<One extends string, Many extends string>(
  one: One,
  many: Many,
  count: number,
  ...values: Counted<One | Many, ComponentChild>
): ComponentChildren;
export function trn(one: string, many: string, count: number, values?: Given): ComponentChildren {
  return filled(messages.dcnpgettext("page", undefined, one, many, count), { count, ...values });
}

/** A message that needs a note for its translators, or that has several meanings. */
export function trc<M extends string>(
  context: string,
  message: M,
  ...values: Values<NamesIn<M>, Plain>
): string;
export function trc(context: string, message: string, values?: Given): ComponentChildren {
  return filled(messages.dcnpgettext("page", context, message), values);
}
