// The parts of a tab, which are views of their own.
import { switchView } from "../state/router";
import { Segments } from "./fields";

const OPENERS = { openers: "Rank", lab: "Compare", tree: "Tree" };
const REVIEW = { review: "Game", diary: "Diary", friends: "Friends", practice: "Practice" };

export function OpenerPlaces({ shown }: { shown: keyof typeof OPENERS }) {
  return <Segments label="Openers" value={shown} options={OPENERS} onChange={switchView} />;
}

export function ReviewPlaces({ shown }: { shown: keyof typeof REVIEW }) {
  return <Segments label="Review" value={shown} options={REVIEW} onChange={switchView} />;
}
