import { armed, harm, type ReadyEncounter, told } from "./parts.ts";

export const SEXTON: ReadyEncounter = {
  icon: "gi:spade",
  pitch: "The sexton is four feet down, over a Grimoire that only he can find. The Errant Star has come for him.",
  script: {
    name: "Six Feet Down",
    advice: [
      "Old Wystan digs and will not run. The hunters go for him alone, and in the third round zealots come through the wall at his back. Wards and Mending are worth more here than blows.",
      "The Marksman has one silver ball, and takes a whole turn to aim it: he can be felled or held, or Wystan helped to duck. When the rounds are up the spade strikes wood, and the Order withdraws.",
    ],
    map: {
      ...{ wallStyle: "stone", ambient: "dim", floor: "grass", second: "cobble" },
      rows: String.raw`
 /&.1..t.,1,.t..1.&\
 ......G.,,,.G......
 .t.t..G.,,!.G..t.t.
 .G.G....,M,....G.G.
 .G.G..t.,,,.t..G.G.
 ......G.,,,.G......
 .t.t..G.,,,.G..t.t.
 .G.G....,@,....G.G.
 .G.G..&.,,,.&..G.G.
 ......mm,,,mm......
 .t....m..2..m....t.
 \......mijmm....../`,
    },
    cast: [
      {
        ...{ id: "c_wystan", kind: "victim", at: "2", order: { kind: "hold" } },
        as: { name: "Old Wystan", side: "cult", maxEndurance: 15, light: 4 },
      },
      {
        ...{ kind: "zealot", at: "M", order: { kind: "hunt", creature: "c_wystan" } },
        as: { name: "The Marksman", icon: "gi:musket", maxEndurance: 20, light: 5, weapons: armed("Pistol", 1, true) },
        abilities: [
          {
            ...{ name: "Silver ball", windUp: true, uses: 1, look: "fire", sound: "blast" },
            area: { range: 60 },
            effects: [{ kind: "roll", task: "duck in time", value: 1, failure: [harm(15)] }],
          },
        ],
      },
      {
        ...{ kind: "hunter", at: "1", count: 2, order: { kind: "hunt", creature: "c_wystan" } },
        as: { maxEndurance: 7, weapons: armed("Greatsword", 4) },
      },
    ],
    zones: [
      {
        ...{ name: "Gap in the wall", at: "j", look: "none" },
        triggers: [
          { when: "round", round: 3, effects: [{ kind: "bring", creature: "zealot", count: 2, endurance: 3 }] },
        ],
      },
      { name: "Spoil heaps", at: "m", look: "mire", slow: true },
      { name: "Graves", at: "G", look: "prop", cover: true },
    ],
    triggers: [
      { name: "Nearly there", when: "round", round: 4, effects: [told("“I can smell the binding,” says Wystan.")] },
    ],
    goal: { kind: "protect", creature: "c_wystan", rounds: 4 },
  },
};
