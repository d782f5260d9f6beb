import type { Hooks } from "../../engine/command.ts";
import { removeBestiaryEntry, saveBestiaryEntry } from "./bestiary.ts";
import { editCreatures, hurtCreatures } from "./edit.ts";
import * as place from "./place.ts";

export const commands = { ...place, editCreatures, hurtCreatures, saveBestiaryEntry, removeBestiaryEntry };

export const hooks: Hooks = {};
