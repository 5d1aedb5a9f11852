// Exporting and importing everything, and the reminder to.
import { useState } from "preact/hooks";
import { number } from "valibot";
import { describe } from "../../protocol";
import { Button } from "../components/fields";
import { FileButton } from "../components/file-button";
import { Alert } from "../components/status";
import { diary } from "../records/diary";
import { FULL } from "../records/store";
import { notifyHere } from "../state/notices";
import { framed, isLasting, Stored } from "../state/storage";
import { today } from "../state/today";
import { download } from "../text/export";
import { allOf, sentences } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { backUp, type Restored, restore } from "./file";

const GAMES_AT_RISK = 10;

/** How many games the diary had at the last export, or when the player last put that off. */
const exported = new Stored("exported", 0, number());
const putOff = () => exported.change(() => diary.value.length);

(navigator.storage?.persisted?.() ?? Promise.resolve(false))
  .catch(() => false)
  .then((promised) => {
    isLasting.value ||= promised;
  });

/** An iPad calls itself a Mac. */
const isIos =
  /iPhone|iPad/.test(navigator.userAgent) ||
  (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
const isOnHomeScreen = !!(navigator as { standalone?: boolean }).standalone;
const IN_SAFARI = tr(
  "Safari clears your games after a week away, unless Wordsieve is on the home screen. That app starts empty: export here first, and import there.",
);
const ON_HOME_SCREEN = tr(
  "This app does not see the games that you have in Safari. Export them there, and import them here.",
);

async function save(): Promise<void> {
  const file = new Blob([await backUp()], { type: "application/json" });
  download(`wordsieve-${today.value}.json`, file);
  putOff();
}

export function ExportReminder() {
  const atRisk = diary.value.length - exported.value;
  if (framed || isLasting.value !== false || atRisk < GAMES_AT_RISK) return null;
  return (
    <div class="note stack tight" data-testid="export-reminder">
      <p>
        {sentences(
          trn(
            "{count} game is only in this browser, which may clear it. Export a copy to keep it safe.",
            "{count} games are only in this browser, which may clear them. Export a copy to keep them safe.",
            atRisk,
          ),
          isIos && !isOnHomeScreen && IN_SAFARI,
        )}
      </p>
      <div class="row">
        <Button onClick={() => save().catch((error) => notifyHere(describe(error)))}>
          {tr("Export now")}
        </Button>
        <Button kind="quiet" onClick={putOff}>
          {tr("Later")}
        </Button>
      </div>
    </div>
  );
}

function inWords({ games, lists, updated, heldBack, leftOut, unread }: Restored): string {
  const added = [
    trn("{count} game", "{count} games", games),
    trn("{count} word list", "{count} word lists", lists),
  ];
  return sentences(
    tr("Added: {games_and_lists}.", { games_and_lists: allOf(added) }),
    updated > 0 &&
      trn("Brought {count} game up to date.", "Brought {count} games up to date.", updated),
    heldBack > 0 &&
      trn("{count} damaged game is held back.", "{count} damaged games are held back.", heldBack),
    leftOut > 0 &&
      sentences(
        FULL,
        trn("{count} older game did not fit.", "{count} older games did not fit.", leftOut),
      ),
    unread > 0
      ? tr("Some of the file's settings could not be read.")
      : tr("The settings are now the file's."),
  );
}

export function BackupButtons() {
  const [outcome, setOutcome] = useState<{
    text: string;
    undo?(): Promise<void>;
    failed?: boolean;
  }>();
  const fail = (error: unknown) => setOutcome({ text: describe(error), failed: true });

  async function load(file: File) {
    setOutcome({ text: tr("Importing…") });
    const restored = await restore(file);
    setOutcome({ text: inWords(restored), undo: restored.undo });
  }
  const undo = () =>
    outcome?.undo?.().then(() => setOutcome({ text: tr("The import is undone.") }), fail);
  return (
    <section class="stack tight" aria-label={tr("Your data")}>
      <p class="muted">
        {tr(
          "Your diary, word lists and settings are only on this device. One file holds them all. Importing one adds its games and lists to your own, and takes its settings.",
        )}
      </p>
      {isIos && !framed && (!isOnHomeScreen || !diary.value.length) && (
        <p class="note">{isOnHomeScreen ? ON_HOME_SCREEN : IN_SAFARI}</p>
      )}
      <div class="row">
        <Button onClick={() => save().catch(fail)}>{tr("Export everything")}</Button>
        <FileButton testId="backup-input" onChoose={(file) => load(file).catch(fail)}>
          {trc("a verb, on a button", "Import")}
        </FileButton>
      </div>
      {outcome?.failed && <Alert>{outcome.text}</Alert>}
      {outcome && !outcome.failed && (
        <p class="note spread" role="status">
          <span>{outcome.text}</span>
          {outcome.undo && <Button onClick={undo}>{tr("Undo that")}</Button>}
        </p>
      )}
    </section>
  );
}
