// What the board can start without. It arrives with the other views.
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Opening } from "../../generated/catalogue";
import type { ListsDialog } from "../lists/dialog";
import type { PastAnswers } from "./past-answers";

interface Parts {
  OPENINGS?: Opening[];
  ListsDialog?: typeof ListsDialog;
  PastAnswers?: typeof PastAnswers;
  ExportReminder?: ComponentType;
}

export const laterParts = signal<Parts>({});
