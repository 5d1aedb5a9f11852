import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Found, GameChoice, Quality } from "../../generated/messages";
import { CopyButton } from "../components/dialog";
import { Button, NumberField, Select } from "../components/fields";
import { IconButton } from "../components/icons";
import { Tiles, useUpper } from "../components/tiles";
import { keyboardOf } from "../games/shape";
import { linkTo } from "../state/params";
import { csv, download } from "../text/export";
import { count, counted } from "../text/format";
import { tilesOf } from "../text/letters";
import { searchLink } from "./links";
import { MEASURES, SetDetails, useQualities } from "./quality";
import { firstWords, type Search } from "./search";

const PAGE = 20;
const NEW_ROWS = 2; // drawn in one frame, so that streaming never holds the page up
const alphabetically = new Intl.Collator().compare;
const ORDERS = {
  found: "Best first",
  ...Object.fromEntries(Object.entries(MEASURES).map(([key, [name]]) => [key, name])),
  colours: "Greens and yellows",
};

interface Listed {
  found: Found;
  quality?: Quality | null;
}

function Alphabet({ found, choice }: { found: Found; choice: GameChoice }) {
  const upper = useUpper();
  const missing = tilesOf(found.missing);
  const letters = [...new Set([...keyboardOf(choice).flat(), ...missing])].sort(alphabetically);
  // A keyboard may have letters that the list lacks; then only the missing ones can be told.
  const shown = letters.length === found.letters + missing.length ? letters : missing;
  return (
    <span class="alphabet" role="img" aria-label={`Missing: ${missing.join(", ") || "nothing"}`}>
      {shown.map((letter) =>
        missing.includes(letter) ? (
          <s key={letter}>{upper(letter)}</s>
        ) : (
          <i key={letter}>{upper(letter)}</i>
        ),
      )}
    </span>
  );
}

function SetItem({ found, quality, choice }: Listed & { choice: GameChoice }) {
  const [open, setOpen] = useState(false);
  const upper = useUpper();
  const body = useMemo(() => {
    const words = firstWords(found);
    const others = found.words.flatMap((family, place) =>
      family.length > 1
        ? [`${words[place]}: ${family.filter((word) => word !== words[place]).join(", ")}`]
        : [],
    );
    return (
      <div class="stack tight">
        <div class="set-words">
          {words.map((word, place) => (
            <Tiles key={word} word={word} repeats={found.repeats[place]} />
          ))}
        </div>
        <div class="row">
          <Alphabet found={found} choice={choice} />
          {found.repeats.every((repeats) => !repeats) && (
            <span class="badge jackpot" title="No letter repeats">
              Jackpot
            </span>
          )}
        </div>
        {others.length > 0 && <p class="muted">Same letters as {upper(others.join("; "))}</p>}
      </div>
    );
  }, [found, choice]);
  return (
    <li
      class="set"
      data-testid="cover-result"
      data-letters={found.letters}
      data-words={firstWords(found).join(" ")}
    >
      <p class="letters">
        <b>{found.letters}</b> letters
      </p>
      {body}
      <IconButton
        icon="down"
        label={`How good is ${firstWords(found).join(" ")}?`}
        expanded={open}
        onClick={() => setOpen(!open)}
      />
      {quality && !open && (
        <p class="muted under">
          {Object.values(MEASURES)
            .map(([name, show]) => `${name} ${show(quality)}`)
            .join(" · ")}
        </p>
      )}
      {open && (
        <div class="under">
          <SetDetails choice={choice} words={firstWords(found)} />
        </div>
      )}
    </li>
  );
}

function SetRows({ listed, search }: { listed: Listed[]; search: Search }) {
  const drawn = useRef(new WeakSet<Found>());
  const [, redraw] = useState({});
  const unseen = listed.filter(({ found }) => !drawn.current.has(found));

  useEffect(() => {
    for (const { found } of unseen.slice(0, NEW_ROWS)) drawn.current.add(found);
    if (unseen.length && !search.ended) redraw({});
  });
  return (
    <ol aria-label="Sets">
      {listed
        .filter(({ found }) => search.ended || drawn.current.has(found))
        .map((item) => (
          <SetItem key={item.found.words.join(" ")} {...item} choice={search.asked.choice} />
        ))}
    </ol>
  );
}

function Exports({ search, listed }: { search: Search; listed: Listed[] }) {
  const families = ({ words }: Found) => words.map((family) => family.join("/"));
  const measures = listed.every(({ quality }) => quality)
    ? (Object.keys(MEASURES) as Array<keyof Quality>)
    : [];
  function saveCsv() {
    const heading = [
      "letters",
      ...(listed[0]?.found.words.map((_, n) => `word ${n + 1}`) ?? []),
      "missing",
      ...measures,
    ];
    const rows = listed.map(({ found, quality }) => [
      found.letters,
      ...families(found),
      found.missing,
      ...measures.map((key) => quality?.[key] ?? ""),
    ]);
    download("wordsieve-sets.csv", csv([heading, ...rows]));
  }
  function saveJson() {
    const sets = listed.map(({ found: { letters, words, missing }, quality }) => ({
      letters,
      words,
      missing,
      quality,
    }));
    download(
      "wordsieve-sets.json",
      JSON.stringify({ version: 1, ...search.asked, result: search.latest, sets }),
    );
  }
  return (
    <div class="row exports">
      <CopyButton
        label="Copy"
        text={() =>
          listed.map(({ found }) => `${found.letters} ${families(found).join(" ")}`).join("\n")
        }
      />
      <Button onClick={saveCsv}>CSV</Button>
      <Button onClick={saveJson}>JSON</Button>
      <CopyButton label="Copy link" text={() => linkTo("cover", searchLink(search))} />
    </div>
  );
}

export function SetList({ search }: { search: Search }) {
  const [shown, setShown] = useState(PAGE);
  const [order, setOrder] = useState("found");
  const [greenWorth, setGreenWorth] = useState<number | undefined>(
    search.asked.options.green_worth ?? 2,
  );
  const { choice, options } = search.asked;
  const needsJudging = order !== "found" && search.ended && options.method !== "quality";
  const qualities = useQualities(choice, needsJudging ? search.sets.map(firstWords) : null);
  const listed: Listed[] = search.sets.map((found, n) => ({
    found,
    quality: found.quality ?? qualities[n],
  }));
  if (order !== "found") {
    const measure =
      MEASURES[order as keyof Quality]?.[2] ??
      ((q: Quality) => (greenWorth ?? 2) * q.greens + q.yellows);
    const worth = ({ quality }: Listed) => (quality ? measure(quality) : -Number.MAX_VALUE / 2);
    listed.sort((a, b) => worth(b) - worth(a));
  }
  return (
    <div class="card stack">
      <div class="inline wrap">
        <Select label="Sort by" value={order} options={ORDERS} onChange={setOrder} />
        {order === "colours" && (
          <NumberField label="A green, in yellows" value={greenWorth} onChange={setGreenWorth} />
        )}
        <Exports search={search} listed={listed} />
      </div>
      {order !== "found" && listed.some(({ quality }) => !quality) && (
        <p class="muted waiting">
          {search.ended
            ? `Scored ${count(qualities.length)} of ${counted(listed.length, "set")}…`
            : "Sets are scored when the search ends."}
        </p>
      )}
      <SetRows listed={listed.slice(0, shown)} search={search} />
      {listed.length > shown && (
        <Button onClick={() => setShown(shown + 5 * PAGE)}>
          Show more ({count(listed.length - shown)} to go)
        </Button>
      )}
    </div>
  );
}
