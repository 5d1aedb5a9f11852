// The parts of Solve that open at a tap. They arrive with the other views.
import { signal } from "@preact/signals";
import type { AnswersDialog, WhyDialog } from "./details";
import type { Strategy } from "./strategy";

interface Parts {
  AnswersDialog?: typeof AnswersDialog;
  WhyDialog?: typeof WhyDialog;
  Strategy?: typeof Strategy;
}

export const solveParts = signal<Parts>({});
