import type { View } from "../../engine/game.ts";
import type { Cell } from "../../engine/values.ts";
import { hasRunUp, whyUnready } from "../abilities/readiness.ts";
import type { Ability } from "../abilities/records.ts";
import { abilitiesOf, isAction } from "../abilities/repertoire.ts";
import { bestUse, HIT_CHANCE } from "../abilities/worth.ts";
import { whyNotHandled } from "../combat/bodies.ts";
import { approach } from "../combat/reach.ts";
import { areFoes, creaturesIn, isHelpless } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { armsOf } from "../creatures/weapons.ts";
import { aimOf } from "../effects/area.ts";
import { advance, hasAction, isAffordable, type Move } from "./moves.ts";
import { distanceToNearest, nearestTo, noticed } from "./senses.ts";
import { tunnelFor } from "./tunnels.ts";

/** Those of a creature's abilities that are Actions which it could take now. */
export const readyActions = (view: View, actor: Creature): Ability[] =>
  abilitiesOf(view, actor).filter(
    (it) => isAction(it) && hasAction(view, actor, it.moment as "major" | "minor") && !whyUnready(view, actor, it),
  );

type Rated = Move & { readonly worth: number };

function dragOff(view: View, actor: Creature, ability: Ability): Rated | null {
  const fallen = creaturesIn(view, actor.scene).filter(
    (it) => isHelpless(it) && areFoes(actor, it) && !whyNotHandled(view, actor, it, "lift"),
  );
  const [prey] = noticed(view, actor, fallen).sort(nearestTo(actor));
  const steps = prey && approach(view, actor, prey);
  if (!prey || !steps || !isAffordable(view, actor, steps)) return null;
  const aim = aimOf({ ...actor, ...steps.at(-1) }, prey);
  return { actor, steps, deed: { kind: "ability", ability, aim, target: prey }, worth: 1 };
}

/** The best use at the end of one of some walks. Of equals, the first. */
function rate(
  view: View,
  actor: Creature,
  ability: Ability,
  walks: readonly (readonly Cell[])[],
  foes: readonly Creature[],
): Rated | null {
  if (ability.drags) return dragOff(view, actor, ability);
  let best: Rated | null = null;
  for (const steps of walks.filter((it) => hasRunUp(view, actor, ability, it))) {
    const use = bestUse(view, { ...actor, ...steps.at(-1) }, ability, foes);
    if (!use || (best && use.worth <= best.worth)) continue;
    const target = (use.aim.target !== actor.id && use.aim.target && view.creatures[use.aim.target]) || null;
    best = { actor, steps, deed: { kind: "ability", ability, aim: use.aim, target }, worth: use.worth };
  }
  return best;
}

const withoutWorth = ({ actor, steps, deed }: Rated): Move => ({ actor, steps, deed });

/** The target of the plain move comes first, so that a temper or an order also chooses for an ability. */
const aimsOf = ({ deed }: Move, foes: readonly Creature[]): readonly Creature[] =>
  deed.kind === "attack" ? [deed.target, ...foes.filter(({ id }) => id !== deed.target.id)] : foes;

/** An ability in place of a `plain` move, from either end of its walk, where that gains at least as much. */
export function betterThan(view: View, plain: Move, foes: readonly Creature[], mayStray: boolean): Move | null {
  const { actor, steps, deed } = plain;
  if (deed.kind === "open" || (deed.kind === "attack" ? deed.subdue : actor.hidden)) return null;
  const walks = steps.length > 0 && mayStray ? [steps, []] : [steps];
  const plainWorth = deed.kind === "attack" ? HIT_CHANCE * (armsOf(actor)[deed.weapon]?.damage ?? 0) : 0;
  const isFree = (): boolean => mayStray && distanceToNearest(actor, foes) > 1 && tunnelFor(view, actor) !== null;
  const [best] = readyActions(view, actor)
    .flatMap((it) => {
      const rated = (!it.drags || isFree()) && rate(view, actor, it, walks, aimsOf(plain, foes));
      if (!rated || rated.worth <= 0) return [];
      // A Minor Action costs the turn nothing, so it goes first.
      return it.moment === "minor" ? { ...rated, worth: Infinity } : rated.worth >= plainWorth ? rated : [];
    })
    .sort((a, b) => b.worth - a.worth || 0);
  return best ? withoutWorth(best) : null;
}

/** The ability that the GM has picked, used as well as it can be. Null if it would catch nobody. */
export function picked(view: View, plain: Move, foes: readonly Creature[], id: string): Move | null {
  const { actor } = plain;
  const ability = readyActions(view, actor).find((it) => it.id === id);
  if (!ability) return null;
  const closing = (foes[0] && advance(view, actor, foes[0])?.steps) || [];
  const rated = rate(view, actor, ability, [plain.steps, [], closing], aimsOf(plain, foes));
  return rated && withoutWorth(rated);
}
