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
import { percent, sentences, wordsIn } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { defineView, OneBoardOnly } from "../views/define";
import { byHand } from "./goals";
import { cover, forCover } from "./state";
import { andMore } from "./wording";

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
  const unaided = { percent: percent(by_hand) };
  if (!play) return tr("We found no better guess: {percent} of these games are lost.", unaided);
  const word = upper(play);
  if (!losing) return tr("Play {word}, and you can always win.", { word });
  return sentences(
    tr("Play {word}: it loses {percent} of these games.", { word, percent: percent(losing) }),
    tr("Just any word that fits loses {percent}.", unaided),
  );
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
        {andMore(upper(care.words.slice(0, NAMED).join(" ")), more)}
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
        {sentences(
          tr(
            "These answers get the same colours, so you may need a second try. Try them in any order.",
          ),
          confused_groups > confusions.length &&
            trn(
              "They are the largest {shown} of {count} group.",
              "They are the largest {shown} of {count} groups.",
              confused_groups,
              { shown: confusions.length },
            ),
        )}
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
        {sentences(
          byHand(quality, choice),
          quality.by_hand_estimated
            ? trn(
                "That was estimated for {count} answer.",
                "That was estimated for {count} answers.",
                answers,
              )
            : trn(
                "That was worked out for {count} answer.",
                "That was worked out for {count} answers.",
                answers,
              ),
        )}
      </Headline>
      <div class="row centred unprinted">
        <Button disabled={!final} onClick={() => print()}>
          {trc("a verb, on a button", "Print")}
        </Button>
        <CopyButton label={tr("Copy link")} text={() => linkTo("card", card.link())} />
      </div>
      <div class="card stack paper" data-testid="card" data-final={final}>
        <h3>
          {risky
            ? trn("You can lose in {count} group", "You can lose in {count} groups", risky)
            : tr("No group needs care")}
        </h3>
        {final && risky > groups.length && (
          <p class="muted">
            {trn(
              "This is the group that loses the most games.",
              "These are the {count} groups that lose the most games.",
              groups.length,
            )}
          </p>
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
        {!final && <Waiting>{tr("Finding the words to play…")}</Waiting>}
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
          {trc("a button that goes back to the tab called Cover", "‹ Cover")}
        </Button>
      </div>
      <Problem problem={problem} />
      {!openers.length && (
        <Headline title={tr("A card for your opening")}>
          {tr("Choose a set in Cover first.")}
        </Headline>
      )}
      {openers.length > 0 && !made && !problem && <Waiting>{tr("Playing every answer…")}</Waiting>}
      <OneBoardOnly view={card.name} what={tr("A card is for one board")}>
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
