import { failing, gameOf, newBrowser, newTab, settle, won } from "./tabs";

const TODAY = "2026-03-10";
let tab = null;
beforeEach(async () => {
  newBrowser(TODAY);
  tab = await newTab();
});

const posted = (player, date, rows = [":-----", ":GGGGG"]) => ({
  player,
  game: "nyt",
  date,
  mode: "normal",
  rows,
});
const THREE = [":-Y---", ":GG---", ":GGGGG"];
const CHAT = [posted("Ann", "2026-03-09"), posted("Ann", TODAY), posted("Ben", TODAY, THREE)];

function add(results, me = tab.friends.names.value.me) {
  const called = new Map(results.map(({ player }) => [player, tab.friends.aliasOf(player)]));
  return tab.friends.keepResults(results, { called, me, unnamed: [] });
}
const everyone = () =>
  tab.diary.diary.value.map(({ player = "me", date }) => `${player} ${date.slice(8)}`).sort();
async function undo() {
  tab.notices.notices.value.at(-1).action.run();
  await settle();
}

test("a longer export adds only what is new, under the names that were given since", async () => {
  await add(CHAT.slice(0, 1));
  await tab.friends.rename("Ann", "Mum");
  await tab.friends.rename("Mum", "Mother");
  await add([...CHAT, posted("Ann", "2026-03-09", THREE)]);
  expect(everyone()).toEqual(["Ben 10", "Mother 09", "Mother 10"]);
  expect(tab.said()).toContain("Added 2 results.");
});

test("the player's results join the diary without doubling, in either order", async () => {
  await tab.diary.keep(won(TODAY, "moist"));
  await add(CHAT, "Ann");
  expect(everyone()).toEqual(["Ben 10", "me 09", "me 10"]);
  await tab.diary.keep(won("2026-03-09", "humid"));
  expect(everyone()).toEqual(["Ben 10", "me 09", "me 10"]);
  expect(tab.games()).toEqual(["  ", "crane humid", "crane moist"]);
  await tab.friends.forget("Ann");
  expect(tab.games()).toHaveLength(3);
});

test("a game that was left on the board is finished by its result, and keeps its words", async () => {
  tab.play("crane");
  await add(CHAT.slice(1, 2), "Ann");
  expect(tab.games()).toEqual(["crane "]);
  expect(tab.solve.entered.value).toEqual([]);
});

test("another name for the player gives the first its games back", async () => {
  await add(CHAT, "Ann");
  await tab.friends.chooseMe("Ben");
  expect(everyone()).toEqual(["Ann 09", "Ann 10", "me 10"]);
  await undo();
  expect([everyone(), tab.friends.myName()]).toEqual([["Ben 10", "me 09", "me 10"], "Ann"]);
});

test("a result that the player's own game took in goes back to its name", async () => {
  await add(CHAT, "Ann");
  for (const [word, marks] of [
    ["crane", "-----"],
    ["moist", "GGGGG"],
  ])
    tab.play(word, marks);
  await settle();
  expect(everyone()).toEqual(["Ben 10", "me 09", "me 10"]);
  await tab.friends.chooseMe("");
  expect(everyone()).toEqual(["Ann 09", "Ann 10", "Ben 10", "me 10"]);
  expect(tab.games().filter((words) => words.trim())).toEqual(["crane moist"]);
});

test("a player's own result takes the place of one that they had only forwarded", async () => {
  await add([posted("Ann", TODAY), posted("Ben", TODAY)]);
  await add(CHAT.slice(1));
  const league = tab.friends.leagues.value.get("nyt");
  expect([everyone(), tab.friends.scoreOf(league.get("Ben").get(TODAY))]).toEqual([
    ["Ann 10", "Ben 10"],
    3,
  ]);
});

test("a typed answer gives way to the game's own words", async () => {
  await tab.diary.keep(gameOf(TODAY, [":-----", ":GGGGG"], { answer: "humid" }));
  expect(tab.record.factsOf(await tab.diary.keep(won(TODAY, "moist"))).answer).toBe("moist");
});

test("only the last change is offered for Undo", async () => {
  await add(CHAT);
  await tab.friends.forget("Ben");
  expect(tab.said()).toBe("Ben is deleted, with 1 result.");
});

