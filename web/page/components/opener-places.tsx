import { switchView } from "../state/router";
import { Segments } from "./fields";

const PLACES = { openers: "Rank", lab: "Compare" };

/** The two halves of Openers, which are views of their own. */
export function OpenerPlaces({ shown }: { shown: keyof typeof PLACES }) {
  return <Segments label="Openers" value={shown} options={PLACES} onChange={switchView} />;
}
