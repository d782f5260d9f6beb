import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { MAX_DRAWING_POINTS, type Point } from "../../../shared/map/model.ts";
import type { Tool } from "../../board/contract.ts";
import { isGm } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";
import { heldTool, pickUp } from "../kit/pointer.ts";
import { openDrawer } from "../kit/slots.tsx";
import { Swatches } from "./Options.tsx";
import { commit, mapOnScreen, show, snapped, toolOf } from "./strokes.ts";
import type { Implement } from "./toolbox.ts";

const INKS = { Chalk: "#ebe3d0", Amber: "#f2b257", Blood: "#cf4f47", Verdigris: "#5fcfae", Sky: "#8db4dc" };
const ink = signal(INKS.Chalk);

/** A long line keeps its whole course and loses detail. */
function thinned(points: readonly Point[]): Point[] {
  const every = Math.ceil(points.length / (MAX_DRAWING_POINTS - 1));
  return points.filter((_, index) => index % every === 0 || index === points.length - 1);
}

const pen = toolOf({
  stroke(map, trail, now) {
    const points = thinned(trail.map(({ point }) => snapped(map, point, 50)));
    show(now, [{ kind: "line", points, tone: "plain" }]);
    return points.length > 1 ? { type: "drawLine", scene: map.id, color: ink.value, points } : null;
  },
  click: () => show(null),
});

const rubber = toolOf({
  click: (map, { point }) => void commit({ type: "rubOut", scene: map.id, at: snapped(map, point, 50) }),
});

export const PENS: readonly Implement[] = [
  { name: "Draw", icon: "gi:pencil", help: "Drag to draw for everyone in the scene.", tool: pen },
  { name: "Rub out", icon: "gi:broom", help: "Click a line to rub it out.", tool: rubber },
];

function take(tool: Tool): void {
  pickUp(heldTool.value === tool ? null : tool);
  openDrawer.value = null;
}

export function Freehand(): VNode | null {
  const map = mapOnScreen();
  if (!map) return null;
  return (
    <>
      <h3>Draw on the map</h3>
      <Swatches of={INKS} into={ink} />
      <div class="row wrap">
        {PENS.map(({ name, icon, tool }) => (
          <button key={name} type="button" aria-pressed={heldTool.value === tool} onClick={() => take(tool)}>
            <Icon name={icon} />
            {name}
          </button>
        ))}
        <Act class="quiet" intent={{ type: "rubOut", scene: map.id }}>
          {isGm.value ? "Wipe all" : "Wipe mine"}
        </Act>
      </div>
    </>
  );
}
