import type { View } from "../../shared/engine/game.ts";
import { attackPayload } from "../../shared/rules/combat/attack.ts";
import { foreseeHarm } from "../../shared/rules/combat/harm.ts";
import { gainsFromMisstep, yieldOf } from "../../shared/rules/combat/landing.ts";
import type { Creature } from "../../shared/rules/creatures/records.ts";
import { calledRollPayload } from "../../shared/rules/effects/called-roll.ts";
import type { Mishap } from "../../shared/rules/magick/mishaps.ts";
import { MISCAST, mishapTaken, WHIM } from "../../shared/rules/magick/outcomes.ts";
import { spell } from "../../shared/rules/magick/spell.ts";
import { outcomeOfRoll } from "../../shared/rules/rolls/influence.ts";
import type { Roll, RollOption } from "../../shared/rules/rolls/records.ts";
import { effectsText, PRICES, priceClause } from "./effects.ts";

const NAMES: Readonly<Record<string, string>> = {
  ...{ failure: "Failure", setback: "Setback", twist: "Twist of Fate", insight: "Insight" },
  ...{ miss: "Miss", ammo: "Ammo Depletion", misstep: "Misstep", wellStruck: "Well Struck" },
  ...{ miscast: "Miscast", depraved: "Depraved", bear: "Full Depravity" },
  ...{ ransom: "Pay in Knowledge", standIn: "Take their place" },
  ...{ pure: "Pure Magick", whim: "Whim of the Astral Currents" },
};

export const optionName = ({ id, name }: Pick<RollOption, "id" | "name">): string => name || (NAMES[id] ?? id);

const describeMishap = ({ effect, amount }: Mishap): string =>
  ({
    "lose Endurance": `Lose ${amount} Endurance.`,
    "lose Essence until rest": `${amount} Essence is lost until a night's rest.`,
    "lose Knowledge": `Lose ${amount} Knowledge.`,
    "suffer Dread": `Dread on ${amount === 1 ? "the next roll" : `the next ${amount} rolls`}.`,
    "draw the Jailers": `The Jailers' notice rises by ${amount}.`,
    "draw the Law": `The Law count rises by ${amount}.`,
    "spoil remains": `The cult loses ${amount} of its remains.`,
    "loose a hostile thing": `A foe with ${amount} Endurance appears.`,
    "close the Laboratory": `No Alchemy for ${amount === 1 ? "a day" : `${amount} days`}.`,
    "crack the Stone": `The Stone loses ${amount} Knowledge.`,
    "gain a mark": "A mark that all can see, for good.",
    "only its effects": "",
  })[effect];

/** E1. What a called roll's price does to the roller, as far as they may know. */
function priceText(view: View, roll: Roll, price: keyof typeof PRICES): string {
  const felt = calledRollPayload.safeParse(roll.payload).data?.[price];
  if (!felt?.length) return "";
  const surrounds = { view, scene: null, targets: view.creatures[roll.actor]?.name };
  return ` The price: ${felt.map((it) => priceClause(it, surrounds)).join("; ")}.`;
}

/** For a roll that is yet to be thrown. */
export const pricesText = (view: View, roll: Roll): string[] =>
  (["failure", "complication"] as const)
    .map((price) => priceText(view, roll, price).replace(" The price", PRICES[price]))
    .filter(Boolean);

function mundaneHints(view: View, roll: Roll): Record<string, string> {
  const lesser = priceText(view, roll, "complication");
  const isTriumph = outcomeOfRoll(roll) === "triumph";
  return {
    failure: `It does not work.${priceText(view, roll, "failure")}`,
    setback: `It works, but the next Action is at −2.${lesser}`,
    ransom: `The grip breaks, for ${view.ruleset.the.stand.breakPrice} of your Knowledge.`,
    standIn: "The grip breaks, and closes on you instead.",
    insight: "It works, and the next Mundane roll gains +2.",
    twist: isTriumph
      ? "It works, and the story turns your way."
      : `It works, but the story turns against you.${lesser}`,
  };
}

const BLOCKS = { armor: "armor blocks it", ward: "a Ward blocks it", immune: "it does nothing" } as const;
const FALLS = { dead: "kills", subdued: "knocks out", trauma: "fells" } as const;

/** What an attack does on one option, and who would then gain from a Misstep, as far as the viewer knows. */
function foresee(view: View, roll: Roll, option: string): { deed: string; foe: string | undefined } {
  const attack = attackPayload.safeParse(roll.payload).data;
  const [actor, target] = [view.creatures[roll.actor], roll.target && view.creatures[roll.target]];
  if (!attack || !actor || !target) return { deed: "hits", foe: "a foe" };
  const { damage, shoves } = yieldOf(attack, outcomeOfRoll(roll), option);
  const { result, fell } = foreseeHarm(target, { ...attack, damage });
  const struck = result === "hit" ? `hits for ${damage}` : `hits (${BLOCKS[result]})`;
  const hit = fell ? `${FALLS[fell]} ${target.name}` : struck;
  const after: Creature = fell ? { ...target, state: "unconscious" } : target;
  const foe = gainsFromMisstep({ ...view, creatures: { ...view.creatures, [target.id]: after } }, actor, after);
  return { deed: shoves ? `shoves${damage > 0 ? ` and ${hit}` : ""}` : hit, foe: foe?.name };
}

function combatHint(view: View, roll: Roll, id: string): string | undefined {
  const { deed, foe } = foresee(view, roll, id);
  return {
    miss: "It misses, and nothing else happens.",
    ammo: `It ${deed}, but the ammunition drops a level.`,
    misstep: `It ${deed}, ${foe ? `but ${foe} gains +2 on its next attack` : "and no foe is left to gain from it"}.`,
    wellStruck: deed === "hits" ? "It hits for 2 more damage." : `With 2 more damage, it ${deed}.`,
    insight: `It ${deed}, and the next Combat Action gains +2.`,
  }[id];
}

function magickHint(view: View, { purpose, payload }: Roll, id: string): string | undefined {
  const { spellDisasters, alchemyDisasters } = view.ruleset.the.magick;
  const mishap = mishapTaken(purpose === "spell" ? spellDisasters : alchemyDisasters, id);
  if (mishap) {
    const more = effectsText(mishap.effects, { view, scene: null, targets: "the caster", source: "the caster" });
    return ["1 less Depravity.", describeMishap(mishap), more].filter(Boolean).join(" ");
  }
  const currency = purpose === "spell" ? "Essence" : "Knowledge";
  let whim = `costs ${WHIM} ${currency} less`;
  if (payload.work === "stone") whim = `the Stone gains ${WHIM} more`;
  if (spell.pick({ scales: true }).safeParse(payload.spell).data?.scales) whim = `is ${WHIM} Essence stronger`;
  return {
    miscast: `It works, for ${MISCAST} more ${currency}.`,
    depraved: "It works, for 1 more Depravity.",
    failure: `It fails, and costs no ${currency}.`,
    pure: "It works, and adds no Depravity.",
    whim: `It works, and ${whim}.`,
    bear: "All of 1d6 Depravity, and nothing else.",
  }[id];
}

/** What would come of taking one of a roll's options. */
export function optionHint(view: View, roll: Roll, { id }: RollOption): string {
  if (roll.kind === "magick") return magickHint(view, roll, id) ?? "";
  return (roll.kind === "combat" ? combatHint(view, roll, id) : mundaneHints(view, roll)[id]) ?? "";
}
