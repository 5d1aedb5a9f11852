// All that Solve can start without. The hosted site loads it as a script of its own.
import { coverView } from "../cover/view";
import { labView } from "../lab/view";
import { reviewView } from "../review/view";

export { Menu } from "./menu";
export const VIEWS = { review: reviewView, lab: labView, cover: coverView };
