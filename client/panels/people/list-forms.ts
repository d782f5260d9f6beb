import { makeFace } from "../../../shared/faces/face.ts";
import { TRAITS } from "../../../shared/faces/traits.ts";
import { type ListName, type Lore, SITES } from "../../../shared/rules/people/lore.ts";
import { THEMES } from "../../../shared/rules/table/themes.ts";

export type Row = Readonly<Record<string, string | null>>;

/** A field is text of at most so many letters, a face, or one of some words. */
type Input = readonly [field: string, label: string, kind: number | "face" | readonly (string | null)[]];

export interface ListForm {
  readonly title: string;
  readonly hint?: string;
  /** A list with none is plain lines. */
  readonly rows?: { readonly inputs: readonly [Input, ...Input[]]; readonly blank: Row };
}

const CALLING = [
  ["trade", "Trade", 60],
  ["garb", "Dressed as", TRAITS.trade],
  ["look", "Look", ["any", ...TRAITS.look]],
  ["age", "Age", ["any", ...TRAITS.age]],
] as const;
const THEME: Input = ["theme", "Left out with the theme", [null, ...THEMES]];
const ANYONE: Lore["trades"][number] = { trade: "A new trade", garb: "stranger", look: "any", age: "any" };

export const FORMS: Record<ListName, ListForm> = {
  women: { title: "Women's names" },
  men: { title: "Men's names" },
  surnames: { title: "Surnames" },
  trades: { title: "Trades", rows: { inputs: CALLING, blank: ANYONE } },
  mourners: { title: "Who would miss them" },
  districts: { title: "Districts" },
  investigators: {
    title: "Investigators",
    hint: "The first who is alive and free takes the case.",
    rows: {
      inputs: [
        ["name", "Name", 40],
        ["trade", "Office", 60],
        ["missedBy", "Who would miss them", 120],
        ["face", "Face", "face"],
      ],
      blank: { name: "A new investigator", face: makeFace("new", { trade: "constable" }), trade: "", missedBy: "" },
    },
  },
  leads: {
    title: "Leads",
    hint: "{district} becomes one of the districts.",
    rows: {
      inputs: [
        ...CALLING,
        ["place", "Place", 60],
        ["site", "Its map", SITES],
        ["habit", "Habit", 200],
        ["risk", "Risk", 200],
        ["name", "Name, if not any", 40],
        ["missedBy", "Who would miss them, if not anyone", 120],
        THEME,
      ],
      blank: {
        ...ANYONE,
        site: "street",
        place: "A lane in {district}",
        habit: "Walks home alone.",
        risk: "Is expected.",
        theme: null,
      },
    },
  },
  events: {
    title: "News",
    hint: "{district} becomes one of the districts, and {person} someone living whom the table knows.",
    rows: { inputs: [["text", "News", 300], THEME], blank: { text: "Something happens in {district}.", theme: null } },
  },
};
