import { armed, harm, made, pushed, type ReadyEncounter, tick, told, toppling, unless } from "./parts.ts";

export const BELL: ReadyEncounter = {
  icon: "gi:ringing-bell",
  pitch: "A witch-finder has cornered the cult in a market square, and means to wake the town.",
  script: {
    name: "The Witch-finder's Bell",
    advice: [
      "Mother Gaunt wades in and lifts her bell. Let the marked ground speak for itself: whoever is still on it at her next turn is hurt and thrown back.",
      "At half Endurance she calls two zealots out of the doorways. Each time the watchman loses his nerve his rattle wakes a street, and with three awake the cult must run. Let a clever player silence him.",
    ],
    map: {
      ...{ wallStyle: "brick", ambient: "dim", floor: "cobble", second: "stone" },
      rows: `
      ,,,,,
 !....,,M,,...2!
 .kc...1.1...co.
 .cc.........cc.
 ...............
 .....*...O.....
 .W.............
 .Wc......mmm...
 .cc.....mmmm.k.
 !.............!
    .........
      ..@..
      !....`,
    },
    cast: [
      {
        ...{ id: "c_gaunt", kind: "hunter", at: "M" },
        as: { name: "Mother Gaunt", maxEndurance: 40, light: 4, weapons: armed("Pricking iron", 3) },
        abilities: [
          {
            ...{ name: "Toll the bell", windUp: true, moment: "turnStart", look: "bell", sound: "bell" },
            area: { shape: "burst", feet: 10, range: 0, catches: "foes" },
            effects: [harm(1), pushed(10)],
          },
          {
            ...{ name: "To me, the faithful", moment: "half", look: "voice", sound: "chime" },
            area: { shape: "self" },
            effects: [{ kind: "bring", creature: "zealot", count: 2, side: "allies", endurance: 2 }],
          },
        ],
      },
      {
        ...{ kind: "victim", at: "2", order: { kind: "hold" } },
        as: { name: "The watchman", maxEndurance: 6 },
        abilities: [
          {
            ...{ name: "Trembling rattle", moment: "turnStart", look: "voice", sound: "none" },
            area: { shape: "self" },
            effects: [unless("keep his nerve", -1, tick(1))],
          },
        ],
      },
    ],
    zones: [
      toppling("Watchman's brazier", "*", "outsiders", [harm(1), made("burning")]),
      { name: "Market stalls", at: "c", look: "cover", cover: true },
      { name: "Gutter filth", at: "m", look: "mire", slow: true },
    ],
    triggers: [
      { name: "Shutters", when: "round", round: 3, effects: [told("A shutter bangs open, and then another.")] },
    ],
    goal: { kind: "stop", creature: "c_gaunt", ticks: false, clock: { name: "The Hue and Cry", threshold: 3 } },
  },
};
