// The one switch between everyday words and all words, for every view that names a best word.
import type { ComponentChildren } from "preact";
import type { GameChoice } from "../../generated/messages";
import { Check } from "../components/fields";
import { overridesOf } from "../state/overrides";
import { changeSettings, ownSettings } from "../state/preferences";
import { tr } from "../text/messages";
import { entryFor } from "./shape";

/** What the player or a view's link has chosen. Undefined leaves it to the game. */
export const familiarIn = (view = "") =>
  (overridesOf(view).settings ?? ownSettings.value).familiar ?? undefined;

export const keepsFamiliar = ({ game }: GameChoice, view?: string) =>
  familiarIn(view) ?? !!entryFor(game)?.keeps_familiar;

/** For a chip: the choice, if it is not the game's own. */
export function familiarInWords(choice: GameChoice, view?: string): string {
  const keeps = keepsFamiliar(choice, view);
  if (keeps === !!entryFor(choice.game)?.keeps_familiar) return "";
  return keeps ? tr("everyday words") : tr("all words");
}

export function FamiliarSwitch(props: {
  choice: GameChoice;
  view?: string;
  children?: ComponentChildren;
}) {
  const { choice, view = "" } = props;
  function choose(keeps: boolean): void {
    const familiar = keeps === !!entryFor(choice.game)?.keeps_familiar ? undefined : keeps;
    changeSettings(view, { familiar });
  }
  return (
    <div class="switch">
      <Check
        label={tr("Everyday words only")}
        value={keepsFamiliar(choice, view)}
        onChange={choose}
      />
      {props.children}
    </div>
  );
}
