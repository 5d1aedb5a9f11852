import { useState } from "preact/hooks";
import { Button, Entries, WordsField } from "../components/fields";
import { same } from "../state/values";
import { tr, trc } from "../text/messages";
import { setExtraWords } from "./game";
import { choice } from "./state";

/** For an answer that the list lacks. What was added before stays in the field, to be corrected. */
export function AddWord() {
  const added = choice.value.extra_words ?? [];
  const [words, setWords] = useState(added);
  const add = () => setExtraWords(words);
  return (
    <Entries class="inline" onEnter={add}>
      <WordsField label={tr("A word that the list lacks")} value={words} onChange={setWords} />
      <Button disabled={same(words, added)} onClick={add}>
        {trc("a button: add this word to the list", "Add it")}
      </Button>
    </Entries>
  );
}
