import type { Icon } from "../../engine/values.ts";
import type { BestiaryEntry, Nature, Side, Weapon } from "./records.ts";
import { makeWeapon } from "./weapons.ts";

const natural = (name: string, damage: number): Weapon => makeWeapon(name, "unarmed", { damage });

const entry = (
  [id, name, called, icon]: [id: string, name: string, called: string, icon: Icon],
  [nature, side]: [Nature, Side],
  maxEndurance: number,
  weapons: Weapon[],
  rest: Partial<BestiaryEntry> = {},
): BestiaryEntry => ({
  ...{ id, name, called, icon, nature, side, maxEndurance, weapons },
  ...{ armor: "none", traits: [], face: "", portrait: null, light: 0, unique: false, temper: null, ...rest },
});

const GHOUL: [Nature, Side] = ["ghoul", "ghouls"];
const OUTSIDER: [Nature, Side] = ["human", "outsiders"];
const RAISED: [Nature, Side] = ["undead", "cult"];

/** B1. Every number here is a house value. */
export const BESTIARY: readonly BestiaryEntry[] = [
  entry(["feral", "Feral Ghoul", "Feral", "gi:werewolf"], GHOUL, 5, [natural("Claws", 2)], { temper: "ravenous" }),
  entry(["talker", "Talking Ghoul", "Talker", "gi:shambling-zombie"], GHOUL, 7, [natural("Claws", 2)], {
    temper: "sly",
  }),
  entry(["monarch", "Ghoul Monarch", "The Monarch", "gi:crowned-skull"], GHOUL, 14, [natural("Claws", 3)], {
    armor: "light",
    unique: true,
    temper: "leader",
  }),
  entry(["victim", "Victim", "Victim", "gi:person"], ["human", "bystanders"], 3, []),
  entry(["zealot", "Zealot", "Zealot", "gi:cultist"], OUTSIDER, 5, [makeWeapon("Knife", "light")]),
  entry(
    ["constable", "Constable", "Constable", "gi:custodian-helmet"],
    OUTSIDER,
    6,
    [makeWeapon("Pistol", "light", { ranged: true })],
    { armor: "light" },
  ),
  entry(
    ["raider", "Raider", "Raider", "gi:gas-mask"],
    OUTSIDER,
    8,
    [makeWeapon("Long gun", "heavy", { ranged: true })],
    { armor: "heavy" },
  ),
  entry(
    ["hunter", "Errant Star hunter", "Hunter", "gi:templar-shield"],
    OUTSIDER,
    10,
    [makeWeapon("Greatsword", "heavy")],
    { armor: "light" },
  ),
  entry(
    ["crocodile", "Undead crocodile", "Crocodile", "gi:croc-jaws"],
    ["undead", "ghouls"],
    12,
    [natural("Jaws", 4)],
    { armor: "light", traits: ["steadfast"] },
  ),
  entry(["servant", "Servant", "Servant", "gi:skeleton"], RAISED, 4, [natural("Dead hands", 2)]),
  entry(["homunculus", "Homunculus", "Homunculus", "gi:imp-laugh"], RAISED, 6, [natural("Teeth", 2)]),
  entry(["spirit", "Spirit", "Spirit", "gi:floating-ghost"], ["spirit", "cult"], 4, []),
  entry(["entity", "Astral Entity", "Entity", "gi:star-swirl"], ["astral", "bystanders"], 20, []),
  entry(
    ["liche", "Liche", "The Liche", "gi:death-skull"],
    ["undead", "outsiders"],
    25,
    [natural("Withering touch", 4)],
    { armor: "heavy", unique: true },
  ),
  entry(["jailer", "Jailer", "Jailer", "gi:grim-reaper"], ["jailer", "veil"], 99, []),
];
