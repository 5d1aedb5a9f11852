// Every way for a picture or a text to come in: chosen, pasted, dropped or shared.
import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameChoice, Reading, Refusal, Suited } from "../../generated/messages";
import { describe, SHARED, sharedCache } from "../../protocol";
import { Dialog } from "../components/dialog";
import { Button, Select, TextArea } from "../components/fields";
import { IconButton } from "../components/icons";
import { Alert, Problem, Waiting } from "../components/status";
import { ask, run } from "../engine/engine";
import { useJob } from "../engine/use-job";
import { notifyHere } from "../state/notices";
import { switchView } from "../state/router";
import { same } from "../state/values";
import { sentences } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { Preview } from "./preview";

/** A picture or a text that waits for the view to take it. */
export const shared = signal<Blob | string | null>(null);

/** Several games, which wait for Friends to take them. */
export const sharedChat = signal<Blob | string | null>(null);

function ToFriends({ chat }: { chat: Blob | string }) {
  function onClick() {
    sharedChat.value = chat;
    switchView("friends");
  }
  return <Button onClick={onClick}>{tr("Compare them all in Friends")}</Button>;
}

/** Takes what another app shared with the installed Wordsieve, from the service worker's cache. */
export async function collectShared(): Promise<void> {
  if (location.search !== `?${SHARED}`) return;
  history.replaceState(history.state, "", location.pathname + location.hash);
  try {
    const cache = await caches.open(sharedCache(new URL(".", location.href).pathname));
    const item = (await cache.match(SHARED)) as Response;
    await cache.delete(SHARED);
    shared.value = await (item.headers.has("Is-Text") ? item.text() : item.blob());
  } catch {
    notifyHere(tr("What you shared did not arrive. Choose it with Screenshot, or paste it."));
  }
}

interface Receiver {
  choice: GameChoice;
  /** Pasted rows have been previewed; a picture's have not. */
  onReading(reading: Reading, choice: GameChoice, isPreviewed: boolean): void;
}

interface Attempt {
  file: Blob;
  problem?: string;
  suited?: Suited | null;
  games?: string[] | null;
}

export type Incoming = ReturnType<typeof useIncoming>;

function suitedChoice({ game, length, boards }: Suited): GameChoice {
  return { game, ...(length && { length }), ...(boards && { boards }) };
}

const inField = (event: Event) => !!(event.target as Element).closest?.("input, textarea, dialog");
/** The dialog for word lists takes files of its own. */
const inLists = (event: Event) =>
  !!(event.target as Element).closest?.("dialog")?.querySelector(".drop");

/** Takes what comes in while a view is shown. Only the latest picture counts. */
export function useIncoming(receiver: Receiver) {
  const [attempt, setAttempt] = useState<Attempt>();
  // The text that the sheet for pasting was opened with; null while that is closed.
  const [pasted, paste] = useState<string | null>(null);
  const now = useRef({ receiver, attempt });
  now.current.receiver = receiver;

  function show(next?: Attempt): void {
    now.current.attempt = next;
    setAttempt(next);
  }

  /** Reads a file as of the chosen game, or of an `other` one. */
  async function read(file: Blob, other?: GameChoice): Promise<void> {
    const choice = other ?? now.current.receiver.choice;
    const mine = { file };
    show(mine);
    try {
      const reading = await ask({ job: "read", choice }, "reading", { attachments: [file] });
      if (now.current.attempt !== mine) return;
      if (!other && !same(choice, now.current.receiver.choice)) return read(file);
      show();
      now.current.receiver.onReading(reading, choice, false);
    } catch (error) {
      const { suited, games } = ((error as Error).cause ?? {}) as Partial<Refusal>;
      if (now.current.attempt === mine) show({ file, problem: describe(error), suited, games });
    }
  }

  function take(data: DataTransfer | null, event: Event): void {
    const files = [...(data?.files ?? [])];
    const file = files.find(({ type }) => type.startsWith("image/")) ?? files[0];
    const text = data?.getData("text") ?? "";
    // Text that is copied from a spreadsheet or a document comes with a picture of itself.
    const isText =
      !file || (event.type === "paste" && /\s/.test(text.trim()) && !/\.\w+$/.test(text));
    if (inLists(event) || (isText && inField(event))) return;
    event.preventDefault();
    if (isText) {
      show();
      paste(text);
    } else {
      (event.target as Element).closest?.("dialog")?.close();
      read(file);
    }
  }

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("paste", (event) => take(event.clipboardData, event), options);
    addEventListener("drop", (event) => take(event.dataTransfer, event), options);
    addEventListener("dragover", (event) => event.preventDefault(), options);
    return () => {
      listening.abort();
      now.current.attempt = undefined;
    };
  }, []);

  useEffect(() => {
    const item = shared.value;
    if (item === null) return;
    shared.value = null;
    if (typeof item === "string") paste(item);
    else read(item);
  }, [shared.value]);

  const input = useRef<HTMLInputElement>(null);
  /** Asks for a picture, and loads the reader while the player looks for it. */
  function choose(): void {
    input.current?.click();
    run({ job: "prepare", choice: receiver.choice, pictures: true }, () => {});
  }
  return { receiver, attempt, pasted, paste, read, choose, input, dismiss: () => show() };
}

