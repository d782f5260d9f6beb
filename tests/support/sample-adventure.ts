import { gzipSync } from "node:zlib";
import type { Adventure } from "../../shared/adventures/adventure.ts";
import { type Author, cellsOf, readyAdventure } from "../../shared/content/adventures/author.ts";
import { listsOf } from "../../shared/rules/adventures/gather.ts";
import { BESTIARY } from "../../shared/rules/creatures/built-in.ts";

const CELLAR = {
  name: "The eel cellar",
  wallStyle: "brick",
  ambient: "bright",
  floors: ["stone"],
  marks: {},
  rows: `
          
 ........ 
 .@..~..M 
 ....~... 
          `,
} as const;

/** Two scenes that use each way of travelling. */
export function writeSample(gm: Author) {
  const stairs = gm.stage("The ferry stairs", "street");
  const cellar = gm.map(CELLAR);
  const clock = gm.make("gmClocks", { type: "addClock", name: "The tide", threshold: 4, open: false });
  gm.do({ type: "addClock", name: "Named by nothing", threshold: 4, open: false });
  const { id: _, ...feral } = BESTIARY.find(({ id }) => id === "feral")!;
  const entry = { ...feral, name: "Eel-wife", called: "Eel-wife" };
  const kind = gm.make("bestiary", { type: "saveBestiaryEntry", entry });
  gm.do({ type: "saveAbility", owner: kind, ability: { name: "Undertow", effects: [{ kind: "push", pull: true }] } });
  gm.place(kind, cellar, cellsOf(CELLAR, "M"));
  gm.place("feral", cellar, cellsOf(CELLAR, "~"));
  const options = [{ label: "Go down", effects: [{ kind: "send" as const, scene: cellar }] }, { label: "Wait" }];
  const choice = gm.make("choices", { type: "setChoice", scene: stairs, question: "Down the hatch?", options });
  gm.do(
    {
      type: "setTrigger",
      scene: stairs,
      name: "The ferryman asks",
      when: "word",
      effects: [{ kind: "choice", choice }],
    },
    {
      type: "setZone",
      scene: cellar,
      name: "The sluice",
      cells: [{ x: 3, y: 3 }],
      triggers: [{ when: "enter", once: true, effects: [{ kind: "clock", clock }, { kind: "bring" }] }],
    },
  );
  const card = { card: null, sort: "person", icon: "gi:spectre", text: "He counts heads twice.", secret: "" } as const;
  const ferryman = gm.make("people", { type: "writeCard", ...card, name: "The ferryman" });
  gm.do(
    { type: "writeCard", ...card, name: "Named by nothing" },
    { type: "writePage", scene: stairs, people: [ferryman] },
  );
  return stairs;
}

const COVER = { title: "Low Water", author: "A. Tester", licence: "CC0", pitch: "The ferry is late." };
export const SAMPLE = readyAdventure("sample", COVER, writeSample);

type Line = Record<string, unknown>;

/** The lines of an adventure's file, for one with no pictures or sounds. */
export const linesOf = ({ records, ...head }: Adventure): Line[] => [
  { file: "ossuary-adventure", ...head },
  ...listsOf(records).flatMap(([collection, all]) => all.map((record) => ({ line: "record", collection, record }))),
  { line: "end" },
];

export const fileOf = (lines: readonly unknown[]) =>
  new Uint8Array(gzipSync(lines.map((it) => `${JSON.stringify(it)}\n`).join("")));
