import type { View } from "../../shared/engine/game.ts";
import type { Mishap } from "../../shared/rules/magick/mishaps.ts";
import { MISCAST, mishapTaken, WHIM } from "../../shared/rules/magick/outcomes.ts";
import { spell } from "../../shared/rules/magick/spell.ts";
import { outcomeOfRoll } from "../../shared/rules/rolls/influence.ts";
import type { Roll, RollOption } from "../../shared/rules/rolls/records.ts";

const NAMES: Readonly<Record<string, string>> = {
  ...{ failure: "Failure", setback: "Setback", twist: "Twist of Fate", insight: "Insight" },
  ...{ miss: "Miss", ammo: "Ammo Depletion", misstep: "Misstep", wellStruck: "Well Struck" },
  ...{ miscast: "Miscast", depraved: "Depraved", bear: "Full Depravity" },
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
  })[effect];

const mundaneHints = (roll: Roll): Record<string, string> => ({
  failure: "It does not work.",
  setback: "It works, but the next Action is at −2.",
  insight: "It works, and the next Mundane roll gains +2.",
  twist: `It works, ${outcomeOfRoll(roll) === "triumph" ? "and the story turns your way" : "but the story turns against you"}.`,
});

const COMBAT_HINTS: Readonly<Record<string, string>> = {
  miss: "It misses, and nothing else happens.",
  ammo: "It hits, but the ammunition drops a level.",
  misstep: "It hits, but a foe gains +2 on its next attack.",
  wellStruck: "It hits for 2 more damage.",
  insight: "It hits, and the next Combat Action gains +2.",
};

function magickHint(view: View, { purpose, payload }: Roll, id: string): string | undefined {
  const { spellDisasters, alchemyDisasters } = view.ruleset.the.magick;
  const mishap = mishapTaken(purpose === "spell" ? spellDisasters : alchemyDisasters, id);
  if (mishap) return `1 less Depravity. ${describeMishap(mishap)}`;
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
  return (roll.kind === "combat" ? COMBAT_HINTS : mundaneHints(roll))[id] ?? "";
}
