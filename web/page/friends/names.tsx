// Changing, merging and deleting names, and saying which is the player's own.
import { useState } from "preact/hooks";
import { type Closable, Dialog } from "../components/dialog";
import { Button, Entries, Select, TextField } from "../components/fields";
import { nameInText, shownName, storedName } from "../records/names";
import { tr, trc, trn } from "../text/messages";
import { chooseMe, forget, myName, names, rename } from "./players";
import { players } from "./results";

const asOptions = (some: string[]) =>
  Object.fromEntries(some.map((name) => [name, shownName(name)]));

export function WhoAmI({ onChosen }: { onChosen?(): void }) {
  const { me } = names.value;
  const friends = [...players.value.keys()].filter((name) => name !== myName());
  return (
    <Select
      label={tr("Which name is yours?")}
      value={me}
      options={{
        "": trc("of these names", "None of them"),
        ...asOptions(me ? [me, ...friends] : friends),
      }}
      onChange={(name) => chooseMe(name).then(onChosen)}
    />
  );
}

/** It closes at each change, so that the offer of Undo is in reach. */
export function NamesDialog({ onClose }: Closable) {
  const all = [...players.value.keys()];
  const [chosen, setChosen] = useState(all.find((name) => name !== myName()) ?? "");
  const [typed, setTyped] = useState("");
  const name = storedName(typed, all);
  const change = (making: Promise<unknown>) => making.then(onClose);
  const save = () => name && name !== chosen && change(rename(chosen, name));
  const labels = all.map((each) => [
    each,
    `${nameInText(each)} (${trn("{count} result", "{count} results", players.value.get(each) ?? 0)})`,
  ]);
  return (
    <Dialog title={tr("Names")} onClose={onClose}>
      <WhoAmI onChosen={onClose} />
      <div class="card stack">
        <Select
          label={tr("Player")}
          value={chosen}
          options={Object.fromEntries(labels)}
          onChange={setChosen}
        />
        <Entries class="field-and-button" onEnter={save}>
          <TextField label={tr("New name")} value={typed} onChange={setTyped} />
          <Button disabled={!name || name === chosen} onClick={save}>
            {all.includes(name) && name !== chosen
              ? trc("a button: make two players one", "Merge")
              : tr("Rename")}
          </Button>
        </Entries>
        <Select
          label={tr("Or merge with")}
          value=""
          options={{ "": tr("Nobody"), ...asOptions(all.filter((other) => other !== chosen)) }}
          onChange={(other) => change(rename(chosen, other))}
        />
        {(chosen !== myName() || names.value.me) && (
          <Button onClick={() => change(forget(chosen))}>
            {chosen === myName() ? tr("Delete my results from chats") : tr("Delete this player")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