interface InputsProps {
  incoming: Incoming;
  /** A sentence that says what pasted rows take the place of. */
  replaced: string;
}

/** The unseen field that `choose` opens, and the sheet that `paste` opens. */
export function IncomingInputs({ incoming, replaced }: InputsProps) {
  function onChange({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    if (file) incoming.read(file);
    currentTarget.value = ""; // so that the same file can be chosen again
  }
  return (
    <>
      <input
        ref={incoming.input}
        hidden
        type="file"
        accept="image/*"
        data-testid="screenshot-input"
        onChange={onChange}
      />
      {incoming.pasted !== null && <PasteDialog incoming={incoming} replaced={replaced} />}
    </>
  );
}

/** That a picture is being read, or why it could not be. */
export function PictureStatus({ incoming }: { incoming: Incoming }) {
  if (!incoming.attempt) return null;
  const { file, problem, suited, games } = incoming.attempt;
  if (!problem) return <p class="prompt waiting">{tr("Reading the picture…")}</p>;
  return (
    <Alert>
      <div class="spread">
        <p>{problem}</p>
        <IconButton
          icon="close"
          label={trc("a button that closes a notice", "Dismiss")}
          onClick={incoming.dismiss}
        />
      </div>
      {games && <ToFriends chat={file} />}
      {suited && (
        <Button onClick={() => incoming.read(file, suitedChoice(suited))}>
          {tr("Read it as {game}", { game: suited.name })}
        </Button>
      )}
    </Alert>
  );
}

function PasteDialog({ incoming: { receiver, pasted, paste }, replaced }: InputsProps) {
  const [text, setText] = useState(pasted ?? "");
  const [other, setOther] = useState<GameChoice>();
  const [way, setWay] = useState(0);
  const [which, setWhich] = useState<number>();
  const [games, setGames] = useState<string[]>([]);
  const choice = other ?? receiver.choice;
  const { latest, stale } = useJob(text.trim() ? { job: "read", choice, text, which } : null);
  const { reading, error, problem } = latest;
  const suited = error?.suited;
  useEffect(() => {
    if (error?.games && !stale) setGames(error.games);
  }, [error, stale]);
  function use() {
    if (!reading) return;
    receiver.onReading({ ...reading, ...reading.ways[way] }, choice, true);
    paste(null);
  }
  function edit(text: string) {
    setText(text);
    setWay(0);
    setOther(undefined);
    setWhich(undefined);
    setGames([]);
  }
  return (
    <Dialog title={tr("Paste rows")} onClose={() => paste(null)}>
      <TextArea
        label={tr("Guesses, rows, or a game's share text")}
        rows={5}
        placeholder={"crane --Y-G\n⬛🟨⬛🟩🟩 stale"}
        value={text}
        onChange={edit}
      />
      {games.length > 0 && (
        <>
          <ToFriends chat={text} />
          <Select
            label={trn(
              "The text has {count} game. Or choose one to use here:",
              "The text has {count} games. Or choose one to use here:",
              games.length,
            )}
            value={String(which ?? 0)}
            options={Object.fromEntries([tr("No game chosen"), ...games].entries())}
            onChange={(number) => setWhich(Number(number) || undefined)}
          />
        </>
      )}
      {reading && <Preview reading={reading} way={way} onWay={setWay} />}
      {stale && text.trim() && !reading && !error && <Waiting>{tr("Reading…")}</Waiting>}
      {!error?.games && <Problem problem={problem} />}
      {suited && (
        <Button onClick={() => setOther(suitedChoice(suited))}>
          {tr("Read it as {game}", { game: suited.name })}
        </Button>
      )}
      <p class="muted">
        {sentences(replaced, tr("If the text has only squares, you type the words next."))}
      </p>
      <Button kind="primary" disabled={!reading || stale} onClick={use}>
        {tr("Use these rows")}
      </Button>
    </Dialog>
  );
}
