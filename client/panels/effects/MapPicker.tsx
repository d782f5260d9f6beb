import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { ofScene } from "../../../shared/engine/collection.ts";
import type { Cell, SceneId } from "../../../shared/engine/values.ts";
import { type Geometry, geometryOf } from "../../../shared/map/geometry.ts";
import { ROCK, type Segment } from "../../../shared/map/model.ts";
import { wallsOf } from "../../../shared/map/terrain.ts";
import { creaturesIn, isInPlay } from "../../../shared/rules/creatures/condition.ts";
import { clamp } from "../../board/maths.ts";
import { view } from "../../net/state.ts";

const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function floorPath(geometry: Geometry): string {
  const { width, height } = geometry.map;
  return Array.from({ length: height }, (_, y) => {
    const row = Array.from({ length: width }, (_cell, x) => (geometry.floorAt(x, y) === ROCK ? " " : "f")).join("");
    return [...row.matchAll(/f+/g)]
      .map(({ 0: run, index }) => `M${index} ${y}h${run.length}v1h${-run.length}z`)
      .join("");
  }).join("");
}

const linesPath = (lines: readonly Segment[]): string => lines.map(([a, b, c, d]) => `M${a} ${b}L${c} ${d}`).join("");

interface Props {
  readonly scene: SceneId;
  readonly picked: readonly Cell[];
  onPick(cell: Cell): unknown;
}

/** A small plan of a map, to point at or walk over with the arrows. It works inside a dialog, and with no WebGL. */
export function MapPicker({ scene, picked, onPick }: Props): VNode {
  const now = view.value;
  const geometry = geometryOf(now, scene);
  const chunks = ofScene(now.terrain, scene);
  const [cursor, setCursor] = useState<Cell>(picked[0] ?? geometry?.map.entrance ?? { x: 0, y: 0 });
  const ground = useMemo(
    () => geometry && { floor: floorPath(geometry), walls: linesPath(chunks.flatMap(wallsOf)) },
    [geometry],
  );
  if (!geometry || !ground || chunks.length === 0)
    return <p class="muted effects-plan-note">Open that scene to pick a place on its map.</p>;
  const { width, height } = geometry.map;
  const onMap = ({ x, y }: Cell): Cell => ({ x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) });
  const pointedAt = ({ clientX, clientY, currentTarget }: MouseEvent): Cell => {
    const plan = (currentTarget as Element).querySelector("svg") as SVGSVGElement;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(plan.getScreenCTM()?.inverse());
    return onMap({ x: Math.floor(x), y: Math.floor(y) });
  };
  const steer = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    const stride = event.shiftKey ? 5 : 1;
    setCursor(onMap({ x: cursor.x + step.x * stride, y: cursor.y + step.y * stride }));
  };
  const doors = ofScene(now.portals, scene).filter(({ kind }) => kind !== "window");
  const present = creaturesIn(now, scene).filter(isInPlay);
  return (
    <button
      type="button"
      class="effects-plan"
      data-repeats
      aria-label="The map: the arrows move, and Enter picks"
      onKeyDown={steer}
      onPointerMove={(event) => setCursor(pointedAt(event))}
      onClick={(event) => onPick(event.detail === 0 ? cursor : pointedAt(event))}
    >
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <path class="floor" d={ground.floor} />
        <path class="walls" d={ground.walls} />
        <path class="doors" d={linesPath(doors.map(({ line }) => line))} />
        {ofScene(now.lights, scene).map(({ id, x, y }) => (
          <circle key={id} class="light" cx={x} cy={y} r={0.25} />
        ))}
        {present.map(({ id, x, y, side }) => (
          <circle key={id} class="token" data-side={side} cx={x + 0.5} cy={y + 0.5} r={0.4} />
        ))}
        <polyline class="picked" points={picked.map(({ x, y }) => `${x + 0.5},${y + 0.5}`).join(" ")} />
        {picked.map(({ x, y }) => (
          <circle key={`${x} ${y}`} class="picked" cx={x + 0.5} cy={y + 0.5} r={1} />
        ))}
        <rect class="cursor" {...cursor} width={1} height={1} />
      </svg>
    </button>
  );
}
