import { armed, harm, made, type ReadyEncounter, told, toppling, unless } from "./parts.ts";

export const COCKCROW: ReadyEncounter = {
  icon: "gi:sun",
  pitch: "A strange pack has the cult shut in a charnel house, and dawn is half a minute off.",
  script: {
    name: "Until Cockcrow",
    advice: [
      "Nobody is meant to kill the Starveling Queen. One of her brood climbs out of the pit each round, a whole litter comes whenever she loses hold of them, and all of them go below at first light.",
      "Her Keening marks its ground a turn ahead. The two braziers can each be kicked over once, and are best saved for a crowd.",
    ],
    map: {
      ...{ wallStyle: "earth", ambient: "dim", floor: "stone", second: "earth" },
      rows: String.raw`
    /,,ppp,,\
  /,,x,ppp,q,,\
 ,,,1,,,M,,,1,,,
 ,x,,,,,,,,,,,x,
 ..I..^^.^^..I..
 ...............
 ...*a.....b*...
 ...............
 .Z...........Z.
 .Z.....@.....Z.
 \i...........i/`,
    },
    cast: [
      {
        ...{ kind: "monarch", at: "M" },
        as: { name: "The Starveling Queen", maxEndurance: 60, weapons: armed("Long claws", 4) },
        abilities: [
          {
            ...{ name: "Hunger of the brood", moment: "turnStart", look: "fangs", sound: "snarl" },
            area: { shape: "self" },
            effects: [unless("keep her young below", 1, { kind: "bring", creature: "feral", count: 4 })],
          },
          {
            ...{ name: "Keening", windUp: true, moment: "turnStart", look: "voice", sound: "howl" },
            area: { shape: "burst", feet: 5, range: 60, catches: "foes" },
            effects: [harm(1)],
          },
        ],
      },
      { kind: "feral", at: "1", count: 4 },
    ],
    zones: [
      toppling("West brazier", "a", "ghouls", [harm(3), made("burning")]),
      toppling("East brazier", "b", "ghouls", [harm(3), made("burning")]),
      { name: "Bone heaps", at: "^", look: "prop", slow: true },
      {
        ...{ name: "The pit", at: "p", look: "tunnel" },
        triggers: [{ when: "everyRound", effects: [{ kind: "bring", creature: "feral", count: 1 }] }],
      },
    ],
    triggers: [
      { name: "Grey light", when: "round", round: 5, effects: [told("The slit above the door has turned grey.")] },
    ],
    goal: { kind: "holdOut", rounds: 5 },
  },
};
