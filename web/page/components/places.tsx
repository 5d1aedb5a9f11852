// The parts of a tab, which are views of their own.
import { switchView, TABS } from "../state/router";
import { trc } from "../text/messages";
import { Segments } from "./fields";

const OPENERS = {
  openers: trc("a short tab, a verb: rank the first words", "Rank"),
  lab: trc("a short tab: compare strategies", "Compare"),
  tree: trc("a short tab: a decision tree", "Tree"),
};
const REVIEW = {
  review: trc("a short tab: the game under review", "Game"),
  diary: trc("a short tab: the player's past games", "Diary"),
  friends: trc("a short tab: friends' results", "Friends"),
  practice: trc("a short tab: practice games", "Practice"),
};

export function OpenerPlaces({ shown }: { shown: keyof typeof OPENERS }) {
  return <Segments label={TABS.openers} value={shown} options={OPENERS} onChange={switchView} />;
}

export function ReviewPlaces({ shown }: { shown: keyof typeof REVIEW }) {
  return <Segments label={TABS.review} value={shown} options={REVIEW} onChange={switchView} />;
}
