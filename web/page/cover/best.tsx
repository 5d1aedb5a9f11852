// One set, large.
import type { ComponentChildren } from "preact";
import type { Found, GameChoice, Quality } from "../../generated/messages";
import { Button } from "../components/fields";
import { Icon } from "../components/icons";
import { Tiles, useUpper } from "../components/tiles";
import { keyboardOf, shapeOf } from "../games/shape";
import { anyOf } from "../text/format";
import { tr, trc } from "../text/messages";
import { ByHand } from "./by-hand";
import { firstWords, type Search } from "./search";
import { alphabetSize, hasNoRepeat, isJackpot, missingLetters } from "./wording";

const alphabetically = new Intl.Collator().compare;
const FEW_WORDS = 6; // more than this are drawn smaller
const LETTERS_A_LINE = 13;
export const FEW_MISSING = 3;

export function Alphabet({ found, choice }: { found?: Found; choice: GameChoice }) {
  const upper = useUpper();
  const missing = found ? missingLetters(found) : [];
  const letters = [...new Set([...keyboardOf(choice).flat(), ...missing])].sort(alphabetically);
  // A keyboard may have letters that the list lacks; then only the missing ones can be told.
  const shown = !found || letters.length === alphabetSize(found) ? letters : missing;
  const across = Math.ceil(shown.length / Math.ceil(shown.length / LETTERS_A_LINE));
  return (
    <div
      class={missing.length > FEW_MISSING ? "alphabet" : "alphabet nearly-full"}
      role="img"
      aria-label={
        missing.length
          ? tr("Missing: {letters}", { letters: missing.join(", ") })
          : tr("Missing: nothing")
      }
      style={{ "--across": across }}
    >
      {shown.map((letter) => (
        <span key={letter} class={missing.includes(letter) ? "missing" : undefined}>
          {upper(letter)}
        </span>
      ))}
    </div>
  );
}

/** The words that could stand in for some of a set's. */
export function SameLetters({ found }: { found: Found }) {
  const upper = useUpper();
  const words = firstWords(found);
  const swaps = found.words.flatMap((family, place) => {
    const others = family.filter((word) => !words.includes(word));
    return others.length ? [anyOf([words[place] ?? "", ...others].map(upper))] : [];
  });
  if (!swaps.length) return null;
  return <p class="muted">{tr("Same letters: {words}.", { words: swaps.join("; ") })}</p>;
}

function LargeWords({ words, repeats = [] }: { words: string[]; repeats?: number[] }) {
  return (
    <div class={words.length > FEW_WORDS ? "large-words many" : "large-words"}>
      {words.map((word, place) => (
        <Tiles key={place} word={word} repeats={repeats[place]} />
      ))}
    </div>
  );
}

function Heading({ onOpen, children }: { onOpen?(): void; children: ComponentChildren }) {
  return (
    <div class="spread">
      <p class="muted">{children}</p>
      <Button kind="more" disabled={!onOpen} onClick={() => onOpen?.()}>
        {tr("Details")}
      </Button>
    </div>
  );
}

/** The leader, while no set has been played out. */
export function EstimatedSet({ words, onOpen }: { words: string[]; onOpen(): void }) {
  return (
    <div class="card stack tight best-set">
      <Heading onOpen={onOpen}>{tr("Best set by estimate")}</Heading>
      <LargeWords words={words} />
    </div>
  );
}

/**
 * Holds the best set's place until there is one. It also has the same sizes of type, which the
 * browser is slow to look up once a search keeps the processor busy.
 */
export function BlankSet({ asked: { choice, options } }: Pick<Search, "asked">) {
  const size = Math.max(Math.min(Math.floor(options.size ?? 5), FEW_WORDS), 0);
  const word = "?".repeat(shapeOf(choice).length);
  return (
    <div class="card stack tight best-set awaited" aria-hidden="true">
      <Heading>{trc("a set of words", "Best set")}</Heading>
      <div class="large-words">
        {Array.from({ length: size }, (_, place) => (
          <Tiles key={place} word={word} />
        ))}
      </div>
      <Alphabet choice={choice} />
    </div>
  );
}

/** What marks an element as one of the sets that were found. */
export const asResult = (found: Found) => ({
  "data-testid": "cover-result",
  "data-letters": found.letters,
  "data-words": firstWords(found).join(" "),
});

interface Props {
  found: Found;
  choice: GameChoice;
  quality?: Quality | null;
  title: string;
  onOpen(): void;
}

export function BestSet({ found, choice, quality, title, onOpen }: Props) {
  return (
    <div class="card stack tight best-set" {...asResult(found)}>
      <Heading onOpen={onOpen}>
        {title}{" "}
        {isJackpot(found) && (
          <b>
            <Icon name="star" />{" "}
            {trc("a badge on a set of words that holds nearly the whole alphabet", "Jackpot")}
          </b>
        )}
      </Heading>
      <LargeWords words={firstWords(found)} repeats={found.repeats} />
      <Alphabet found={found} choice={choice} />
      {isJackpot(found) && <p class="muted">{tr("No letter comes twice.")}</p>}
      {!hasNoRepeat(found) && <p class="muted">{tr("A dashed tile repeats a letter.")}</p>}
      <SameLetters found={found} />
      {quality && <ByHand words={firstWords(found)} quality={quality} choice={choice} />}
    </div>
  );
}