test("a name that another device has changed is offered for merging", async () => {
  await add(CHAT, "Ann");
  await tab.friends.rename("Ben", "Uncle");
  const [before, file] = [everyone(), await tab.file.backUp()];
  newBrowser(TODAY);
  tab = await newTab();
  await add(CHAT);
  await tab.file.restore({ size: 1, text: async () => file });
  const stray = () => tab.friends.strayName([...tab.friends.players.value.keys()]);
  for (const _ of [1, 2]) await tab.friends.rename(...stray());
  expect([everyone(), stray()]).toEqual([before, undefined]);
});

test("merging counts a game once and loses none; it and deleting can be undone", async () => {
  await add([...CHAT, posted("Annie", TODAY), posted("Annie", "2026-03-09", THREE)]);
  const before = everyone();
  await tab.friends.rename("Annie", "Ann");
  expect(everyone()).toEqual(["Ann 09", "Ann 09", "Ann 10", "Ben 10"]);
  await undo();
  await tab.friends.forget("Ann");
  expect(everyone()).toEqual(["Annie 09", "Annie 10", "Ben 10"]);
  await undo();
  expect([everyone(), tab.friends.aliasOf("Annie")]).toEqual([before, "Annie"]);
});

test("nothing changes if storage refuses", async () => {
  for (const kind of ["database", "local"]) {
    Object.assign(failing, { database: false, local: false, [kind]: true });
    expect(await add(CHAT, "Ann")).toBe(false);
    expect([everyone(), tab.friends.myName()]).toEqual([[], "You"]);
  }
});

test("all of it is in the export", async () => {
  await add([...CHAT, posted("__proto__", TODAY)], "Ann");
  await tab.friends.rename("Ben", "constructor");
  const [before, file] = [everyone(), await tab.file.backUp()];
  newBrowser(TODAY);
  tab = await newTab();
  for (const _ of [1, 2]) await tab.file.restore({ size: 1, text: async () => file });
  expect([everyone(), tab.friends.myName()]).toEqual([before, "Ann"]);
  expect(tab.friends.aliasOf("Ben")).toBe("constructor");
});

test("today's answer comes only from the player's own finished game", async () => {
  await add(CHAT);
  tab.past.imported.change(() => ({ "2026-03-09": "humid", [TODAY]: "moist" }));
  await tab.diary.keep(won(TODAY, "moist", { player: "Cy" }));
  await tab.diary.keep(gameOf(TODAY, ["crane:-----"], { answer: "moist" }));
  const answerOn = (date) => tab.friends.answerOf({ choice: { game: "nyt" }, date }).word;
  expect([answerOn("2026-03-09"), answerOn(TODAY)]).toEqual(["humid", ""]);
  await tab.diary.keep(won(TODAY, "moist"));
  expect(answerOn(TODAY)).toBe("moist");
});

test("the table's request has a character for each day, up to today", async () => {
  await add([posted("Ann", "2026-03-07"), posted("Ben", "2026-03-08", Array(6).fill(":GGGG-"))]);
  await tab.diary.keep(won(TODAY, "moist"));
  const request = tab.friends.tableRequest("nyt", tab.friends.leagues.value.get("nyt"), TODAY);
  expect([request.players, request.scores]).toEqual([["Ann", "Ben", "You"], "2000\n0X00\n0002"]);
});

test("made-up names are shown in the page's language, and stored alike in all", async () => {
  tab.messages.speak("fr", "fr", {
    "": { plural_forms: "nplurals=2; plural=(n > 1);" },
    "the player, in a table\u0004You": ["Vous"],
    "Player {number}": ["Joueur {number}"],
  });
  const { players, shownName, storedName, rename, aliasOf } = tab.friends;
  await tab.diary.keep(won("2026-03-08", "moist"));
  await add([posted("Ann", TODAY), posted("Player 1", TODAY, THREE)]);
  const inUse = [...players.value.keys()];
  expect(inUse.map(shownName)).toEqual(["Ann", "Joueur 1", "Vous"]);
  expect(storedName(" Joueur 1", inUse)).toBe("Player 1");
  expect(storedName("Vous", [...inUse, "Vous"])).toBe("Vous");
  await rename("Ann", storedName("Vous", inUse));
  expect([everyone(), aliasOf("Ann")]).toEqual([["Player 1 10", "me 08", "me 10"], "You"]);
  expect(tab.said()).toBe("Ann's games are in your diary now.");
});
