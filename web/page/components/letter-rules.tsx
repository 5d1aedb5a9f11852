import { LANGUAGES } from "../../generated/catalogue";
import { lookUp } from "../state/values";
import { tr, trc } from "../text/messages";
import { Select, TextField } from "./fields";

const NAMES = Object.fromEntries(Object.entries(LANGUAGES).map(([code, { name }]) => [code, name]));

interface Props {
  language: string;
  rules?: string;
  onChange(language: string, rules?: string): void;
}

export function LetterRules({ language, rules, onChange }: Props) {
  return (
    <>
      <Select
        label={tr("Letter rules")}
        name="language"
        value={language}
        options={{ ...NAMES, [language]: lookUp(NAMES, language) ?? language }}
        onChange={(language) => onChange(language, rules)}
      />
      <TextField
        label={trc("to a language's letter rules", "Exceptions")}
        name="letter_rules"
        placeholder="ñ=n, ß=ss, ij"
        value={rules}
        onChange={(rules) => onChange(language, rules)}
      />
    </>
  );
}
