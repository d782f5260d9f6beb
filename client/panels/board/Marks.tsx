import type { VNode } from "preact";
import type { Icon as IconName } from "../../../shared/engine/values.ts";
import type { Tool } from "../../board/contract.ts";
import { isGm } from "../../net/state.ts";
import { Icon } from "../kit/Icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { heldTool, pickUp } from "../kit/pointer.ts";
import { openDrawer } from "../kit/slots.tsx";
import { pingTool, pullTool, rulerTool } from "../play/pointing.ts";

const Freehand = lazy(async () => (await import("../lair/Freehand.tsx")).Freehand);

interface Marker {
  readonly tool: Tool;
  readonly name: string;
  readonly icon: IconName;
  readonly key: string;
  /** What to do once it is in hand. */
  readonly use: string;
}

const MARKERS: readonly Marker[] = [
  { tool: rulerTool, name: "Ruler", icon: "gi:measure-tape", key: "m", use: "Drag across the map to measure." },
  { tool: pingTool, name: "Ping", icon: "gi:radar-sweep", key: "p", use: "Pick a place to show it to everyone." },
  {
    tool: pullTool,
    name: "Pull everyone's view",
    icon: "gi:eye-target",
    key: "v",
    use: "Pick a place to move every view there.",
  },
];

export const markers = (): Marker[] => MARKERS.filter(({ tool }) => tool !== pullTool || isGm.value);

export function Marks(): VNode {
  const take = (tool: Tool): void => {
    pickUp(heldTool.value === tool ? null : tool);
    openDrawer.value = null;
  };
  return (
    <div class="stack">
      {markers().map(({ tool, name, icon, key }) => (
        <button
          key={key}
          type="button"
          class="board-marker"
          aria-pressed={heldTool.value === tool}
          onClick={() => take(tool)}
        >
          <Icon name={icon} />
          <span class="grow">{name}</span>
          <kbd>{key.toUpperCase()}</kbd>
        </button>
      ))}
      <Freehand />
    </div>
  );
}
