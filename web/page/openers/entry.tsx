// The game and the word that Openers is asked about.
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../generated/messages";
import { Button, Check, Entries, Refused, TextField } from "../components/fields";
import { OpenerPlaces } from "../components/places";
import { GameSettings } from "../games/picker";
import { form } from "./form";

export function Toolbar() {
  const { choice, live } = form.value;
  return (
    <div class="toolbar">
      <GameSettings
        oneBoard
        choice={choice}
        onChange={(choice) => form.update({ choice })}
        inForce={[live && "searched live"]}
      >
        <Check
          label="Ignore the precomputed figures, and search live"
          value={live}
          onChange={(live) => form.update({ live })}
        />
      </GameSettings>
      <OpenerPlaces shown="openers" />
    </div>
  );
}

export function OpenerField({ action, refusal }: { action: string; refusal?: Refusal }) {
  const { opener = "" } = form.value;
  const [typed, setTyped] = useState(opener);
  useEffect(() => setTyped(opener), [opener]);
  const enter = () => form.update({ opener: typed.trim() });
  return (
    <Refused.Provider value={typed.trim() === opener ? refusal : undefined}>
      <Entries class="opener-field" onEnter={enter}>
        <TextField
          label="Your starting word"
          name={refusal?.field}
          value={typed}
          onChange={(word = "") => setTyped(word)}
        />
        <Button kind="primary" onClick={enter}>
          {action}
        </Button>
      </Entries>
    </Refused.Provider>
  );
}
