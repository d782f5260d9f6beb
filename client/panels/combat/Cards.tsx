import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { armsOf } from "../../../shared/rules/creatures/weapons.ts";
import { thrownRollOf } from "../../../shared/rules/rolls/roll.ts";
import { view } from "../../net/state.ts";
import { Heading } from "../kit/Dialog.tsx";
import { useKey } from "../kit/keys.ts";
import { heldTool } from "../kit/pointer.ts";
import { actor, card, type Deed, facet } from "../play/actor.ts";
import { attackVerb, HANDLING_NAMES } from "../play/aim.ts";
import { Facets } from "../rolls/Facets.tsx";
import { More } from "./More.tsx";
import { StepPad } from "./StepPad.tsx";
import { Targets } from "./Targets.tsx";

function titleOf(creature: Creature, deed: Deed): string {
  if (deed.kind === "handle") return `${HANDLING_NAMES[deed.how]}: whom?`;
  if (deed.shove) return "Shove: whom?";
  return `${attackVerb(deed)} with ${armsOf(creature)[deed.weapon]?.name}`;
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
    : { move: "Walk", influence: "Influence on the next roll", more: `What else ${creature.name} can do` }[open.kind];
  return (
    <section
      ref={element}
      class="panel stack combat-card"
      aria-label={title}
      aria-describedby={open.kind === "move" ? "combat-pad-keys" : undefined}
      tabIndex={-1}
    >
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
