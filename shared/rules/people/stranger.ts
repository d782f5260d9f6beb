import type { Face } from "../../engine/face.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { makeFace, settingOf, traitsOf } from "../../faces/face.ts";
import { TRAITS, type Traits } from "../../faces/traits.ts";
import { Random } from "../../map/generator/random.ts";
import { creaturesAtLarge } from "../creatures/condition.ts";
import { type Calling, type Lore, loreOf } from "./lore.ts";
import { addPerson } from "./people.ts";
import type { Particulars, Person } from "./records.ts";

const TRIES = 40;
/** Those whom the old have outlived. */
const ELDERS = /mother|father|aunt|uncle|old nurse/i;

/** Chance that no die shows, and that nobody can foresee. */
export const chanceOf = (play: Play): Random => new Random(play.world.random(16));

/** The first of some draws that will do, or else the last. */
function drawn<T>(draw: () => T, willDo: (it: T, tries: number) => boolean): T {
  for (let tries = 1; ; tries++) {
    const it = draw();
    if (tries === TRIES || willDo(it, tries)) return it;
  }
}

/** A tonsure, a parson's bands or a modern turban says something of its wearer that a name from a list may not. */
const saysTooMuch = ({ hat, hair, collar, trade, setting }: Traits): boolean =>
  (trade !== "cleric" && (hair === "tonsure" || collar === "bands")) ||
  (setting === "toronto" && (hat === "turban" || hat === "headscarf"));

function faceFitting(view: View, random: Random, { garb, age }: Calling, look: Traits["look"]): Face {
  const choices = { look, ...(garb !== "stranger" && { trade: garb }), ...(age !== "any" && { age }) };
  return drawn(
    () => makeFace(`${random.fraction()}`, choices),
    (face) => !saysTooMuch(traitsOf(face, settingOf(view))),
  );
}

/** Nobody has the whole name, and at first nobody has either half. */
function freshName(view: View, random: Random, given: readonly string[], { surnames }: Lore): string {
  const taken = [...Object.values(view.people), ...creaturesAtLarge(view)].map(({ name }) => name);
  const [first, last] = drawn(
    () => [random.pick(given), random.pick(surnames)] as const,
    ([first, last], tries) =>
      first !== last &&
      !taken.some((name) =>
        tries < TRIES / 2 ? name.startsWith(`${first} `) || name.endsWith(` ${last}`) : name === `${first} ${last}`,
      ),
  );
  return `${first} ${last}`;
}

/** Someone who fits the setting, and is not yet anyone at the table. */
export function imagineStranger(play: Play, wanted: Partial<Calling> = {}, random = chanceOf(play)): Particulars {
  const { game } = play;
  const lore = loreOf(game);
  const fitting = lore.trades.filter(
    (it) =>
      (wanted.garb ? it.garb === wanted.garb : it.garb !== "constable") &&
      (["look", "age"] as const).every((trait) => it[trait] === "any" || it[trait] === (wanted[trait] ?? it[trait])),
  );
  const usual = random.pick(fitting.length > 0 ? fitting : lore.trades);
  const calling: Calling = {
    ...(wanted.trade ? { ...usual, garb: "stranger", look: "any", age: "any" } : usual),
    ...wanted,
  };
  const look = calling.look === "any" ? random.pick(TRAITS.look) : calling.look;
  const mourned = new Set(Object.values(game.people).map(({ missedBy }) => missedBy));
  const face = faceFitting(game, random, calling, look);
  const isOld = traitsOf(face, settingOf(game)).age === "old";
  return {
    name: freshName(game, random, look === "woman" ? lore.women : lore.men, lore),
    face,
    trade: calling.trade,
    missedBy: drawn(
      () => random.pick(lore.mourners),
      (it, tries) => !(isOld && ELDERS.test(it)) && (tries > TRIES / 2 || !mourned.has(it)),
    ),
  };
}

/** H1. Only the GM knows of them. `{ garb: "constable" }` gives one of the setting's constables. */
export const makeStranger = (play: Play, wanted?: Partial<Calling>): Person =>
  addPerson(play, imagineStranger(play, wanted));

/** H3. The first of the setting's investigators who is alive and free, and after them all a constable. */
export function investigatorOf(play: Play): Person {
  const people = Object.values(play.game.people);
  for (const listed of loreOf(play.game).investigators) {
    const met = people.find(({ name }) => name === listed.name);
    if (!met) return addPerson(play, listed);
    if (met.fate === "alive") return met;
  }
  return makeStranger(play, { garb: "constable" });
}
