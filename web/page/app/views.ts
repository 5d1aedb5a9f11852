import { coverView } from "../cover/view";
import { labView } from "../lab/view";
import { reviewView } from "../review/view";
import { solveView } from "../solve/view";
import type { View } from "../state/router";

export const VIEWS: Record<string, View> = {
  solve: solveView,
  cover: coverView,
  review: reviewView,
  lab: labView,
};
