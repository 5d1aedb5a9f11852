// What a view shows: the player's own, or else a visit, which is what a link asked for.
import { batch, type Signal, signal } from "@preact/signals";
import { tr } from "../text/messages";
import { offerUndo } from "./notices";
import type { Stored } from "./storage";
import { same } from "./values";

export interface OwnOrVisit {
  /** Plain data, which the browser's history keeps with the address. */
  readonly visit: Signal<unknown>;
  /** Whether a visit is hiding something that the player entered. */
  readonly hidesOwn: boolean;
  /** Whether storage holds the player's own. If not, the address is all that outlives a reload. */
  readonly isSaved: boolean;
  /** Makes a visit the player's own. */
  adopt(): void;
}

export class Form<T> implements OwnOrVisit {
  readonly visit = signal<T | null>(null);

  constructor(readonly own: Stored<T>) {}

  get value(): T {
    return this.visit.value ?? this.own.value;
  }

  get hidesOwn(): boolean {
    const [visit, own] = [this.visit.value, this.own.value];
    return visit !== null && !same(own, this.own.fresh) && !same(own, visit);
  }

  get isSaved(): boolean {
    return this.own.saved.value;
  }

  /** The player acts on what is shown, which makes it theirs. */
  change(edit: (value: T) => T): void {
    batch(() => {
      this.adopt();
      this.own.change(edit);
    });
  }

  update(part: Partial<T>): void {
    this.change((value) => ({ ...value, ...part }));
  }

  adopt(): void {
    const visit = this.visit.peek();
    if (!visit) return;
    this.own.follow();
    const before = this.own.value;
    if (this.hidesOwn)
      offerUndo(tr("This has replaced what you had here."), () => this.change(() => before));
    batch(() => {
      this.own.change(() => visit);
      this.visit.value = null;
    });
  }
}

/** It only chooses what to show, so a link hides nothing that was entered. */
export class Filter<T> extends Form<T> {
  override get hidesOwn(): boolean {
    return false;
  }
}
