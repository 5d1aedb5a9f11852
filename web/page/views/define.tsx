// A view that asks about a game is defined once. That gives its form, its link, its job and its result.
import type { ComponentChildren } from "preact";
import type { GenericSchema } from "valibot";
import type { GameChoice, Refusal } from "../../generated/messages";
import { Button } from "../components/fields";
import { Headline } from "../components/status";
import type { JobProblem } from "../engine/engine";
import { readChoice, rulesIn, withPast, writeChoice } from "../games/choice";
import { changeRules, gameOf, rulesOf, showLinked } from "../games/chosen";
import { nameWithoutBoards, shapeOf } from "../games/shape";
import { Form } from "../state/form";
import { override } from "../state/overrides";
import { type Params, readParams } from "../state/params";
import { Stored } from "../state/storage";
import { same } from "../state/values";
import { sentences } from "../text/format";
import { tr, trn } from "../text/messages";
import { type Computing, type Result, Results } from "./results";

/** A view's settings, with the game as it is asked of Python. */
export type Asked<Settings> = Settings & { choice: GameChoice };

interface Definition<Settings> {
  /** What its settings are stored under. */
  name: string;
  fresh: Settings;
  schema: GenericSchema;
  /** Its settings in a link. `read` throws if they are mangled. */
  read(params: URLSearchParams): Settings;
  write(settings: Settings): Params;
  /** What of a game it asks about. By default that is all of it, with the player's past answers. */
  ask?(choice: GameChoice): GameChoice;
}

/** A view whose result follows its settings at once, by way of `useJob`. */
export function defineView<Settings extends object>(definition: Definition<Settings>) {
  const { name, fresh, schema, read, write, ask = withPast } = definition;
  const form = new Form(new Stored(name, fresh, schema));
  const asked = (): Asked<Settings> => ({ ...form.value, choice: ask(gameOf(name)) });
  const linkOf = (shown: Asked<Settings>) => [...writeChoice(shown.choice), ...write(shown)];
  return {
    name,
    form,
    asked,
    linkOf,
    /** For `GameSettings`. */
    game: () => ({ choice: gameOf(name), onChange: (part: GameChoice) => changeRules(name, part) }),
    link: () => linkOf(asked()),
    open(params: URLSearchParams): void {
      const [choice, settings] = [readChoice(params), read(params)];
      showLinked(name, choice);
      // An address that has only the usual settings is a bookmark of the player's own.
      if (![form.own.value, fresh].some((own) => same(write(own), write(settings))))
        form.visit.value = settings;
    },
  };
}

interface SearchDefinition<Settings, Found> extends Definition<Settings>, Computing<Found> {
  /** The result before any event. */
  begin(asked: Asked<Settings>): Found;
  /** What its link asks for, to find the same again. By default, what was asked. */
  replay?(found: Found): Asked<Settings>;
  /** The settings that such a link leaves for the next search. */
  afterReplay?(settings: Settings): Settings;
}

/** A view whose search starts at a button or by `start=1`, goes on behind other views, and is kept. */
export function defineSearch<
  Settings extends object,
  Found extends Result & { asked: Asked<Settings> },
>(definition: SearchDefinition<Settings, Found>) {
  const { name, read, ask = withPast, replay, afterReplay } = definition;
  const view = defineView(definition);
  const results = new Results<Found>(name, definition);
  const start = (asked = view.asked(), by: "player" | "link" = "player") =>
    results.start(definition.begin(asked), by);
  const linkTo = (found: Found) => [...view.linkOf(replay?.(found) ?? found.asked), ["start", "1"]];
  return {
    ...view,
    results,
    start,
    linkTo,
    link: () => (results.shown.value ? linkTo(results.shown.value) : view.link()),
    open(params: URLSearchParams): void {
      view.open(params);
      if (!readParams<{ start: boolean }>(params, { start: "flag" }).start) return;
      const settings = read(params);
      view.form.visit.value = afterReplay?.(settings) ?? settings;
      start({ ...settings, choice: ask(gameOf(name)) }, "link");
    },
    /** Python's refusal of what is shown, for as long as the settings are still those. */
    refusal(problem?: JobProblem): Refusal | undefined {
      const shown = results.shown.value;
      const isUnchanged = shown && same(view.linkOf(shown.asked), view.link());
      return isUnchanged && problem?.event === "error" ? problem : undefined;
    },
  };
}

interface OneBoardProps {
  view: string;
  /** The whole heading: "Cover is for one board". */
  what: string;
  children: ComponentChildren;
}

/** For a view that is about one board. With several, it says so, and offers the nearest game. */
export function OneBoardOnly(props: OneBoardProps) {
  const choice = gameOf(props.view);
  const { boards, entry } = shapeOf(choice);
  if (boards === 1) return <>{props.children}</>;
  const nearest = { ...rulesIn(entry ? rulesOf(entry.nearest) : choice), boards: undefined };
  const game = shapeOf(nearest).name;
  return (
    <div class="stack alone">
      <Headline title={props.what}>
        {sentences(
          trn("{game} has {count} board here.", "{game} has {count} boards here.", boards, {
            game: nameWithoutBoards(choice),
          }),
          tr("The nearest game with one board is {game}.", { game }),
        )}
      </Headline>
      <Button kind="primary" onClick={() => override(props.view, { rules: nearest })}>
        {tr("Use {game} here", { game })}
      </Button>
    </div>
  );
}
