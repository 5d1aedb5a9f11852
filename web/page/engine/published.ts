// The site's file of past answers. It is no part of a release, so new days cost only its download.
import { computed } from "@preact/signals";
import type { GameChoice } from "../../generated/messages";
import { isAnswer, published } from "../state/past";
import { SITE } from "../state/storage";
import { today } from "../state/today";
import { PAST_HEADING, toRuns } from "../text/dates";
import { release } from "./files";

const ADDRESS = "past-answers.csv";
const COPY = `${SITE}:published`; // for visits with no network
const LONGEST_WAIT = 2000; // milliseconds that the first job waits for it
const HOUR = 3_600_000;

let held = PAST_HEADING;
let arrived: Promise<unknown> = Promise.resolve();
let askedAt = 0;

/** Takes a file in, if it is new and whole. A spreadsheet may have saved it. */
function take(saved: string): boolean {
  const text = saved
    .replace(/\r\n?/g, "\n")
    .replace(/["\ufeff ]/g, "")
    .replaceAll(";", ",")
    .toLowerCase();
  if (text === held || !text.startsWith(PAST_HEADING)) return false;
  const lines = text
    .split("\n")
    .slice(1)
    .filter((line) => /\w/.test(line));
  const days = lines.map((line) => [line.slice(0, 10), line.slice(11)] as const);
  if (!days.every((day) => isAnswer(...day))) return false;
  [held, published.value] = [text, Object.fromEntries(days)];
  return true;
}

async function download(onNews: () => void): Promise<void> {
  askedAt = Date.now();
  try {
    const text = await (await fetch(ADDRESS, { cache: "no-cache" })).text();
    if (!take(text)) return;
    onNews();
    localStorage.setItem(COPY, text);
  } catch {
    // The days that are held still count, and the page says how many are missing.
  }
}

/** Loads the file now, and again whenever a page that was left open may have fallen behind. */
export function followPublished(onNews: () => void): void {
  try {
    take(release.past ?? localStorage.getItem(COPY) ?? "");
  } catch {
    // Storage is blocked.
  }
  if (release.single) return;
  arrived = Promise.race([download(onNews), new Promise((go) => setTimeout(go, LONGEST_WAIT))]);
  const renew = () => !document.hidden && Date.now() > askedAt + HOUR && download(onNews);
  document.addEventListener("visibilitychange", renew);
  today.subscribe(renew);
}

const runs = computed(() => toRuns(published.value));

/** A choice of the live game with the site's days, which count over any others. */
export async function withPublished(choice?: GameChoice): Promise<GameChoice | undefined> {
  await arrived;
  const past = choice?.past ?? "";
  if (!runs.value || choice?.bundled_past === false || typeof past !== "string") return choice;
  return { ...choice, past: past ? `${past}_${runs.value}` : runs.value };
}
