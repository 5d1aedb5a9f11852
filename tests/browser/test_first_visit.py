"""A first visit, on which the files that a job needs are slow to come."""

import json

from tests.browser.site import exported_sets, shown_sets, wait_for_python

# Holds each book back, and notes the files that a worker asks for once it has reported.
SLOW_BOOKS = """{
  const realFetch = fetch, RealWorker = Worker;
  self.fetch = async (address, ...rest) => {
    if (String(address).includes("/books-")) await new Promise(go => setTimeout(go, 1500));
    return realFetch(address, ...rest);
  };
  Object.assign(self, {reported: [], asked: [], askedLate: []});
  self.Worker = class extends RealWorker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({data}) => {
        if (data.type === "need") asked.push(data.name);
        if (data.type === "need" && reported.length) askedLate.push(data.name);
        if (data.type === "events")
          reported.push(...JSON.parse(data.json).filter(e => /found|progress/.test(e.event)));
      });
    }
  };
}"""


def test_the_best_pair_is_listed_once(visit):
    page = visit("#/cover?game=original", script=SLOW_BOOKS)
    wait_for_python(page)
    page.get_by_role("button", name="The best pair").click()
    page.get_by_test_id("cover-result").first.wait_for()
    # Only the play-outs need it, long after the first sets are shown.
    assert "books/original-normal.json" in page.evaluate("asked")
    page.get_by_test_id("cover-stop").click()
    page.locator("[data-testid=cover-summary][data-ended=true]").wait_for()

    assert page.evaluate("askedLate") == []
    shown = [words for _, words in shown_sets(page)]
    exported = [str(s["words"]) for s in json.loads(exported_sets(page, "JSON"))["sets"]]
    assert len(set(shown)) == len(shown) > 1
    assert len(set(exported)) == len(exported) >= len(shown)
