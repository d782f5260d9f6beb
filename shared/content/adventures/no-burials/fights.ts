import type { Face } from "../../../engine/face.ts";
import { makeFace } from "../../../faces/face.ts";
import type { ScriptInput } from "../../../rules/encounters/script.ts";
import { armed, harm, made, pushed, tick, told, toppling, unless } from "../../encounters/parts.ts";
import { CAST } from "./cast.ts";

const RUDGE = makeFace("Sergeant Rudge", {
  ...{ setting: "canterbury", trade: "soldier", look: "man", age: "old", hat: "tricorne" },
  ...{ collar: "uniform", trinket: "eyepatch", ground: "rose" },
});

/** They were somebody's neighbours, and still look it. */
export const keptFace = (seed: string): Face =>
  makeFace(seed, { setting: "canterbury", trade: "labourer", collar: "rags", ground: "slate" });

export const YARD: ScriptInput = {
  name: "The yard of the Three Tuns",
  advice: [
    "Jonas must be subdued with melee attacks before the waggon leaves. He keeps his place, and only swats at whoever hurts him.",
    "The taproom and the gallery lead round behind the crimps. The hoist drops a pocket of hops on whoever stands near it, once.",
  ],
  map: {
    ...{ wallStyle: "plaster", ambient: "dim", floor: "cobble", second: "wood" },
    rows: `
 i,HH,,,     ,,,,,i
 ,,,,TT,,,,,,,ff,,k
 ,TT,h,,     ,ff,,,
   ,,          ,,
 !....cc...a!......!
 .o...cc..1.......W.
 .@........2...M..W.
 ....O....1.........
 .o...mmm....cc.....
 !k...mmmm...cc.b*..`,
  },
  cast: [
    {
      ...{ id: "c_jonas", kind: "victim", at: "M", order: { kind: "hold" } },
      as: { name: CAST.jonas.name, maxEndurance: 43 },
      abilities: [
        {
          ...{ name: "Beg pardon", moment: "hurt", roll: true, look: "shock", sound: "thud" },
          note: "He does not mean it. He has no idea how strong he has become.",
          area: { shape: "burst", feet: 5, range: 0, catches: "foes" },
          effects: [pushed(10)],
        },
      ],
    },
    {
      ...{ kind: "zealot", at: "2" },
      as: { name: "Sergeant Rudge", face: RUDGE, maxEndurance: 20, light: 4, weapons: armed("Halberd", 3) },
      abilities: [
        {
          ...{ name: "Make a lane", windUp: true, recharge: 2, look: "blade", sound: "steel" },
          area: { shape: "line", feet: 20, catches: "foes" },
          effects: [harm(2), made("prone")],
        },
      ],
    },
    {
      kind: "constable",
      at: "1",
      count: 4,
      as: { name: "Crimp", maxEndurance: 5, armor: "none", weapons: armed("Cudgel", 2) },
    },
  ],
  zones: [
    toppling("Hop hoist", "a", "outsiders", [harm(3), made("prone")]),
    toppling("Chestnut brazier", "b", "outsiders", [harm(1), made("burning")]),
    { name: "Hop pockets", at: "c", look: "cover", cover: true },
    { name: "Stable muck", at: "m", look: "mire", slow: true },
    { name: "The hot oast floor", at: "f", look: "fire", triggers: [{ when: "enter", effects: [harm(1)] }] },
  ],
  triggers: [
    {
      name: "The waggon",
      when: "round",
      round: 4,
      effects: [told("The carter has the horses in. He gathers the reins.")],
    },
  ],
  goal: { kind: "capture", creature: "c_jonas", rounds: 4 },
};

const KEPT = { name: "Kept", side: "outsiders", weapons: armed("Cold hands", 2) } as const;

