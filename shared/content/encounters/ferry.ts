import { armed, harm, made, type ReadyEncounter, told, unless } from "./parts.ts";

export const FERRY: ReadyEncounter = {
  icon: "gi:croc-jaws",
  pitch: "The sluices are open, the sewer is filling, and something old lies between the cult and its boat.",
  script: {
    name: "The Last Boat",
    advice: [
      "This is a race. Everyone still standing must be at the boat before the water reaches the roof; the fallen can be carried, at half speed.",
      "The ledges are longer than the channel, but dry. Old Tithe marks where its tail will fall, and once badly hurt it may thrash open a plague pit.",
    ],
    map: {
      ...{ wallStyle: "brick", ambient: "dim", floor: "cobble", second: "wood" },
      rows: `
 !....    ..!...    ..!..
 .@......1.....%...1..........,,!
 ....~~~~~~~~~~~~~~~~~~..~~~..,,,
 o...~~~~~~~~M~~~~~~~~~..~~~~~,d,
    .~~~~~~~~~~~~~~~~~~..~~~~~,,,
    ..........1..........  ~~~~~~
      !.k.       .x.!`,
    },
    cast: [
      {
        ...{ kind: "crocodile", at: "M" },
        as: { name: "Old Tithe", maxEndurance: 24 },
        abilities: [
          {
            ...{ name: "Thrashing", moment: "half", look: "shadow", sound: "thud" },
            area: { shape: "self" },
            effects: [
              unless("keep clear of the plague pit", 0, {
                kind: "bring",
                creature: "servant",
                count: 4,
                side: "allies",
              }),
            ],
          },
          {
            ...{ name: "Tail sweep", windUp: true, recharge: 2, look: "shock", sound: "thud" },
            area: { shape: "burst", feet: 10, range: 0, catches: "foes" },
            effects: [harm(3), made("prone")],
          },
        ],
      },
      {
        ...{ kind: "servant", at: "1", count: 4 },
        as: { side: "ghouls", maxEndurance: 4, weapons: armed("Wet hands", 2) },
      },
    ],
    zones: [{ name: "The channel", at: "~", look: "water", slow: true }],
    triggers: [
      { name: "The flood", when: "round", round: 4, effects: [told("The water is over the ledges, and very cold.")] },
    ],
    goal: { kind: "reach", place: "the boat", at: "d", rounds: 5 },
  },
};
