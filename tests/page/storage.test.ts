import { array, object, unknown } from "valibot";
import { Form } from "../../web/page/state/form";
import { notices } from "../../web/page/state/notices";
import { followStorage, SITE, Stored } from "../../web/page/state/storage";

const open = () => new Stored("test", { words: [], size: 5 }, object({ words: array(unknown()) }));
const saved = () => JSON.parse(localStorage.getItem(`${SITE}:test`));

beforeEach(() => {
  localStorage.clear();
  followStorage();
  notices.value = [];
});

describe("a stored document", () => {
  test("is changed on top of another tab's change, even one that it has not heard of", () => {
    const [one, other] = [open(), open()];
    one.change((value) => ({ ...value, words: ["chump"] }));
    other.change((value) => ({ ...value, size: 3 }));
    expect(saved()).toEqual({ version: 2, value: { words: ["chump"], size: 3 } });
  });

  test("follows another tab", () => {
    const [one, other] = [open(), open()];
    one.change((value) => ({ ...value, size: 3 }));
    dispatchEvent(new Event("storage"));
    expect(other.value.size).toBe(3);
  });

  test.each([[{ words: null }], [undefined], [{ words: Object.assign([], { toJSON: () => 1 }) }]])(
    "is never written in a form that could not be read back: %#",
    (unreadable) => {
      const stored = open();
      expect(stored.change(() => ({ words: ["chump"] }))).toBe(true);
      expect(stored.change(() => unreadable)).toBe(false);
      expect([stored.value, open().value]).toEqual([{ words: ["chump"] }, { words: ["chump"] }]);
      expect(notices.value[0].text).toContain("cannot be saved");
    },
  );

  test("that is corrupt is set aside, and never over an earlier copy", () => {
    const texts = ["{oops", "null", '{"version":1,"value":{}}'];
    for (const text of texts) {
      localStorage.setItem(`${SITE}:test`, text);
      open().change((value) => value);
    }
    const copies = ["", 2, 3].map((n) => localStorage.getItem(`${SITE}:test:corrupt${n}`));
    expect(copies).toEqual(texts);
  });

  test("of version 1 keeps the rule that each Nerdle game was played by", () => {
    const words = [{ game: "nerdle" }, { game: "nerdle", reorder: true }, { game: "nyt" }];
    localStorage.setItem(`${SITE}:test`, JSON.stringify({ version: 1, value: { words } }));
    open().change((value) => value);
    const now = [{ game: "nerdle", reorder: false }, { game: "nerdle" }, { game: "nyt" }];
    expect(open().value.words).toEqual(now);
  });

  test("from a later release is never written over", () => {
    const stored = open();
    localStorage.setItem(`${SITE}:test`, '{"version":99}');
    stored.change((value) => ({ ...value, size: 3 }));
    stored.change((value) => ({ ...value, size: value.size + 1 }));
    expect([saved(), stored.value.size, stored.saved.value]).toEqual([{ version: 99 }, 4, false]);
  });
});

describe("a visit", () => {
  function visiting() {
    const shown = new Form(open());
    shown.update({ words: ["mine"] });
    shown.visit.value = { words: ["theirs"], size: 2 };
    return shown;
  }

  test("is shown and not saved", () => {
    const shown = visiting();
    expect([shown.value.words, saved().value.words]).toEqual([["theirs"], ["mine"]]);
    expect(shown.hidesOwn).toBe(true);
  });

  test("becomes the player's own when they act on it, with Undo", () => {
    const shown = visiting();
    shown.update({ size: 3 });
    expect(saved().value).toEqual({ words: ["theirs"], size: 3 });
    notices.value[0].action.run();
    expect([saved().value, notices.value]).toEqual([{ words: ["mine"], size: 5 }, []]);
  });

  test("that replaces nothing offers no Undo", () => {
    const shown = new Form(open());
    shown.visit.value = { words: ["theirs"], size: 2 };
    shown.update({ size: 3 });
    expect(notices.value).toEqual([]);
  });
});
