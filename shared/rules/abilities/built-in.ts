import type { EffectInput } from "../effects/effect.ts";
import { type Ability, type AbilityInput, ability } from "./records.ts";

const move = (owner: string, id: string, written: AbilityInput): Ability =>
  ability.parse({ ...written, owner, id: `move_${id}` });

const blow = (amount: number): EffectInput => ({ kind: "harm", amount, blow: true });
const made = (condition: string, count = 1): EffectInput => ({ kind: "condition", condition, count });
const SHAKEN: EffectInput = { kind: "modifier", value: -2 };

/** E4. Every number here is a house value. */
export const MOVES: readonly Ability[] = [
  move("feral", "pounce", {
    ...{ name: "Pounce", roll: true, runUp: 20, recharge: 2, look: "claws", sound: "snarl" },
    effects: [blow(2), made("prone")],
  }),
  move("feral", "drag", { name: "Drag off", moment: "minor", drags: true, look: "fangs", sound: "snarl" }),
  move("talker", "snuff", {
    ...{ name: "Snuff the lights", moment: "minor", uses: 1, look: "shadow", sound: "wind" },
    area: { shape: "self" },
    effects: [{ kind: "light", feet: 10 }],
  }),
  move("talker", "voice", {
    ...{ name: "A dear voice", roll: true, recharge: 3, look: "voice", sound: "whisper" },
    note: "It calls in the voice of the target's Relationship.",
    area: { range: 40 },
    effects: [{ kind: "push", feet: 15, pull: true }, SHAKEN],
  }),
  move("monarch", "howl", {
    ...{ name: "Howl", windUp: true, recharge: 3, look: "voice", sound: "howl" },
    area: { shape: "burst", feet: 10, range: 0, catches: "foes" },
    effects: [{ kind: "harm", amount: 1 }, made("afraid")],
  }),
  move("monarch", "call", {
    ...{ name: "Call the pack", moment: "half", look: "fangs", sound: "howl" },
    area: { shape: "self" },
    effects: [{ kind: "bring", creature: "feral", side: "allies", endurance: 3 }],
  }),
  move("zealot", "curse", {
    ...{ name: "Dying curse", moment: "death", look: "shadow", sound: "whisper" },
    area: { shape: "burst", feet: 5, range: 0, catches: "foes" },
    effects: [SHAKEN],
  }),
  move("constable", "collar", {
    ...{ name: "Collar", roll: true, recharge: 2, look: "chains", sound: "steel" },
    effects: [blow(2), made("held")],
  }),
  move("raider", "grenade", {
    ...{ name: "Stun grenade", windUp: true, uses: 1, look: "fire", sound: "blast" },
    area: { shape: "burst", feet: 5, range: 40 },
    effects: [{ kind: "harm", amount: 2 }, SHAKEN],
  }),
  move("hunter", "sweep", {
    ...{ name: "Sweeping cut", roll: true, recharge: 2, look: "blade", sound: "steel" },
    area: { shape: "burst", feet: 5, range: 0, catches: "foes" },
    effects: [blow(2), { kind: "push", feet: 5 }],
  }),
  move("crocodile", "roll", {
    ...{ name: "Death roll", roll: true, recharge: 2, look: "fangs", sound: "snarl" },
    effects: [blow(3), made("held", 2)],
  }),
  move("servant", "grip", {
    ...{ name: "Grave grip", roll: true, recharge: 3, look: "chains", sound: "thud" },
    effects: [blow(1), made("held")],
  }),
  move("homunculus", "hamstring", {
    ...{ name: "Hamstring", roll: true, recharge: 3, look: "fangs", sound: "snarl" },
    effects: [blow(1), made("slowed", 2)],
  }),
  move("liche", "chill", {
    ...{ name: "Grave chill", windUp: true, recharge: 2, look: "frost", sound: "wind" },
    area: { shape: "cone", feet: 25, catches: "foes" },
    effects: [{ kind: "harm", amount: 3 }, made("slowed")],
  }),
  move("liche", "raise", {
    ...{ name: "Raise the dead", moment: "half", look: "shadow", sound: "chime" },
    area: { shape: "self" },
    effects: [{ kind: "bring", creature: "servant", count: 2, side: "allies" }],
  }),
];

export const isBuiltInMove = (id: string): boolean => MOVES.some((it) => it.id === id);
