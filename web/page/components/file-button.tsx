import { useRef } from "preact/hooks";
import { Button } from "./fields";

interface Props {
  children: string;
  testId: string;
  kind?: "primary";
  accept?: string;
  multiple?: boolean;
  onChoose(...files: File[]): void;
}

/** A button that opens the file chooser. */
export function FileButton({ children, testId, kind, onChoose, ...allowed }: Props) {
  const input = useRef<HTMLInputElement>(null);
  function onChange({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = ""; // so that the same file can be chosen again
    if (files.length) onChoose(...files);
  }
  return (
    <>
      <Button kind={kind} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input ref={input} hidden type="file" data-testid={testId} onChange={onChange} {...allowed} />
    </>
  );
}
