import { shows } from "../../shell/page";
import { OpenButton } from "./own/OpenButton";

export function Toolbar() {
  return (
    <div class="toolbar">
      <div class="transport">{shows("open") && <OpenButton />}</div>
    </div>
  );
}
