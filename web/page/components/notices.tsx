import { dismiss, notices } from "../state/notices";
import { trc } from "../text/messages";
import { Button } from "./fields";
import { IconButton } from "./icons";

export function Notices() {
  return (
    <div role="status" class="notices">
      {notices.value.map(({ text, action }) => (
        <div key={text} class="note spread">
          <p>{text}</p>
          {action && <Button onClick={action.run}>{action.label}</Button>}
          <IconButton
            icon="close"
            label={trc("a button that closes a notice", "Dismiss")}
            onClick={() => dismiss(text)}
          />
        </div>
      ))}
    </div>
  );
}
