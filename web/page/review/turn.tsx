import type { Turn } from "../../generated/messages";
import { GroupList, GroupPicture } from "../components/charts";
import { Fold } from "../components/fields";
import { Notes } from "../components/status";
import { Tiles, useUpper } from "../components/tiles";
import { count, counted } from "../text/format";

export function Meter({ name, value }: { name: string; value: number }) {
  return (
    <p class={`meter ${name.toLowerCase()}`}>
      <span>{name}</span>
      <i>
        <i style={{ width: `${value}%` }} />
      </i>
      <b>{value}</b>
    </p>
  );
}

export function TurnItem({ turn }: { turn: Turn }) {
  const { guess, marks, before, remaining, best, cost, estimated } = turn;
  const upper = useUpper();
  const price =
    cost >= 0.005
      ? `Yours cost ${estimated ? "an estimated " : ""}${cost.toFixed(2)} of a guess more.`
      : "Yours was about as quick.";
  return (
    <li class="card stack" data-testid="review-turn">
      <div class="spread wrap">
        <Tiles word={guess} marks={marks} />
        <p>
          {counted(before, "word")} → <b>{turn.won ? "solved" : count(remaining)}</b>
        </p>
      </div>
      <div class="meters">
        <Meter name="Skill" value={turn.skill} />
        <Meter name="Luck" value={turn.luck} />
      </div>
      <p>
        {best === guess ? (
          "No better guess was found."
        ) : (
          <>
            The best guess was <b>{upper(best)}</b>. {price}
          </>
        )}
      </p>
      <Notes notes={turn.note ? [turn.note] : []} />
      {turn.groups.length > 1 && (
        <div>
          <GroupPicture bins={turn.groups} landed={marks} />
          <Fold title="The groups it could leave; ▼ marks yours">
            <GroupList bins={turn.groups} />
          </Fold>
        </div>
      )}
    </li>
  );
}
