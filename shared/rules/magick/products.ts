import * as z from "zod";
import type { Play } from "../../engine/play.ts";
import { ARMORS, type Creature } from "../creatures/records.ts";
import { makeWeapon } from "../creatures/weapons.ts";
import { cellBeside, spawnFollower } from "./bodies.ts";
import { artOf, editArt, stoneOf } from "./essence.ts";
import { type Feature, feature } from "./features.ts";
import { type Item, MAX_STONE, STORABLE, type Storable, WORKS } from "./records.ts";

/** What a working of Alchemy is to make. */
export const product = z.object({
  work: z.enum(WORKS),
  knowledge: z.int(),
  effect: z.enum(STORABLE),
  features: z.array(feature),
  name: z.string(),
});
export type Product = z.infer<typeof product>;

function grown(creature: Creature, { name, effect, amount }: Feature): Partial<Creature> {
  const { maxEndurance, weapons, armor } = creature;
  const endurance = Math.min(999, maxEndurance + amount);
  const spit = makeWeapon(name, "light", { ranged: true, ammo: null, damage: amount });
  return {
    "more Endurance": { endurance, maxEndurance: endurance },
    "more damage": { weapons: weapons.map((it) => ({ ...it, damage: Math.min(99, it.damage + amount) })) },
    armor: { armor: ARMORS[ARMORS.indexOf(armor) + amount] ?? "heavy" },
    "ranged attack": { weapons: [...weapons, spit].slice(0, 8) },
    light: { light: amount },
    "story only": {},
  }[effect];
}

function growHomunculus(play: Play, maker: Creature, { name, features }: Product): string {
  const { id } = spawnFollower(play, "homunculus", maker, cellBeside(play, maker), name ? { name } : {});
  // A new weapon comes last, so that the order in which features were picked makes no difference to it.
  const ordered = features.toSorted(
    (a, b) => Number(a.effect === "ranged attack") - Number(b.effect === "ranged attack"),
  );
  for (const each of ordered) play.patch("creatures", id, grown(play.get("creatures", id), each));
  const kept = artOf(play.game, maker.id).homunculi.filter(({ creature }) => creature in play.game.creatures);
  const homunculi = [...kept, { creature: id, features: features.map((it) => it.name) }];
  editArt(play, maker.id, (art) => Object.assign(art, { homunculi }));
  return play.get("creatures", id).name;
}

export const newPotion = (play: Play, effect: Storable): Item => ({
  id: play.newId("i"),
  kind: "potion",
  name: "",
  effect,
  strength: play.game.ruleset.the.magick.potionStrength,
});

/** M10. Returns a Homunculus's name, or what the Stone now holds. */
export function makeProduct(play: Play, maker: Creature, made: Product): string | number {
  switch (made.work) {
    case "laboratory":
      editArt(play, maker.id, (art) => Object.assign(art, { laboratory: true }));
      return "";
    case "stone": {
      const stone = Math.min(MAX_STONE, stoneOf(play.game, maker.id) + made.knowledge);
      editArt(play, maker.id, (art) => Object.assign(art, { stone }));
      return stone;
    }
    case "potion": {
      const potion = newPotion(play, made.effect);
      editArt(play, maker.id, (art) => void art.items.push(potion));
      return "";
    }
    case "homunculus":
      return growHomunculus(play, maker, made);
  }
}
