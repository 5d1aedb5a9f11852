// Changing, merging and deleting names, and saying which is the player's own.
import { useState } from "preact/hooks";
import { type Closable, Dialog } from "../components/dialog";
import { Button, Entries, Select, TextField } from "../components/fields";
import { counted } from "../text/format";
import { isolated, tidyName } from "../text/names";
import { chooseMe, forget, myName, names, rename } from "./players";
import { players } from "./results";

const asOptions = (some: string[]) => Object.fromEntries(some.map((name) => [name, name]));

export function WhoAmI({ onChosen }: { onChosen?(): void }) {
  const { me } = names.value;
  const friends = [...players.value.keys()].filter((name) => name !== myName());
  return (
    <Select
      label="Which name is yours?"
      value={me}
      options={{ "": "None of them", ...asOptions(me ? [me, ...friends] : friends) }}
      onChange={(name) => chooseMe(name).then(onChosen)}
    />
  );
}

/** It closes at each change, so that the offer of Undo is in reach. */
export function NamesDialog({ onClose }: Closable) {
  const all = [...players.value.keys()];
  const [chosen, setChosen] = useState(all.find((name) => name !== myName()) ?? "");
  const [typed, setTyped] = useState("");
  const name = tidyName(typed);
  const change = (making: Promise<unknown>) => making.then(onClose);
  const save = () => name && name !== chosen && change(rename(chosen, name));
  const labels = all.map((each) => [
    each,
    `${isolated(each)} (${counted(players.value.get(each) ?? 0, "result")})`,
  ]);
  return (
    <Dialog title="Names" onClose={onClose}>
      <WhoAmI onChosen={onClose} />
      <div class="card stack">
        <Select
          label="Player"
          value={chosen}
          options={Object.fromEntries(labels)}
          onChange={setChosen}
        />
        <Entries class="field-and-button" onEnter={save}>
          <TextField label="New name" value={typed} onChange={setTyped} />
          <Button disabled={!name || name === chosen} onClick={save}>
            {all.includes(name) && name !== chosen ? "Merge" : "Rename"}
          </Button>
        </Entries>
        <Select
          label="Or merge with"
          value=""
          options={{ "": "Nobody", ...asOptions(all.filter((other) => other !== chosen)) }}
          onChange={(other) => change(rename(chosen, other))}
        />
        {(chosen !== myName() || names.value.me) && (
          <Button onClick={() => change(forget(chosen))}>
            {chosen === myName() ? "Delete my results from chats" : "Delete this player"}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
