import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { GameChoice } from "../../generated/messages";
import { Letters } from "../components/tiles";
import { useJob } from "../engine/use-job";
import { learntTilings, rulesKey, shapeOf } from "./shape";

/** Draws the words inside it by a game's letter rules. It asks Python about a player's own. */
export function Lettering({
  choice,
  children,
}: {
  choice: GameChoice;
  children: ComponentChildren;
}) {
  const { language, tiling, entry } = shapeOf(choice);
  const { letter_rules } = choice;
  const key = rulesKey(language, letter_rules);
  const isNew = letter_rules && !learntTilings.value[key];
  const { tiled } = useJob(
    isNew ? { job: "tiles", choice: { language, letter_rules } } : null,
  ).current;
  const learnt = tiled?.tiling;
  useEffect(() => {
    if (learnt) learntTilings.value = { ...learntTilings.value, [key]: learnt };
  }, [learnt]);
  const look = entry?.look ?? "";
  return <Letters.Provider value={{ language, tiling, look }}>{children}</Letters.Provider>;
}
