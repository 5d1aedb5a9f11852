// All that Solve can start without. The hosted site loads it as a script of its own.
import { cardView } from "../cover/card";
import { coverView } from "../cover/view";
import { diaryView } from "../diary/view";
import { friendsView } from "../friends/view";
import { labView } from "../lab/view";
import { sheetView } from "../openers/sheet";
import { treeView } from "../openers/tree";
import { openersView } from "../openers/view";
import { practiceView } from "../practice/view";
import { reviewView } from "../review/view";

export { OPENINGS } from "../../generated/later-catalogue";
export { ExportReminder } from "../backup/buttons";
export { upgradeStorage } from "../backup/contents";
export { PastAnswers } from "../games/past-answers";
export { ListsDialog } from "../lists/dialog";
export { AnswersDialog, WhyDialog } from "../solve/details";
export { Strategy } from "../solve/strategy";
export { Menu } from "./menu";
export { install } from "./offline";
export const VIEWS = {
  review: reviewView,
  diary: diaryView,
  friends: friendsView,
  practice: practiceView,
  openers: openersView,
  sheet: sheetView,
  lab: labView,
  tree: treeView,
  cover: coverView,
  card: cardView,
};
