// Reading a chat, and showing what was understood before any of it is kept.
import { useEffect, useMemo, useState } from "preact/hooks";
import { LIMITS } from "../../generated/catalogue";
import type { Chat } from "../../generated/messages";
import { type Closable, Dialog } from "../components/dialog";
import { Check, Fold, Select, TextArea } from "../components/fields";
import { FileButton } from "../components/file-button";
import { Notes, Problem, Waiting } from "../components/status";
import { useJob } from "../engine/use-job";
import { shapeOf } from "../games/shape";
import { sharedChat } from "../reading/incoming";
import { records } from "../records/boards";
import { nameInText, shownName, storedName } from "../records/names";
import { newId } from "../state/values";
import { spoken } from "../text/dates";
import { allOf, labelled, sentences } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { aliasOf, type Casting, keepResults, names, planFor } from "./players";
import { players } from "./results";

type Source = Blob | string;

function tally(keys: string[]): Array<[string, number]> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

function inWords({ games }: Chat): string {
  const kinds = tally(games.map(({ game }) => game)).map(([game, results]) =>
    trn("{count} result of {game}", "{count} results of {game}", results, {
      game: shapeOf({ game }).name,
    }),
  );
  const [first = "", last = ""] = [games[0], games.at(-1)].map((result) =>
    spoken(result?.date ?? ""),
  );
  const results = allOf(kinds);
  return first === last
    ? tr("Found for {date}: {results}.", { date: first, results })
    : tr("Found from {first} to {last}: {results}.", { first, last, results });
}

/** Lets the player name everyone, leave anyone out, and say who they are. */
function Preview({ chat, onKept }: { chat: Chat; onKept(): void }) {
  const senders = useMemo(() => tally(chat.games.map(({ player }) => player)), [chat]);
  const [typed, setTyped] = useState(new Map<string, string>());
  const [leftOut, setLeftOut] = useState<string[]>([]);
  /** The player's name as the chat has it; "" for none of these. */
  const [sender, setSender] = useState<string>();
  const [isKeeping, setKeeping] = useState(false);
  const usual = (name: string) => (chat.unnamed.includes(name) ? name : aliasOf(name));
  const inUse = [...players.value.keys(), ...chat.unnamed];
  const called = new Map(
    senders.map(([name]) => [
      name,
      leftOut.includes(name) ? "" : storedName(typed.get(name) ?? "", inUse) || usual(name),
    ]),
  );
  const known = names.value.me;
  const casting: Casting = {
    called,
    me: known || (called.get(sender ?? "") ?? ""),
    unnamed: chat.unnamed,
  };
  const {
    added,
    clashes,
    leftOut: unplaced,
  } = useMemo(
    () => planFor(chat.games, casting),
    [chat, JSON.stringify([...called, casting.me]), !isKeeping && records.all.value],
  );
  async function keep(): Promise<void> {
    setKeeping(true);
    if (await keepResults(chat.games, casting)) onKept();
    else setKeeping(false);
  }
  const kept = [...called].filter(([, name]) => name).map(([own, name]) => [own, shownName(name)]);
  const isNews = added > 0 || casting.me !== known;
  return (
    <div class="stack" data-testid="chat-preview" data-results={chat.games.length}>
      <p role="status">
        {inWords(chat)}{" "}
        {!isKeeping && (
          <b>
            {added
              ? trc("how many results", "New here: {number}.", { number: added })
              : tr("Nothing is new here.")}
          </b>
        )}
      </p>
      <Notes notes={chat.notes} />
      {clashes > 0 && (
        <p class="note">
          {trn(
            "For {count} result, that name has another on the same day already, which stays.",
            "For {count} results, that name has another on the same day already, which stays.",
            clashes,
          )}{" "}
          {tr("If it is someone else, give them another name.")}
        </p>
      )}
      {unplaced > 0 && (
        <p class="note">
          {trn(
            "There is no room for the oldest result.",
            "There is no room for the oldest {count} results.",
            unplaced,
          )}{" "}
          {trn(
            "The diary holds {count} game, and keeps some room for your own.",
            "The diary holds {count} games, and keeps some room for your own.",
            LIMITS.diary,
          )}
        </p>
      )}
      {chat.unnamed.length > 0 && (
        <p class="note">
          {sentences(
            tr("Some results have no name. Say whose they are."),
            players.value.size > 0 &&
              tr("So far you have {players}.", {
                players: [...players.value.keys()].map(nameInText).join(", "),
              }),
          )}
        </p>
      )}
      <ul class="senders">
        {senders.map(([name, results]) => (
          <li key={name} data-testid="chat-player">
            <Check
              label={labelled(nameInText(name), trn("{count} result", "{count} results", results))}
              value={!leftOut.includes(name)}
              onChange={(isIn) =>
                setLeftOut(isIn ? leftOut.filter((out) => out !== name) : [...leftOut, name])
              }
            />
            <div class="field">
              {" "}
              <input
                aria-label={tr("Name for {player}", { player: shownName(name) })}
                dir="auto"
                autocomplete="off"
                placeholder={shownName(usual(name))}
                disabled={leftOut.includes(name)}
                value={typed.get(name) ?? ""}
                onInput={({ currentTarget }) =>
                  setTyped(new Map(typed).set(name, currentTarget.value))
                }
              />
            </div>{" "}
          </li>
        ))}
      </ul>
      {!known && (
        <Select
          label={tr("Which one is you? Those games join your diary.")}
          value={sender ?? ""}
          options={Object.fromEntries([["", trc("of these names", "None of them")], ...kept])}
          onChange={setSender}
        />
      )}
      <button
        type="button"
        class="primary"
        data-testid="chat-keep"
        disabled={!isNews || isKeeping}
        onClick={keep}
      >
        {isKeeping ? trc("the results are being saved", "Keeping them…") : tr("Keep the results")}
      </button>
    </div>
  );
}

