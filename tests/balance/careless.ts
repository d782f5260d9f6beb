import { armsOf } from "../../shared/rules/creatures/weapons.ts";
import { type Bot, closeOn, foesOf, plainAnswer } from "./bot.ts";

/** Strikes the nearest foe, or walks towards it, and does nothing else. */
export const careless: Bot = {
  *act(view, me) {
    if (!view.combatants[me.id]?.major) return;
    const foes = foesOf(view, me);
    const weapon = armsOf(me).findIndex(({ ammo }) => ammo !== "empty");
    if (weapon > 0) yield { type: "reload", creature: me.id, weapon: 0 };
    for (const { id: target } of foes) yield { type: "attack", creature: me.id, target, weapon };
    if (foes[0]) yield* closeOn(view, me, foes[0]);
  },
  answer: (_, roll) => plainAnswer(roll),
};
