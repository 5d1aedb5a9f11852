// Searches that a newcomer can start with one tap.
import type { CoverOptions, GameChoice } from "../../generated/messages";
import { Icon } from "../components/icons";
import { openSettings } from "../components/settings";
import { shapeOf } from "../games/shape";
import { counted } from "../text/format";
import { startWith } from "./state";

const TILES = 25; // about as many as an alphabet has letters

function readyFor(choice: GameChoice): Array<[string, string, CoverOptions]> {
  const { entry, length, language } = shapeOf(choice);
  const isWords = !["digits", "sums"].includes(language);
  const size = Math.max(Math.floor((isWords ? TILES : 16) / length), 2);
  const openers = { method: "quality", goal: "guesses" } as const;
  const hasCommonWords = !!entry && isWords;
  return [
    entry?.lists[length]?.includes("wordle")
      ? ["Five words, 25 letters", "Every set with no letter twice.", { size, method: "exact" }]
      : [
          `The most letters in ${counted(size, "word")}`,
          "With as few repeats as can be.",
          { size },
        ],
    ["The best pair", "Two words to open every game with.", { size: 2, ...openers }],
    [
      hasCommonWords ? "The best three common words" : "The best three words",
      "An opening that often leaves just one answer.",
      { size: 3, ...openers, common: hasCommonWords },
    ],
  ];
}

function Choice({ title, about, onClick }: { title: string; about: string; onClick(): void }) {
  return (
    <li>
      <button type="button" class="card line-button" onClick={onClick}>
        <span>
          <b>{title}</b> <span class="muted">{about}</span>
        </span>
        <Icon name="right" />
      </button>
    </li>
  );
}

export function ReadySearches({ choice }: { choice: GameChoice }) {
  return (
    <ul class="stack tight ready" aria-label="Ready-made searches">
      {readyFor(choice).map(([title, about, options]) => (
        <Choice key={title} title={title} about={about} onClick={() => startWith(options)} />
      ))}
      <Choice
        title="Your own search"
        about="Choose the words, the goal and the game."
        onClick={openSettings}
      />
    </ul>
  );
}