const HOW = [
  [
    "WhatsApp",
    tr("In the chat's menu, choose Export chat, and Without media. Choose that file here."),
  ],
  ["Telegram", tr("In the desktop app, choose Export chat history, with the format JSON.")],
  [tr("Discord, Slack and others"), tr("Select the messages, copy them, and paste them here.")],
];

export const ChooseChat = ({ onChoose }: { onChoose(file: Blob): void }) => (
  <FileButton testId="chat-input" onChoose={(file) => file && onChoose(file)}>
    {tr("Choose an export")}
  </FileButton>
);

function ChatDialog({
  source,
  onSource,
  onClose,
}: Closable & { source: Source; onSource(source: Source): void }) {
  const isText = typeof source === "string";
  const subject = useMemo(newId, [source]);
  const { chat, problem } = useJob(
    isText && !source.trim() ? null : { job: "chat", text: isText ? source : "" },
    {
      subject,
      // One byte past the limit is enough for Python to refuse a file.
      attachments: isText ? [] : [source.slice(0, LIMITS.bytes + 1)],
    },
  ).current;
  return (
    <Dialog title={tr("Add results")} onClose={onClose}>
      {isText && (
        <TextArea
          label={tr("Messages from your chat")}
          rows={chat ? 2 : 6}
          placeholder={"Ann: Wordle 1,564 3/6\n⬛🟨⬛⬛⬛\n🟩🟩⬛🟩⬛\n🟩🟩🟩🟩🟩"}
          value={source}
          onChange={onSource}
        />
      )}
      {chat && <Preview key={subject} chat={chat} onKept={onClose} />}
      {(!isText || source.trim()) && !chat && !problem && (
        <Waiting>{tr("Reading the chat…")}</Waiting>
      )}
      <Problem problem={problem} />
      {!chat && (
        <>
          <ChooseChat onChoose={onSource} />
          <Fold title={tr("How to get a whole chat")}>
            {HOW.map(([app, how]) => (
              <p key={app}>
                <b>{app}.</b> {how}
              </p>
            ))}
          </Fold>
        </>
      )}
      <p class="muted">{tr("Only names and results are kept, on this device. No message is.")}</p>
    </Dialog>
  );
}

/** Opens for whatever is pasted or dropped on the page, or put in `sharedChat`. */
export function AddingResults() {
  const source = sharedChat.value;
  useJob(source !== null || !players.value.size ? { job: "expect_chat" } : null);
  function show(next: Source | null): void {
    // A long text would be slow to draw in its field.
    const isLong = typeof next === "string" && next.length > LIMITS.pasted;
    sharedChat.value = isLong ? new Blob([next]) : next;
  }
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    function take(data: DataTransfer | null, event: Event): void {
      const text = data?.getData("text") ?? "";
      const field = (event.target as Element).closest?.("input, textarea");
      const file = text.includes("\n") ? undefined : data?.files[0];
      if (!file && (!text || (field && text.length <= LIMITS.pasted))) return;
      event.preventDefault();
      show(file ?? text);
    }
    addEventListener("paste", (event) => take(event.clipboardData, event), options);
    addEventListener("drop", (event) => take(event.dataTransfer, event), options);
    addEventListener("dragover", (event) => event.preventDefault(), options);
    return () => {
      listening.abort();
      show(null);
    };
  }, []);
  return source === null ? null : (
    <ChatDialog source={source} onSource={show} onClose={() => show(null)} />
  );
}
