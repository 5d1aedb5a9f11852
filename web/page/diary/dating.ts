// The day on which a screenshot's game was played, as well as that can be told.
import { FIRST_DATE } from "../../generated/catalogue";
import { dayOf, listed } from "../state/past";
import { today } from "../state/today";
import { dateAt, isDate } from "../text/dates";

interface Dating {
  date: string;
  /** What tells it: the game's answer, or the file's name or time. */
  by: "answer" | "name" | "time";
}

const isPlayable = (date: string) => isDate(date) && date >= FIRST_DATE && date <= today.value;

/** `answer` is given only for the live game, whose lists may know its day. */
export function dateOf(file: Pick<File, "name" | "lastModified">, answer = ""): Dating {
  const named = /(20\d\d)[-_.]?(\d\d)[-_.]?(\d\d)/.exec(file.name)?.slice(1).join("-") ?? "";
  const made = dateAt(file.lastModified);
  // An answer may come twice, so a day that no list has goes by the name.
  if (isPlayable(named) && (listed.value[named] ?? answer) === answer)
    return { date: named, by: "name" };
  const known = dayOf(answer, today.value);
  if (known) return { date: known, by: "answer" };
  if (isPlayable(named)) return { date: named, by: "name" };
  return { date: isPlayable(made) ? made : today.value, by: "time" };
}
