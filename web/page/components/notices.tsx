import { dismiss, notices } from "../state/notices";
import { Button } from "./fields";
import { IconButton } from "./icons";

export function Notices() {
  return (
    <div role="status" class="notices">
      {notices.value.map(({ text, action }) => (
        <div key={text} class="note spread">
          <p>{text}</p>
          {action && <Button onClick={action.run}>{action.label}</Button>}
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(text)} />
        </div>
      ))}
    </div>
  );
}
