import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Cell, CreatureId, Icon as IconName } from "../../../shared/engine/values.ts";
import { cellAt, cellDistance, centreOf, plus } from "../../../shared/map/cells.ts";
import type { Geometry } from "../../../shared/map/geometry.ts";
import { geometryOf } from "../../../shared/map/geometry.ts";
import type { LairMap, Portal, Segment } from "../../../shared/map/model.ts";
import { FEET_PER_CELL, PORTAL_KINDS } from "../../../shared/map/model.ts";
import { edgeBetween } from "../../../shared/map/outline.ts";
import { distanceTo, middleOf, pointAlong } from "../../../shared/map/segments.ts";
import { byName, creaturesIn } from "../../../shared/rules/creatures/condition.ts";
import { portalAt } from "../../../shared/rules/lair/doors.ts";
import { wallAt } from "../../../shared/rules/lair/erasing.ts";
import { view } from "../../net/state.ts";
import { Line, Part } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Select } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";
import { actor } from "../play/actor.ts";
import { bearingOf } from "../play/bearing.ts";
import { doorMenu } from "./door-tool.tsx";
import { PORTAL_NAMES, portalInWords } from "./tools.ts";

const DOORS_AT_A_TIME = 6;
/** How far a wall is looked for, in cells. */
const LONGEST_LOOK = 30;
const WAYS = { north: { x: 0, y: -1 }, east: { x: 1, y: 0 }, south: { x: 0, y: 1 }, west: { x: -1, y: 0 } };
const PORTAL_ICONS: Record<Portal["kind"], IconName> = {
  door: "gi:wooden-door",
  window: "gi:window-bars",
  secret: "gi:secret-door",
};

interface Props {
  readonly map: LairMap;
  readonly from: Cell;
}

function Doors({ map, from }: Props): VNode {
  const [most, setMost] = useState(DOORS_AT_A_TIME);
  const { x, y } = centreOf(from);
  const portals = Object.values(view.value.portals)
    .filter(({ scene }) => scene === map.id)
    .sort((a, b) => distanceTo(a.line, x, y) - distanceTo(b.line, x, y) || a.id.localeCompare(b.id));
  return (
    <Part title="Doors and windows">
      {portals.length === 0 && <p class="muted">This map has none.</p>}
      {portals.slice(0, most).map((portal) => {
        const open = ({ currentTarget }: MouseEvent): void => {
          const { right, top } = (currentTarget as HTMLElement).getBoundingClientRect();
          doorMenu.value = { portal: portal.id, creature: null, at: { x: right, y: top } };
        };
        return (
          <button key={portal.id} type="button" class="lair-listed" onClick={open}>
            <Icon name={PORTAL_ICONS[portal.kind]} />
            <span class="grow">{portalInWords(portal)}</span>{" "}
            <span class="muted">{bearingOf(from, cellPast(portal.line, from))}</span>
          </button>
        );
      })}
      {portals.length > most && (
        <button type="button" class="quiet small" onClick={() => setMost(most + DOORS_AT_A_TIME * 3)}>
          {portals.length - most} further off
        </button>
      )}
    </Part>
  );
}

/** The cell on the far side of a line, so that one along the side of `from` has a direction too. */
function cellPast(line: Segment, from: Cell): Cell {
  const [middle, { x, y }] = [middleOf(line), centreOf(from)];
  return cellAt({ x: middle.x + Math.sign(middle.x - x) / 100, y: middle.y + Math.sign(middle.y - y) / 100 });
}

/** The first piece of wall in a straight line, unless a door or a window comes before it. */
function wallAhead({ map, from }: Props, way: Cell): Segment | undefined {
  const geometry = geometryOf(view.value, map.id) as Geometry;
  for (let cells = 0; cells <= LONGEST_LOOK; cells += 0.25) {
    const at = plus(centreOf(from), { x: way.x * cells, y: way.y * cells });
    if (at.x < 0 || at.y < 0 || at.x > map.width || at.y > map.height || portalAt(view.value, map.id, at, 0.15)) return;
    const piece = wallAt(geometry, at, 0.15);
    if (piece) return piece;
  }
}

function Wall({ map: { id: scene }, from, line, wind }: Props & { line: Segment; wind: string }): VNode {
  return (
    <details name="lair-wall">
      <summary class="button lair-listed">
        <Icon name="gi:stone-wall" />
        <span class="grow">Wall</span>{" "}
        <span class="muted">
          {cellDistance(from, cellPast(line, from)) * FEET_PER_CELL} ft {wind}
        </span>
      </summary>
      <div class="row wrap lair-extent">
        {PORTAL_KINDS.map((kind) => (
          <Act key={kind} class="small" intent={{ type: "cutPortal", scene, line, kind }}>
            Cut a {PORTAL_NAMES[kind].toLowerCase()}
          </Act>
        ))}
        <Act class="small danger" intent={{ type: "eraseAt", scene, at: middleOf(line) }}>
          Knock it down
        </Act>
      </div>
    </details>
  );
}

function Walls(props: Props): VNode {
  const { map, from } = props;
  return (
    <Part title="Walls">
      {Object.entries(WAYS).map(([wind, way]) => {
        const line = wallAhead(props, way);
        return line && <Wall key={wind} {...props} line={line} wind={wind} />;
      })}
      <fieldset class="row wrap">
        <legend>Build a wall close by, to the</legend>
        {Object.entries(WAYS).map(([wind, way]) => {
          const edge = edgeBetween(from, plus(from, way));
          return (
            <Act
              key={wind}
              class="small"
              intent={{ type: "buildWall", scene: map.id, from: pointAlong(edge, 0), to: pointAlong(edge, 1) }}
            >
              {wind}
            </Act>
          );
        })}
      </fieldset>
    </Part>
  );
}

/** The doors and walls around one creature, for a GM who has no pointer or no board. */
export function Survey({ map }: { map: LairMap }): VNode {
  const [chosen, choose] = useState<CreatureId | null>(null);
  const present = creaturesIn(view.value, map.id).toSorted(byName);
  const eye =
    present.find(({ id }) => id === (chosen ?? actor.value?.id)) ??
    present.find(({ side }) => side === "cult") ??
    present[0];
  const from = eye ?? map.entrance;
  return (
    <div class="stack">
      <Line label="As seen from">
        {eye ? (
          <Select
            label="As seen from"
            value={eye.id}
            options={present.map(({ id, name }) => [id, name])}
            onChange={choose}
          />
        ) : (
          "the entrance"
        )}
      </Line>
      <Doors map={map} from={from} />
      <Walls map={map} from={from} />
    </div>
  );
}
