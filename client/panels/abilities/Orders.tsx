import type { VNode } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { reachFrom } from "../../../shared/map/paths.ts";
import { areFoes, isAble } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { ORDERS, type Order } from "../../../shared/rules/effects/effect.ts";
import { orderOf } from "../../../shared/rules/pack/orders.ts";
import { nearestTo, othersAbout } from "../../../shared/rules/pack/senses.ts";
import { choosesForItself } from "../../../shared/rules/rolls/roll.ts";
import { isGm, send, view } from "../../net/state.ts";
import { orderParts } from "../../words/effect-parts.ts";
import { Sentence } from "../effects/Sentence.tsx";
import { Act } from "../kit/Act.tsx";

const NAMES: Record<Order["kind"], string> = {
  ...{ hold: "Hold", guard: "Guard", hunt: "Hunt" },
  ...{ patrol: "Patrol", flee: "Flee", wait: "Lurk" },
};

/** In steps. */
const FIRST_BEAT = 6;

/** The likeliest order of a kind, so that one click gives it. Its sentence then changes whom and where. */
function likeliest(creature: Creature, kind: Order["kind"]): Order {
  const now = view.value;
  const others = othersAbout(now, creature).sort(nearestTo(creature));
  const fellows = others.filter(({ side }) => side === creature.side).sort((a, b) => b.maxEndurance - a.maxEndurance);
  const named = kind === "guard" ? fellows[0] : kind === "hunt" ? others.find((it) => areFoes(creature, it)) : null;
  const far = kind === "patrol" && reachFrom(now, creature.scene, creature, { maxSteps: FIRST_BEAT }).at(-1);
  const isNamed = kind === "guard" || kind === "hunt";
  return { kind, creature: (isNamed && (named ?? others[0])?.id) || null, cells: far ? [{ x: far.x, y: far.y }] : [] };
}

/** E7, in a creature's menu. */
export function Orders({ creature: id }: { creature: CreatureId }): VNode | null {
  const now = view.value;
  const creature = now.creatures[id];
  if (!isGm.value || !creature?.scene || !isAble(creature)) return null;
  if (creature.nature === "jailer" || choosesForItself(now, id)) return null;
  const standing = orderOf(now, creature);
  const given = standing && { kind: standing.kind, creature: standing.creature, cells: standing.cells };
  const intentFor = (order: Order | null) => ({ type: "setOrder" as const, creatures: [id], order });
  const details = given ? orderParts(given, { view: now, scene: creature.scene }).slice(1).filter(Boolean) : [];
  return (
    <>
      <fieldset class="abilities-orders">
        <legend class="muted">Order, for its suggested turns</legend>
        {ORDERS.filter((kind) => kind !== "patrol" || (creature.scene as string) in now.maps).map((kind) => (
          <Act
            key={kind}
            class="small"
            pressed={given?.kind === kind}
            intent={intentFor(given?.kind === kind ? null : likeliest(creature, kind))}
          >
            {NAMES[kind]}
          </Act>
        ))}
      </fieldset>
      {given && details.length > 0 && (
        <Sentence parts={[NAMES[given.kind], ...details]} onChange={(order) => send(intentFor(order))} />
      )}
    </>
  );
}
