import type { VNode } from "preact";
import type { View } from "../../../shared/engine/game.ts";
import type { Cell, CreatureId } from "../../../shared/engine/values.ts";
import type { IntentOf } from "../../../shared/game.ts";
import { cellAt, cellDistance, plus } from "../../../shared/map/cells.ts";
import { wayFor } from "../../../shared/rules/combat/movement.ts";
import { areFoes, creaturesIn, isAble } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { foresight, me, send, view, whyNot } from "../../net/state.ts";
import { listed } from "../../words/line.ts";
import { useKey } from "../kit/keys.ts";
import { turnKeyOf } from "../play/aim.ts";
import { bearingOf } from "../play/bearing.ts";
import { groundAlong } from "../play/footing.ts";

const STEPS = [
  [-1, -1, "↖", "north-west", "Home"],
  [0, -1, "↑", "north", "ArrowUp"],
  [1, -1, "↗", "north-east", "PageUp"],
  [-1, 0, "←", "west", "ArrowLeft"],
  [1, 0, "→", "east", "ArrowRight"],
  [-1, 1, "↙", "south-west", "End"],
  [0, 1, "↓", "south", "ArrowDown"],
  [1, 1, "↘", "south-east", "PageDown"],
] as const;

/** A step towards a friend goes on past them, since nobody may stop on another's cell. */
function cellsOfStep(known: View, creature: Creature, x: number, y: number): Cell[] {
  const { canPass, canStop } = wayFor(known, creature);
  const cells: Cell[] = [];
  for (let to = plus(creature, { x, y }); ; to = plus(to, { x, y })) {
    cells.push(cellAt(to));
    if (!canPass(to) || canStop(to)) return cells;
  }
}

/** Changes with each step, so that walking can be followed without seeing the map. */
function Whereabouts({ creature }: { creature: Creature }): VNode {
  const feet = view.value.combatants[creature.id]?.feet;
  const [foe] = creaturesIn(view.value, creature.scene)
    .filter((it) => isAble(it) && areFoes(creature, it))
    .sort((a, b) => cellDistance(creature, a) - cellDistance(creature, b));
  return (
    <p role="status">
      {feet !== undefined && `${feet} ft left. `}
      {foe ? `${foe.name} is ${bearingOf(creature, foe)}.` : "No foe is in sight."}
      <span class="for-readers">
        {" "}
        Column {creature.x + 1}, row {creature.y + 1}.
      </span>
    </p>
  );
}

type Way = (typeof STEPS)[number];

/** A key that is held down must not go on walking for long after it is let go. */
const MOST_WAITING = 4;
let waiting = 0;

function stepOf(creature: Creature, [x, y]: Way, known = view.value): IntentOf<"walk"> {
  const path = cellsOfStep(known, creature, x, y);
  return { type: "walk", creature: creature.id, to: path.at(-1) as Cell, path, turn: turnKeyOf(creature) };
}

/** On a slow link the keys outrun the answers, so each step starts from where the last one should end. */
async function take(id: CreatureId, way: Way): Promise<void> {
  const ahead = foresight.ahead(view.value, me.value);
  const creature = ahead.creatures[id];
  if (!creature || waiting >= MOST_WAITING) return;
  waiting++;
  await send(stepOf(creature, way, ahead));
  waiting--;
}

function Step({ creature, way }: { creature: Creature; way: Way }): VNode {
  const [, , arrow, name, key] = way;
  const reason = whyNot(stepOf(creature, way));
  const press = (): Promise<void> => take(creature.id, way);
  useKey(key, `Step ${name}`, press);
  return (
    <button
      type="button"
      title={reason ?? undefined}
      aria-label={`Step ${name}`}
      aria-disabled={reason !== null}
      aria-keyshortcuts={key}
      onClick={press}
    >
      {arrow}
    </button>
  );
}

/** What the known ground would do to each step that can be taken. */
function GroundBeside({ creature }: { creature: Creature }): VNode {
  const ways = new Map<string, string[]>();
  for (const way of STEPS) {
    const step = stepOf(creature, way);
    const { notes } = groundAlong(creature, step.path ?? []);
    if (notes.length > 0 && whyNot(step) === null)
      for (const note of notes) ways.set(note, [...(ways.get(note) ?? []), way[3]]);
  }
  return (
    <div aria-live="polite" hidden={ways.size === 0}>
      {[...ways].map(([note, names]) => (
        <p key={note}>
          To the {listed(names)}: {note}
        </p>
      ))}
    </div>
  );
}

export function StepPad({ creature }: { creature: Creature }): VNode {
  return (
    <div class="row">
      <div class="combat-pad" data-repeats>
        {STEPS.map((way) => (
          <Step key={way} creature={creature} way={way} />
        ))}
      </div>
      <div class="stack combat-pad-help">
        <Whereabouts creature={creature} />
        <GroundBeside creature={creature} />
        <p id="combat-pad-keys" class="muted for-keys">
          Arrow keys take a step; Home, End and the Page keys a diagonal one.
        </p>
      </div>
    </div>
  );
}
