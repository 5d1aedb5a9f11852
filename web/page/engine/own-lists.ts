// Where the engine finds the player's own lists. The app plugs their storage in here.
import type { GameChoice } from "../../generated/messages";

export interface OwnLists {
  /** A choice with what its list's description adds to it. Rejects a list that is not here. */
  complete(choice?: GameChoice): Promise<GameChoice | undefined>;
  /** The content of a file that Python asks for, if it is one of these lists. */
  file(name: string): Promise<ArrayBuffer> | undefined;
}

export const ownLists: OwnLists = { complete: async (choice) => choice, file: () => undefined };
