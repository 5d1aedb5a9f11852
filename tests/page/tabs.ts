// Tabs of one browser: each has its own copy of the page's modules, and they share storage.
import { IDBFactory, IDBKeyRange } from "fake-indexeddb";

const MODULES = {
  boards: () => import("../../web/page/records/boards"),
  diary: () => import("../../web/page/records/diary"),
  record: () => import("../../web/page/records/record"),
  figures: () => import("../../web/page/records/figures"),
  solve: async () => ({
    ...(await import("../../web/page/solve/state")),
    ...(await import("../../web/page/solve/game")),
  }),
  links: () => import("../../web/page/solve/links"),
  review: () => import("../../web/page/review/state"),
  reviewLinks: () => import("../../web/page/review/links"),
  practice: () => import("../../web/page/practice/state"),
  friends: async () => ({
    ...(await import("../../web/page/friends/players")),
    ...(await import("../../web/page/friends/results")),
    ...(await import("../../web/page/records/names")),
    ...(await import("../../web/page/records/squares")),
  }),
  messages: () => import("../../web/page/text/messages"),
  chosen: () => import("../../web/page/games/chosen"),
  choice: () => import("../../web/page/games/choice"),
  file: () => import("../../web/page/backup/file"),
  contents: () => import("../../web/page/backup/contents"),
  storage: () => import("../../web/page/state/storage"),
  notices: () => import("../../web/page/state/notices"),
  past: () => import("../../web/page/state/past"),
  preferences: () => import("../../web/page/state/preferences"),
  today: () => import("../../web/page/state/today"),
};

/** Which writes fail, as when storage is full. */
export const failing = { local: false, database: false };
let channels = [];

class Channel {
  constructor(readonly name) {
    channels.push(this);
  }
  postMessage(data) {
    for (const other of channels)
      if (other !== this && other.name === this.name)
        setImmediate(() => other.onmessage?.({ data }));
  }
}

/** A localStorage whose keys can be listed, as in a browser. */
function newStorage() {
  const items = {};
  const methods = {
    getItem: (key) => (Object.hasOwn(items, key) ? items[key] : null),
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      if (failing.local) throw new DOMException("", "QuotaExceededError");
      items[key] = text;
    },
  };
  return Object.setPrototypeOf(items, methods);
}

function newDatabase() {
  const factory = new IDBFactory();
  const open = factory.open.bind(factory);
  factory.open = (...given) => {
    const request = open(...given);
    request.addEventListener("success", () => {
      const begin = request.result.transaction.bind(request.result);
      request.result.transaction = (name, mode) => {
        if (failing.database && mode === "readwrite")
          throw new DOMException("", "QuotaExceededError");
        const transaction = begin(name, mode);
        pending++;
        for (const end of ["complete", "abort"]) transaction.addEventListener(end, () => pending--);
        return transaction;
      };
    });
    return request;
  };
  return factory;
}

let pending = 0;

/** Waits until every write is done, and every tab has heard of it. */
export async function settle() {
  for (let quiet = 0; quiet < 6; quiet = pending ? 0 : quiet + 1) await new Promise(setImmediate);
}

/** A browser that has stored nothing, at noon of a day. */
export function newBrowser(date = "2026-03-10") {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(`${date}T12:00`) });
  Object.assign(failing, { local: false, database: false });
  channels = [];
  vi.stubGlobal("localStorage", newStorage());
  vi.stubGlobal("indexedDB", newDatabase());
  vi.stubGlobal("IDBKeyRange", IDBKeyRange);
  vi.stubGlobal("BroadcastChannel", Channel);
  document.body.innerHTML =
    '<script id="release" type="application/json">{"engine":"1","files":{}}</script>';
}

export async function newTab() {
  vi.resetModules();
  const tab = {};
  for (const [name, load] of Object.entries(MODULES)) tab[name] = await load();
  const { records } = tab.boards;
  records.start();
  tab.past.played.value = tab.diary.playedAnswers;
  if (tab.storage.hasEarlierData()) await tab.contents.upgradeStorage();
  await records.loaded;
  return {
    ...tab,
    records,
    /** Enters a row in Solve. */
    play(word, marks = "-----") {
      tab.solve.editor.setDraft(word);
      for (const [place, mark] of [...marks].entries())
        tab.solve.editor.colour({ row: tab.solve.entered.value.length, board: 0, place }, mark);
      tab.solve.editor.enter();
    },
    /** The diary, with each game as its guesses. */
    games: () =>
      tab.diary.diary.value.map((record) => guessesOf(tab.record.factsOf(record).rows)).sort(),
    said: () => tab.notices.notices.value.map(({ text }) => text).join(" "),
    open: (query) => tab.links.open(new URLSearchParams(query)),
    /** Time passes. */
    wait(minutes) {
      vi.setSystemTime(Date.now() + minutes * 60_000);
      tab.today.lookAtClock();
    },
  };
}

export const guessesOf = (rows) => rows.map((row) => row.split(":")[0]).join(" ");

let ids = 0;

/** A record, from rows such as crane:--Y-G. */
export const gameOf = (date, rows, more = {}) => ({
  id: `game${ids++}`,
  kind: "played",
  date,
  choice: { game: "nyt" },
  rows: rows.map((row) => ({
    guess: row.split(":")[0],
    marks: row.split(":")[1].split(","),
    done: true,
  })),
  reject: [],
  answer: "",
  ...more,
});

export const won = (date, answer, more) => gameOf(date, ["crane:-----", `${answer}:GGGGG`], more);
