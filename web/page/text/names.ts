// Players' names, which anyone may have chosen.
import { LIMITS } from "../../generated/catalogue";

/** A name as it was typed, without control codes and the marks that turn text around. */
export const tidyName = (typed: string) =>
  [
    ...typed
      .replace(/\s+/g, " ")
      .replace(/[\p{Cc}\p{Bidi_Control}]/gu, "")
      .trim(),
  ]
    .slice(0, LIMITS.name)
    .join("");

/** A name inside a sentence. One that runs from the right must not take its neighbours along. */
export const isolated = (name: string) =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
