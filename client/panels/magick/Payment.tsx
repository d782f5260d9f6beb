import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CreatureId } from "../../../shared/engine/values.ts";
import type { Intent, IntentOf } from "../../../shared/game.ts";
import { freeEssence } from "../../../shared/rules/magick/essence.ts";
import type { Material } from "../../../shared/rules/magick/records.ts";
import { ownShare, type Spell, spellDepravity } from "../../../shared/rules/magick/spell.ts";
import { CIRCLE_NAMES, circleOf, holdsEssence } from "../../../shared/rules/will/cast.ts";
import { totalWill, willOf } from "../../../shared/rules/will/pool.ts";
import { view } from "../../net/state.ts";
import { Line } from "../forms/Part.tsx";
import { Choice, Stepper } from "../kit/fields.tsx";
import { Chances, Fact, facetFor, Peril } from "./parts.tsx";

/** How a spell is to be paid for. */
interface Purse {
  readonly byWill: boolean;
  readonly knowledge: number;
  readonly material: Material | null;
}

export function usePurse(creature: CreatureId): [Purse, (change: Partial<Purse>) => void] {
  const { ruleset, stock } = view.value;
  const [purse, setPurse] = useState<Purse>({
    byWill: totalWill(willOf(view.value, creature)) > 0,
    knowledge: 0,
    material: null,
  });
  const required = stock.the.remains === 0 && stock.the.rare > 0 ? "rare" : "remains";
  const material = purse.material ?? (ruleset.the.magick.remainsRequired ? required : null);
  const byWill = purse.byWill && ruleset.the.will.enabled;
  return [{ ...purse, byWill, material }, (change) => setPurse({ ...purse, ...change })];
}

export function intentOf(
  spell: Omit<IntentOf<"castByWill">, "type"> & { creature: CreatureId },
  { byWill, knowledge, material }: Purse,
): Intent {
  if (byWill) return { type: "castByWill", ...spell, material };
  return { type: "castSpell", ...spell, material, knowledge, facet: facetFor(spell.creature) };
}

interface Props {
  readonly creature: CreatureId;
  readonly spell: Pick<Spell, "effect" | "strength" | "sustained">;
  readonly purse: Purse;
  onChange(change: Partial<Purse>): void;
}

function Bill({ creature, spell, purse, price }: Omit<Props, "onChange"> & { price: number }): VNode {
  const now = view.value;
  const knowledge = purse.byWill ? 0 : Math.min(purse.knowledge, price);
  const essence = purse.byWill && !holdsEssence(spell) ? 0 : price - knowledge;
  const depravity = spellDepravity(now.ruleset.the.magick, price);
  const circle = circleOf(now, price);
  return (
    <>
      <dl class="magick-bill">
        {purse.byWill && (
          <Fact name="Will">
            {price} <small>of {totalWill(willOf(now, creature))}</small>
          </Fact>
        )}
        {essence > 0 && (
          <Fact name={spell.sustained ? "Essence, sustained" : "Essence, until rest"}>
            {essence} <small>of {freeEssence(now, creature)}</small>
          </Fact>
        )}
        {knowledge > 0 && <Fact name="Knowledge, spent">{knowledge}</Fact>}
        <Fact name="Depravity" tone="harm">
          +{depravity}
        </Fact>
      </dl>
      {purse.byWill ? (
        <p class="muted">
          No roll. A spell of the {CIRCLE_NAMES[circle - 1]} circle: attacks on you gain +{circle} for a time.
        </p>
      ) : (
        <Chances creature={creature} />
      )}
      <Peril creature={creature} depravity={depravity} />
    </>
  );
}

/** Offers only the ways of paying that the caster has, then shows what the spell will cost and its odds. */
export function Payment({ creature, spell, purse, onChange }: Props): VNode {
  const { ruleset, stock, sheets } = view.value;
  const house = ruleset.the.magick;
  const price = ownShare(house, spell.strength, purse.material);
  const most = Math.min(price, sheets[creature]?.knowledge ?? 0);
  const materials: [Material | null, string][] = [
    [null, "None"],
    ["remains", `Remains (${stock.the.remains})`],
    ["rare", `Rare (${stock.the.rare})`],
  ];
  const offered = materials.filter(([it]) =>
    it ? stock.the[it] > 0 || it === purse.material : !house.remainsRequired,
  );
  return (
    <>
      {ruleset.the.will.enabled && (
        <Line label="Cast by">
          <Choice
            label="Cast by"
            value={purse.byWill}
            options={[
              [false, "Essence"],
              [true, "Will"],
            ]}
            onChange={(byWill) => onChange({ byWill })}
          />
        </Line>
      )}
      {!purse.byWill && most > 0 && (
        <Line label="Pay with Knowledge">
          <Stepper
            label="Knowledge"
            value={Math.min(purse.knowledge, most)}
            max={most}
            onChange={(knowledge) => onChange({ knowledge })}
          />
        </Line>
      )}
      {offered.some(([it]) => it) && (
        <Line label={`${house.remainsEssence} free Essence from`}>
          <Choice
            label="Material"
            value={purse.material}
            options={offered}
            onChange={(material) => onChange({ material })}
          />
        </Line>
      )}
      <Bill creature={creature} spell={spell} purse={purse} price={price} />
    </>
  );
}
