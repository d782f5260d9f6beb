import * as z from "zod";
import { command } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId, idShape, whole } from "../../engine/values.ts";
import { isBodiless, isInPlay } from "../creatures/condition.ts";
import { findCreature } from "../creatures/find.ts";
import { findPapers } from "../necromancer/papers.ts";
import { changeScore } from "../necromancer/scores.ts";
import { today } from "../time/calendar.ts";
import { checkRoomForItem } from "./aim.ts";
import { artOf, editArt, freeEssence, investEssence } from "./essence.ts";
import { newPotion } from "./products.ts";
import { art, MAX_STOCK, STORABLE } from "./records.ts";
import { formOf, newlyReturned } from "./returned.ts";

/** `wait` is the days until they can work Alchemy again. */
export const editAlchemy = command({
  shape: art
    .pick({ laboratory: true, stone: true })
    .extend({ wait: whole(0, 999) })
    .partial()
    .extend({ creature: creatureId }),
  by: "gm",
  plan(view, { creature, laboratory, stone, wait }, sender) {
    const { name } = findPapers(view, sender, creature).creature;
    return { name, art: artOf(view, creature), laboratory, stone, wait };
  },
  apply(play, { art: was, laboratory = was.laboratory, stone = was.stone, wait }) {
    play.put("arts", {
      ...was,
      laboratory,
      stone,
      nextWorking: wait === undefined ? was.nextWorking : today(play.game) + wait,
    });
  },
  label: ({ name }) => `editing ${name}'s Alchemy`,
});

/** Sets the Essence in one hold or, with none named, ties up that much more until a night's rest. */
export const editHold = command({
  shape: z.object({ creature: creatureId, hold: idShape.nullable().default(null), essence: whole(0, 999) }),
  by: "gm",
  plan(view, args, sender) {
    const { id, name } = findPapers(view, sender, args.creature).creature;
    const { holds } = artOf(view, id);
    if (args.hold && !holds.some((it) => it.id === args.hold)) refuse("That spell has already ended.");
    if (!args.hold && freeEssence(view, id) === 0) refuse(`${name} has no free Essence.`);
    return { ...args, name, holds };
  },
  apply(play, { creature, hold, essence, holds }) {
    if (hold) play.patch("arts", creature, { holds: holds.map((it) => (it.id === hold ? { ...it, essence } : it)) });
    else investEssence(play, creature, { source: "gm", essence });
  },
  label: ({ name }) => `editing ${name}'s Essence`,
});

export const grantPotion = command({
  shape: z.object({ creature: creatureId, effect: z.enum(STORABLE) }),
  by: "gm",
  plan(view, { creature, effect }, sender) {
    const finder = findPapers(view, sender, creature).creature;
    checkRoomForItem(view, finder);
    return { finder, effect };
  },
  apply(play, { finder, effect }) {
    const potion = newPotion(play, effect);
    editArt(play, finder.id, ({ items }) => void items.push(potion));
  },
  label: ({ finder }) => `a Potion for ${finder.name}`,
});

export const editStock = command({
  shape: z.object({ remains: whole(0, MAX_STOCK), rare: whole(0, MAX_STOCK) }).partial(),
  by: "gm",
  plan: (_, args) => args,
  apply: (play, stock) => void play.patch("stock", "the", stock),
  label: () => "editing the cult's remains",
});

/** A Spirit that the GM placed by hand starts to fade, and can be maintained, once it is given Essence. */
export const editSpirit = command({
  shape: z.object({ spirit: creatureId, essence: whole(1, 999) }),
  by: "gm",
  plan(view, { spirit, essence }) {
    const { id, name, nature } = findCreature(view, spirit);
    if (nature !== "spirit") refuse(`${name} is no Spirit.`);
    return { name, spirit: { ...(view.returned[id] ?? newlyReturned(id, "spirit")), essence } };
  },
  apply: (play, { spirit }) => play.put("returned", spirit),
  label: ({ name }) => `editing ${name}'s Essence`,
});

/** For one who came back before play began. It changes no number and draws no notice. */
export const markResurrected = command({
  shape: z.object({ creature: creatureId, resurrected: z.boolean() }),
  by: "gm",
  plan(view, { creature: id, resurrected }) {
    const creature = findCreature(view, id);
    if (!isInPlay(creature) || isBodiless(creature)) refuse(`${creature.name} has no living body.`);
    return { creature, resurrected };
  },
  apply(play, { creature: { id }, resurrected }) {
    if (resurrected) play.put("returned", newlyReturned(id, "resurrected"));
    else play.remove("returned", id);
  },
  label: ({ creature }) => `editing ${creature.name}'s past`,
});

/** M9. */
export const barterKnowledge = command({
  shape: z.object({ creature: creatureId, from: creatureId, knowledge: whole(1, 99) }),
  by: "gm",
  plan(view, { creature, from, knowledge }, sender) {
    const teacher = findCreature(view, from);
    if (!formOf(view, from)) refuse(`${teacher.name} has not come back from the dead.`);
    return { pupil: findPapers(view, sender, creature).creature, teacher, knowledge };
  },
  apply: (play, { pupil, knowledge }) => changeScore(play, pupil.id, "knowledge", knowledge, "bargain"),
  label: ({ teacher }) => `${teacher.name}'s bargain`,
});
