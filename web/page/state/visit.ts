// What a view shows: the player's own, or else a visit, which is what a link asked for.
import { batch, signal } from "@preact/signals";
import { offerUndo } from "./notices";
import { lent } from "./preferences";
import type { Stored } from "./storage";
import { same } from "./values";

/** How a visit takes the place of the player's own, and how Undo puts theirs back. */
interface Swap<T> {
  loses(own: T, visit: T): boolean;
  adopt(own: T, visit: T): T;
  restore(own: T, before: T, visit: T): T;
}

export class OwnOrVisit<T> {
  readonly visit = signal<T | null>(null);
  private readonly swap: Swap<T>;

  constructor(
    readonly own: Stored<T>,
    swap: Partial<Swap<T>> = {},
  ) {
    this.swap = {
      loses: (own, visit) => !same(own, visit),
      adopt: (_, visit) => visit,
      restore: (_, before) => before,
      ...swap,
    };
  }

  get value(): T {
    return this.visit.value ?? this.own.value;
  }

  /** Whether a visit is hiding something that the player entered. */
  get hidesOwn(): boolean {
    const [visit, own] = [this.visit.value, this.own.value];
    return visit !== null && !same(own, this.own.fresh) && this.swap.loses(own, visit);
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

  /** Makes a visit the player's own. Undo brings back what it replaced. */
  adopt(): void {
    const visit = this.visit.peek();
    if (!visit) return;
    this.own.follow();
    const before = this.own.value;
    if (this.hidesOwn) {
      offerUndo("This has replaced what you had here.", () => {
        this.change((own) => this.swap.restore(own, before, visit));
        lent.value = {};
      });
    }
    batch(() => {
      this.own.change((own) => this.swap.adopt(own, visit));
      this.visit.value = null;
    });
  }
}
