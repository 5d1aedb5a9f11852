// A set of openers on paper: the few groups of answers that need care, and what to play in each.
import * as v from "valibot";
import type { Card, Care, GameChoice } from "../../generated/messages";
import { CopyButton } from "../components/dialog";
import { Button } from "../components/fields";
import { Headline, Problem, Waiting } from "../components/status";
import { Tiles, useUpper } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { Lettering } from "../games/lettering";
import { override, overridesOf } from "../state/overrides";
import { linkTo } from "../state/params";
import { switchView, type View } from "../state/router";
import { TEXTS } from "../state/values";
import { count, counted, percent, wordsIn } from "../text/format";
import { defineView, OneBoardOnly } from "../views/define";
import { cover, forCover } from "./state";
import { byHand } from "./wording";

const NAMED = 12;

const card = defineView<{ openers: string[] }>({
  name: "card",
  fresh: { openers: [] },
  schema: v.object({ openers: TEXTS }),
  read: (params) => ({ openers: params.getAll("opener").flatMap(wordsIn) }),
  write: ({ openers }) => openers.map((word) => ["opener", word]),
  ask: forCover,
});

function adviceOn({ play, losing, by_hand }: Care, upper: (word: string) => string): string {
  if (!play) return `We found no better guess: ${percent(by_hand)} of these games are lost.`;
  if (!losing) return `Play ${upper(play)}, and you can always win.`;
  return `Play ${upper(play)}: it loses ${percent(losing)} of these games. Just any word that fits loses ${percent(by_hand)}.`;
}

function Group({ openers, care }: { openers: string[]; care: Care }) {
  const upper = useUpper();
  const more = care.words.length - NAMED;
  return (
    <li data-testid="care" data-play={care.play}>
      <div>
        {openers.map((word, turn) => (
          <Tiles key={turn} word={word} marks={care.marks[turn]} />
        ))}
      </div>
      <p>
        {upper(care.words.slice(0, NAMED).join(" "))}
        {more > 0 && ` and ${count(more)} more`}
        <b>{adviceOn(care, upper)}</b>
      </p>
    </li>
  );
}

/** Where nothing can be lost, all that is left to know is which answers may take two tries. */
function Alike({ choice, openers }: { choice: GameChoice; openers: string[] }) {
  const upper = useUpper();
  const { judged } = useJob({ job: "judge", choice, sets: [openers], details: true }).current;
  if (!judged?.confused_groups) return null;
  const { confusions, confused_groups } = judged;
  return (
    <>
      <p class="muted">
        These answers get the same colours, so you may need a second try. Try them in any order.
        {confused_groups > confusions.length &&
          ` They are the largest ${count(confusions.length)} of ${count(confused_groups)} groups.`}
      </p>
      <ul class="alike">
        {confusions
          .map(({ words }) => upper(words.toSorted().join(" ")))
          .sort()
          .map((words) => (
            <li key={words}>{words}</li>
          ))}
      </ul>
    </>
  );
}

function Paper({ choice, made }: { choice: GameChoice; made: Card }) {
  const { openers, quality, answers, groups, count: risky, final } = made;
  return (
    <>
      <Headline title={useUpper()(openers.join(" "))}>
        {byHand(quality, choice)} That was {quality.by_hand_estimated ? "estimated" : "worked out"}{" "}
        for {counted(answers, "answer")}.
      </Headline>
      <div class="row centred unprinted">
        <Button disabled={!final} onClick={() => print()}>
          Print
        </Button>
        <CopyButton label="Copy link" text={() => linkTo("card", card.link())} />
      </div>
      <div class="card stack paper" data-testid="card" data-final={final}>
        <h3>{risky ? `You can lose in ${counted(risky, "group")}` : "No group needs care"}</h3>
        {final && risky > groups.length && (
          <p class="muted">These are the {count(groups.length)} that lose the most games.</p>
        )}
        {risky ? (
          <ol class="positions">
            {groups.map((care) => (
              <Group key={care.marks.join()} openers={openers} care={care} />
            ))}
          </ol>
        ) : (
          <Alike choice={choice} openers={openers} />
        )}
        {!final && <Waiting>Finding the words to play…</Waiting>}
      </div>
    </>
  );
}

/** The search may have been in another game than the chosen one, which a reload forgets. */
function backToCover(): void {
  switchView(cover.name);
  const { rules } = overridesOf(card.name);
  if (rules && !overridesOf(cover.name).rules) override(cover.name, { rules, areLent: true });
}

function CardPage() {
  const { choice, openers } = card.asked();
  const { card: made, problem } = useJob(
    openers.length ? { job: "card", choice, openers } : null,
  ).current;
  return (
    <div class="stack sheet-view">
      <div class="row unprinted">
        <Button kind="quiet" onClick={backToCover}>
          ‹ Cover
        </Button>
      </div>
      <Problem problem={problem} />
      {!openers.length && (
        <Headline title="A card for your opening">Choose a set in Cover first.</Headline>
      )}
      {openers.length > 0 && !made && !problem && <Waiting>Playing every answer…</Waiting>}
      <OneBoardOnly view={card.name} what="A card">
        <Lettering choice={choice}>{made && <Paper choice={choice} made={made} />}</Lettering>
      </OneBoardOnly>
    </div>
  );
}

export const cardView: View = {
  ...card,
  tab: "cover",
  Component: CardPage,
  // A card is only ever its link, so there is nothing of the player's to keep or to hide.
  form: { visit: card.form.visit, hidesOwn: false, isSaved: false, adopt() {} },
};
