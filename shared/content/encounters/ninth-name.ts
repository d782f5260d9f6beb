import { armed, harm, pushed, type ReadyEncounter, tick, told, unless } from "./parts.ts";

export const NINTH_NAME: ReadyEncounter = {
  icon: "gi:warlock-hood",
  pitch: "A rival is reading the names of the cult aloud to the Jailers, and has few left to go.",
  script: {
    name: "The Ninth Name",
    advice: [
      "Brother Anselm never leaves his circle. He reads one name each round, and two more whenever the book gets the better of him: say each aloud, and make the last ones the players' own.",
      "His novice and the fire are there to waste time, and those who burn Essence on him from afar waste least. A search by the west wall finds his candles: upsetting them sets him back a name.",
    ],
    map: {
      ...{ wallStyle: "stone", ambient: "dim", floor: "stone", second: "tile" },
      rows: String.raw`
   /,,,,,,,,,\
  /,,,,,M,,,,,\
 ai,,,,,,,,,,,,q
 ,,,,,,sss,,,,,,
 ,,,,,,sss,,,,,,
 .I...fsssf...I.
 ...1.fffff.1...
 .PPP...1...PPP.
 !.............!
 .PPP.......PPP.
 .I...........I.
 \............./
      ..@..
      i...i`,
    },
    cast: [
      {
        ...{ id: "c_anselm", kind: "zealot", at: "s", order: { kind: "hold" } },
        as: { name: "Brother Anselm", icon: "gi:warlock-hood", maxEndurance: 45, weapons: armed("Iron stylus", 2) },
        abilities: [
          {
            ...{ name: "The book pulls", moment: "turnStart", look: "voice", sound: "whisper" },
            area: { shape: "self" },
            effects: [unless("hold the book to his own pace", -1, tick(2))],
          },
          {
            ...{ name: "Breath of the Veil", windUp: true, recharge: 1, look: "frost", sound: "wind" },
            area: { shape: "burst", feet: 10, range: 0, catches: "foes" },
            effects: [harm(2), pushed(5)],
          },
        ],
      },
      { kind: "zealot", at: "1", count: 1, as: { maxEndurance: 2 } },
    ],
    zones: [
      {
        ...{ name: "Line of corpse-fire", at: "f", look: "fire" },
        triggers: [{ when: "enter", by: "cult", effects: [harm(1)] }],
      },
      {
        ...{ name: "Name-candles", at: "a", look: "lever", hidden: true },
        triggers: [
          {
            ...{ when: "use", by: "cult", once: true },
            effects: [told("The candles gutter, and Anselm loses his place on the page."), tick(-1)],
          },
        ],
      },
      { name: "Pews", at: "P", look: "prop", slow: true, cover: true },
    ],
    triggers: [
      {
        ...{ name: "The last name", when: "clock", clock: "clock_own" },
        effects: [told("He shuts the book. Very far down, something turns a key.")],
      },
    ],
    goal: { kind: "stop", creature: "c_anselm", clock: { name: "The Reading", threshold: 9 } },
  },
};