export const GREEN: ScriptInput = {
  name: "The bleaching green",
  advice: [
    "Sukey must be alive after four rounds, when the bleachers come with lanterns. She stands her ground by the linen.",
    "Mr. Crake marks a strip of ground, and opens the sluice on it a turn later. More of the Kept wade out of the river in round 3.",
  ],
  map: {
    ...{ wallStyle: "none", ambient: "dim", floor: "grass", second: "wood" },
    rows: `
 ~~~~~~~~~,,~~~~~~~~~~
 ~~~1~~~~~M,~~~~j~1~~~
 .mmmm~~~m,,mmmmmmm~~.
 &..mmmm..,,!.......1.
 .....................
 ..cccc..Qa...cccc..&.
 .........2...........
 ..cccc.......cccc....
 .......!....bQ.......
 .&.cccc......cccc..o.
 .........@........ok.
   &.....!.......&`,
  },
  cast: [
    {
      ...{ id: "c_sukey", kind: "victim", at: "2", order: { kind: "hold" } },
      as: { name: CAST.sukey.name, side: "cult", maxEndurance: 8, light: 4, weapons: armed("Washing bat", 1) },
    },
    {
      ...{ kind: "zealot", at: "M", order: { kind: "hunt", creature: "c_sukey" } },
      as: { name: CAST.crake.name, maxEndurance: 26, light: 4, weapons: armed("Boathook", 3) },
      abilities: [
        {
          ...{ name: "An unlucky sluice", windUp: true, recharge: 2, look: "frost", sound: "wind" },
          note: "He has loosened it beforehand, as he loosened the dray's brake.",
          area: { shape: "line", feet: 40, catches: "foes" },
          effects: [harm(3), made("prone")],
        },
      ],
    },
    {
      ...{ kind: "servant", at: "1", count: 1, order: { kind: "hunt", creature: "c_sukey" } },
      as: { ...KEPT, maxEndurance: 5 },
    },
  ],
  zones: [
    toppling("West copper", "a", "outsiders", [harm(3)]),
    toppling("East copper", "b", "outsiders", [harm(3)]),
    { name: "Drying walls", at: "c", look: "cover", cover: true },
    { name: "The slippery bank", at: "m", look: "mire", slow: true },
    {
      ...{ name: "The Stour", at: "~j", look: "water", slow: true },
      triggers: [
        {
          ...{ when: "round", round: 3 },
          effects: [
            {
              kind: "bring",
              creature: "servant",
              count: 3,
              side: "outsiders",
              name: "Kept",
              face: keptFace("The river"),
              endurance: 3,
            },
          ],
        },
      ],
    },
  ],
  triggers: [
    {
      name: "Lanterns",
      when: "round",
      round: 4,
      effects: [told("Lanterns on the mill lane, and four women calling Sukey's name.")],
    },
  ],
  goal: { kind: "protect", creature: "c_sukey", rounds: 4 },
};

const weight = (name: string, at: string): NonNullable<ScriptInput["zones"]>[number] => ({
  ...{ name, at, look: "lever" },
  triggers: [
    {
      when: "use",
      by: "cult",
      once: true,
      effects: [told("The weight drops through the floor, and the warp sags."), tick(-1)],
    },
  ],
});

export const LOFT: ScriptInput = {
  name: "The loft in Stour Street",
  advice: [
    "Madame never leaves her loom. The Last Inches ticks each round, and twice more when her hands run away with her. Subdued, she can still be talked to.",
    "Each loom weight, let fall, takes a tick off the clock. The warp is slow to cross and cuts; the side aisles are longer, and clear.",
  ],
  map: {
    ...{ wallStyle: "plaster", ambient: "dim", floor: "wood", second: "tile" },
    rows: `
 i.EE..,,M,,..EE.i
 a.....,sss,.....b
 ......,sss,......
 .TT...,sss,...TT.
 ...I.wfffffw.I...
 .TT..1fffff1..TT.
 ......fffff......
 !.cc.........cc.!
 ...I.........I...
 .RR...........kk.
 i.......@.......i
        .S.
        .S.`,
  },
  cast: [
    {
      ...{ id: "c_madame", kind: "victim", at: "s", order: { kind: "hold" } },
      as: { name: CAST.madame.name, side: "outsiders", maxEndurance: 62, light: 4, weapons: armed("Silver shears", 2) },
      abilities: [
        {
          ...{ name: "The shuttle flies", moment: "turnStart", look: "chains", sound: "whisper" },
          area: { shape: "self" },
          effects: [unless("keep her hands from running ahead", -1, tick(2))],
        },
        {
          ...{ name: "A borrowed death", windUp: true, recharge: 1, look: "frost", sound: "wind" },
          note: "She plucks one thread, and they feel what its owner should have: the fever, the stairs, the dray.",
          area: { shape: "burst", feet: 5, range: 40, catches: "foes" },
          effects: [harm(2), made("slowed")],
        },
      ],
    },
    { kind: "servant", at: "1", count: 1, as: { ...KEPT, maxEndurance: 3 } },
  ],
  zones: [
    weight("West loom weight", "a"),
    weight("East loom weight", "b"),
    {
      name: "The warp",
      at: "f",
      look: "circle",
      slow: true,
      triggers: [{ when: "enter", by: "cult", effects: [harm(1)] }],
    },
    { name: "Bolts of silk", at: "c", look: "cover", cover: true },
  ],
  goal: { kind: "stop", creature: "c_madame", clock: { name: "The Last Inches", threshold: 10 } },
};
