// One opener: the player's, or else the first of the list.
import type { GameChoice, Opener, Ranking } from "../../generated/messages";
import { Button } from "../components/fields";
import { Icon } from "../components/icons";
import { Tiles, useUpper } from "../components/tiles";
import { describeChoice, withPast, writeChoice } from "../games/choice";
import { handOver, switchView } from "../state/router";
import { form } from "./form";
import { ProveButton } from "./proof-card";
import { bestOfAll, provenFigure } from "./proofs";
import { SpreadChart } from "./spread";
import { figureOf, shareBeaten, standing, trustIn } from "./wording";

export function Certainty({ opener }: { opener: Pick<Opener, "proven" | "estimated"> }) {
  if (opener.estimated) return <span class="certainty estimate">estimate</span>;
  return opener.proven ? (
    <span class="certainty proven">
      <Icon name="check" /> proven
    </span>
  ) : null;
}

interface Props {
  title: string;
  opener: Opener;
  ranking: Ranking;
  choice: GameChoice;
}

export function OpenerCard({ title, opener, ranking, choice }: Props) {
  const upper = useUpper();
  const { word, estimated, proven, rank } = opener;
  const isSettled = ranking.stage === "done";
  const better = proven ? undefined : provenFigure(choice, word);
  function showSheet(): void {
    form.update({ opener: word });
    switchView("sheet");
  }
  function compare(): void {
    const rival = rank === 1 ? [] : [["opener", ranking.best]];
    handOver("lab", [...writeChoice(withPast(form.value.choice)), ["opener", word], ...rival]);
  }
  return (
    <div
      class="card stack opener-card"
      data-testid="opener"
      data-word={word}
      data-estimated={estimated}
    >
      <h3>
        <span class="muted">{bestOfAll(choice)?.word === word ? "The best of all" : title}</span>
        <Certainty opener={opener} />
      </h3>
      <Tiles word={word} />
      <p class="sentence" aria-live="polite">
        <b>
          {upper(word)}: {standing(opener, ranking.count, isSettled, upper(ranking.best))}
        </b>
      </p>
      <p class="sentence">
        Wins in {estimated && "about "}
        {figureOf(opener)} guesses on average. {shareBeaten(opener, ranking.count)}
      </p>
      <p class="sentence muted">
        {better
          ? `The proof found the best plan, which takes ${better.toFixed(4)}. The rank is still that of the first plan.`
          : trustIn(opener)}
      </p>
      <div class="row centred">
        <Button onClick={showSheet}>Cheat sheet</Button>
        {!proven && !better && (
          <ProveButton choice={choice} opener={word}>
            Prove it
          </ProveButton>
        )}
        <Button onClick={compare}>Play it out</Button>
      </div>
    </div>
  );
}

export function ChartCard({ opener, ranking, choice }: Omit<Props, "title">) {
  return (
    <div class="card">
      <SpreadChart spread={ranking.spread} opener={opener} source={describeChoice(choice)} />
    </div>
  );
}
