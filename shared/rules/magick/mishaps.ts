import * as z from "zod";
import { setting } from "../../engine/setting.ts";
import { line, whole } from "../../engine/values.ts";
import { effectList } from "../effects/effect.ts";

const MISHAP_EFFECTS = [
  "lose Endurance",
  "lose Essence until rest",
  "lose Knowledge",
  "suffer Dread",
  "draw the Jailers",
  "draw the Law",
  "spoil remains",
  "loose a hostile thing",
  "close the Laboratory",
  "crack the Stone",
  "gain a mark",
  "only its effects",
] as const;

/** M5. A Spell or Alchemy Disaster, which cancels one point of Depravity for whoever takes it. */
export const mishap = z.object({
  name: setting(line(40).min(1, "is empty"), "M5", "Name"),
  text: setting(line(200), "M5", "What happens"),
  effect: setting(z.enum(MISHAP_EFFECTS), "M5", "Effect"),
  amount: setting(whole(1, 99), "M5", "Amount"),
  effects: setting(effectList.default([]), "E1", "And its effects"),
});
export type Mishap = z.infer<typeof mishap>;

const row = (name: string, effect: Mishap["effect"], amount: number, text: string): Mishap => ({
  name,
  text,
  effect,
  amount,
  effects: [],
});

export const SPELL_MISHAPS: Mishap[] = [
  row("Backlash", "lose Endurance", 2, "The spell turns and finds the nearest warm body."),
  row("Hollowing", "lose Essence until rest", 3, "Something drinks from the opened channel."),
  row("The Whispering", "suffer Dread", 2, "The dead have learned a name, and keep saying it."),
  row("A Glance Through the Veil", "draw the Jailers", 1, "For a moment, something looks back."),
  row("The Uninvited", "loose a hostile thing", 4, "Old bones answer a call that was not meant for them."),
  row("Grave-Chill", "gain a mark", 1, "Breath that frosts the air, even in summer."),
];

export const ALCHEMY_MISHAPS: Mishap[] = [
  row("Burst Alembic", "lose Endurance", 3, "Glass and scalding vapour fill the room."),
  row("Fouled Apparatus", "close the Laboratory", 3, "Black tar sets hard in every vessel."),
  row("Fumes of Lethe", "lose Knowledge", 2, "One breath, and a month of study is gone."),
  row("A Stench in the Street", "draw the Law", 1, "The neighbours have begun to ask questions."),
  row("The Thing in the Jar", "loose a hostile thing", 5, "The residue stirs, and lifts the lid."),
  row("Creeping Mould", "spoil remains", 2, "Grey fur spreads over the cult's stores by morning."),
];
