// Parts of the settings that the board can start without. They arrive with the other views.
import { signal } from "@preact/signals";
import type { ListsDialog } from "../lists/dialog";
import type { PastAnswers } from "./past-answers";

interface Parts {
  ListsDialog?: typeof ListsDialog;
  PastAnswers?: typeof PastAnswers;
}

export const laterParts = signal<Parts>({});
