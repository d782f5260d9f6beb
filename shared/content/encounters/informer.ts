import { harm, made, type ReadyEncounter, told } from "./parts.ts";

export const INFORMER: ReadyEncounter = {
  icon: "gi:spy",
  pitch: "The clerk who sold the cult's names is waiting under guard for a coach. Only he knows who bought them.",
  script: {
    name: "The Informer",
    advice: [
      "Remind the players that a melee attack can subdue, and that a bolt or a Wither cannot. If his whole escort falls, Lucan Pell gives himself up.",
      "Pell keeps to the coach gate, and throws pepper at whoever hurts him. The constables shoot from behind the bales, and the straw hides a man-trap.",
    ],
    map: {
      ...{ wallStyle: "plaster", ambient: "dim", floor: "cobble", second: "wood" },
      rows: `
 !,,,,,   .....!...W
 ,TT,,,   ..c1c...MW
 ,,h,,,.....ccc.....
 ,,,,,,........j....
     .....O....j....
 .@.............c1c.
 ...........mm..ccc.
 !o.k.....!.mmm....!`,
    },
    cast: [
      {
        ...{ id: "c_pell", kind: "victim", at: "M", order: { kind: "hold" } },
        as: { name: "Lucan Pell", icon: "gi:spy", maxEndurance: 21, armor: "light" },
        abilities: [
          {
            ...{ name: "Fistful of pepper", moment: "hurt", roll: true, look: "shadow", sound: "wind" },
            area: { shape: "self" },
            effects: [{ kind: "ward", amount: 1 }],
          },
        ],
      },
      { kind: "constable", at: "1", count: 4, as: { maxEndurance: 6 } },
    ],
    zones: [
      { name: "Wool bales", at: "c", look: "cover", cover: true },
      { name: "Midden", at: "m", look: "mire", slow: true },
      {
        ...{ name: "Man-trap", at: "j", look: "plate", hidden: true, knownTo: ["outsiders"] },
        triggers: [
          {
            ...{ when: "enter", by: "cult", once: true },
            effects: [
              { kind: "roll", task: "snatch a foot back", failure: [harm(2), made("held")], complication: [harm(2)] },
            ],
          },
        ],
      },
    ],
    triggers: [{ name: "The coach", when: "round", round: 4, effects: [told("Wheels, on the cobbles outside.")] }],
    goal: { kind: "capture", creature: "c_pell", rounds: 4 },
  },
};
