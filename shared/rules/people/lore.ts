import * as z from "zod";
import type { View } from "../../engine/game.ts";
import { question } from "../../engine/question.ts";
import { line } from "../../engine/values.ts";
import { givenFace, settingOf } from "../../faces/face.ts";
import { TRAITS, type Traits } from "../../faces/traits.ts";
import { THEMES } from "../table/themes.ts";

export const MAX_LIST = 100;

export type SettingKey = Traits["setting"];

/** The kinds of place that can be opened as a scene. */
export const SITES = ["street", "house"] as const;
export type Site = (typeof SITES)[number];

const text = (max: number) => line(max).min(1, "is empty");
const list = <Row extends z.ZodType>(row: Row) => z.array(row).max(MAX_LIST, `holds more than ${MAX_LIST}`);
const filled = <Row extends z.ZodType>(row: Row) => list(row).min(1, "is empty");

export const calling = z.object({
  trade: text(60),
  /** How they dress. */
  garb: z.enum(TRAITS.trade).default("stranger"),
  look: z.enum(["any", ...TRAITS.look]).default("any"),
  age: z.enum(["any", ...TRAITS.age]).default("any"),
});
export type Calling = z.infer<typeof calling>;

/** H2. All of a lead but who it is. */
export const prospect = z.object({ site: z.enum(SITES), place: text(60), habit: text(200), risk: text(200) });

/** S1. A row is passed over while its theme is left out. */
const theme = z.enum(THEMES).nullable().default(null);

const leadIdea = calling.extend({
  ...prospect.shape,
  theme,
  /** For someone, such as a foreigner, whom the lists would not fit. */
  name: line(40).default(""),
  missedBy: line(120).default(""),
});

/** The lists of a setting. */
export const lore = z.object({
  women: filled(text(19)).meta({ title: "Women's names" }),
  men: filled(text(19)).meta({ title: "Men's names" }),
  surnames: filled(text(20)),
  trades: filled(calling),
  mourners: filled(text(120)).meta({ title: "Who would miss them" }),
  districts: filled(text(40)),
  /** The first who is alive and free has the case. */
  investigators: filled(z.object({ name: text(40), face: givenFace, trade: line(60), missedBy: line(120) })),
  leads: list(leadIdea),
  /** In one, `{district}` stands for a district, and `{person}` for someone alive whom the table knows. */
  events: list(z.object({ text: text(300), theme })),
});
export type Lore = z.infer<typeof lore>;
export type ListName = keyof Lore;
export const LISTS = lore.keyof().options;

type Nullable = { [Name in ListName]: z.ZodDefault<z.ZodNullable<(typeof lore.shape)[Name]>> };

/** The lists that the GM has rewritten. Any other is null. */
export const ownLore = z.object({
  /** Whose lists the table starts from. With null, those that fit its Locus and date. */
  setting: z.enum(TRAITS.setting).nullable().default(null),
  ...(Object.fromEntries(
    LISTS.map((name) => [name, (lore.shape[name] as z.ZodType).nullable().default(null)]),
  ) as Nullable),
});

/** One of the four, or "anywhere" for a setting that the table has invented. It needs only what everyone knows. */
export function settingKeyOf(view: Pick<View, "clock" | "cult">): SettingKey {
  const dress = settingOf(view);
  return view.cult.the.locus.toLowerCase().includes(dress) ? dress : "anywhere";
}

/** `shared/content/lore` answers, so that the page carries no list until it opens the editor. */
export const readyLore = question<[SettingKey], Lore>();

export const loreKeyOf = (view: View): SettingKey => view.lore.the?.setting ?? settingKeyOf(view);

/** The table's lists. Never for a `plan`, which runs in the page too. */
export function loreOf(view: View): Lore {
  const ready = readyLore.ask(loreKeyOf(view));
  if (!ready) throw new Error("The settings' lists are not loaded: call stockLore() first.");
  return Object.fromEntries(LISTS.map((name) => [name, view.lore.the?.[name] ?? ready[name]])) as Lore;
}
