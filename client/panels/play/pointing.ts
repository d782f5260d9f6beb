import { computed, signal } from "@preact/signals";
import { MAX_MAP_CELLS, type SeatId } from "../../../shared/engine/values.ts";
import { cellAt, cellDistance, centreOf, sameCell } from "../../../shared/map/cells.ts";
import { FEET_PER_CELL, type Point } from "../../../shared/map/model.ts";
import type { Signalled } from "../../../shared/protocol/messages.ts";
import type { Pointer, Shape, Tool } from "../../board/contract.ts";
import { clamp } from "../../board/maths.ts";
import { me, scene, table, view } from "../../net/state.ts";
import { board, pickUp, shapes } from "../kit/pointer.ts";

/** Someone else's ruler goes by itself after this long, since its end may never be heard of. */
const RULER_MS = 5000;
const RULER_GAP_MS = 120;

type Ruler = Signalled & { type: "ruler" };
const rulers = signal<Readonly<Record<SeatId, Ruler>>>({});

function rulerShape(points: readonly Point[], name?: string): Shape {
  const cells = points.map(cellAt);
  const steps = cells.reduce((sum, cell, i) => sum + cellDistance(cells[i - 1] ?? cell, cell), 0);
  const feet = `${steps * FEET_PER_CELL} ft`;
  return { kind: "line", points, label: name ? `${name}: ${feet}` : feet, tone: name ? "plain" : "you" };
}

export const rulersOfOthers = computed(() =>
  Object.values(rulers.value)
    .filter((ruler) => ruler.scene === scene.value)
    .map(({ points, name }) => rulerShape(points, name)),
);

export function hear(signalled: Signalled): void {
  if (signalled.type === "ruler") {
    rulers.value = { ...rulers.value, [signalled.seat]: signalled };
    setTimeout(() => {
      rulers.value = Object.fromEntries(Object.entries(rulers.value).filter(([, ruler]) => ruler !== signalled));
    }, RULER_MS);
  } else if (signalled.scene === scene.value) {
    if (signalled.type === "pull") board.value?.focus(signalled.at);
    board.value?.ping(signalled.at, signalled.name);
  }
}

/** Shows everyone in the scene a place. A "pull" also moves their view there. */
export function pointOut(type: "ping" | "pull", { x, y }: Point): void {
  const { seat } = me.value;
  if (!scene.value || !seat) return;
  const at = { x: clamp(x, 0, MAX_MAP_CELLS), y: clamp(y, 0, MAX_MAP_CELLS) };
  table.value.signal({ type, scene: scene.value, at });
  board.value?.ping(at, view.value.seats[seat]?.name ?? "");
}

const pointingTool = (type: "ping" | "pull"): Tool => ({
  click({ point }) {
    pointOut(type, point);
    pickUp(null);
  },
});
export const pingTool = pointingTool("ping");
export const pullTool = pointingTool("pull");

let unsent: readonly Point[] | null = null;

/** Only the latest is sent, a few times a second, so that a fast hand stays inside the server's rate limit. */
function share(points: readonly Point[]): void {
  const waiting = unsent !== null;
  unsent = points;
  if (waiting) return;
  setTimeout(() => {
    if (scene.value && unsent) table.value.signal({ type: "ruler", scene: scene.value, points: unsent });
    unsent = null;
  }, RULER_GAP_MS);
}

export const rulerTool: Tool = {
  drag(start) {
    const from = cellAt(start.point);
    let last = from;
    const move = ({ point }: Pointer): void => {
      if (sameCell(last, cellAt(point))) return;
      last = cellAt(point);
      const points = [from, last].map(centreOf);
      shapes.value = [rulerShape(points)];
      share(points);
    };
    const cancel = (): void => {
      shapes.value = [];
      share([]);
    };
    return { move, drop: move, cancel };
  },
};
