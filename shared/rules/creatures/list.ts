import * as z from "zod";
import type { View } from "../../engine/game.ts";
import { type CreatureId, creatureId } from "../../engine/values.ts";
import { findCreature } from "./find.ts";
import { type Creature, MAX_CREATURES_PER_SCENE } from "./records.ts";

/** A command's argument for several creatures. */
export const creatureList = z.array(creatureId).min(1, "is empty").max(MAX_CREATURES_PER_SCENE);

export const findCreatures = (view: View, ids: readonly CreatureId[]): Creature[] =>
  [...new Set(ids)].map((id) => findCreature(view, id));

/** "Feral 3" or "4 creatures". */
export const nameOfAll = (creatures: readonly Creature[]): string =>
  creatures.length === 1 ? `${creatures[0]?.name}` : `${creatures.length} creatures`;
