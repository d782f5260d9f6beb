import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Cell } from "../../../shared/engine/values.ts";
import { cellAt, cellDistance } from "../../../shared/map/cells.ts";
import { wayFor } from "../../../shared/rules/combat/movement.ts";
import { areFoes, creaturesIn, isAble } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { armsOf } from "../../../shared/rules/creatures/weapons.ts";
import { thrownRollOf } from "../../../shared/rules/rolls/roll.ts";
import { view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Heading } from "../kit/Dialog.tsx";
import { useKey } from "../kit/keys.ts";
import { heldTool } from "../kit/pointer.ts";
import { Facets } from "../rolls/Facets.tsx";
import { actor, card, type Deed, facet } from "./actor.ts";
import { HANDLING_NAMES, turnKeyOf } from "./aim.ts";
import { bearingOf } from "./bearing.ts";
import { More } from "./More.tsx";
import { Targets } from "./Targets.tsx";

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
function nextFreeCell(creature: Creature, x: number, y: number): Cell {
  const { canPass, canStop } = wayFor(view.value, creature);
  let to = { x: creature.x + x, y: creature.y + y };
  while (canPass(to) && !canStop(to)) to = { x: to.x + x, y: to.y + y };
  return cellAt(to);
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

function StepPad({ creature }: { creature: Creature }): VNode {
  return (
    <div class="row">
      <div class="combat-pad">
        {STEPS.map(([x, y, arrow, name, key]) => {
          const to = nextFreeCell(creature, x, y);
          return (
            <Act
              key={key}
              label={`Step ${name}`}
              hotkey={key}
              intent={{ type: "walk", creature: creature.id, to, turn: turnKeyOf(creature) }}
            >
              {arrow}
            </Act>
          );
        })}
      </div>
      <div class="stack combat-pad-help">
        <Whereabouts creature={creature} />
        <p class="muted for-keys">Arrow keys take a step; Home, End and the Page keys a diagonal one.</p>
      </div>
    </div>
  );
}

function titleOf(creature: Creature, deed: Deed): string {
  if (deed.kind === "handle") return `${HANDLING_NAMES[deed.how]}: whom?`;
  return `${deed.subdue ? "Subdue" : "Attack"} with ${armsOf(creature)[deed.weapon]?.name}`;
}

function shut(): void {
  card.value = null;
}

function OpenCard({ creature, open }: { creature: Creature; open: NonNullable<typeof card.value> }): VNode {
  const element = useRef<HTMLElement>(null);
  useKey("Escape", "Shut the card", shut);
  useEffect(() => {
    const first = element.current?.querySelector<HTMLElement>(":is(.combat-targets, .rolls-facets) button");
    (first ?? element.current)?.focus({ preventScroll: true });
  }, [open]);
  const isDeed = open.kind === "attack" || open.kind === "handle";
  const title = isDeed
    ? titleOf(creature, open)
    : { move: "Walk", influence: "Influence on the next roll", more: creature.name }[open.kind];
  return (
    <section ref={element} class="panel stack combat-card" aria-label={title} tabIndex={-1}>
      <Heading title={title} onClose={shut} />
      {isDeed && <Targets creature={creature} deed={open} />}
      {open.kind === "move" && <StepPad creature={creature} />}
      {open.kind === "more" && <More creature={creature} />}
      {open.kind === "influence" && (
        <>
          <p class="muted">
            Name the Facet that gives you +2. You can also wait: it is offered after the dice whenever it would change
            the result.
          </p>
          <Facets
            creature={creature.id}
            chosen={facet.value}
            onPick={(picked) => {
              facet.value = picked === facet.value ? null : picked;
              shut();
            }}
          />
        </>
      )}
    </section>
  );
}

export function Cards(): VNode | null {
  const creature = actor.value;
  if (!creature || !card.value || thrownRollOf(view.value, creature.id) || heldTool.value) return null;
  return <OpenCard creature={creature} open={card.value} />;
}
