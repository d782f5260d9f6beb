import * as z from "zod";
import { idOfName, rowId } from "../../engine/identity.ts";
import { setting } from "../../engine/setting.ts";
import { line, whole } from "../../engine/values.ts";

/** How a ritual gives its Will. All but a plain "claim" have a rule of their own in W8. */
const RITUAL_METHODS = ["claim", "Sagacity roll", "bank from a Focus", "with a Focus", "taboo"] as const;

export const ritual = z.object({
  id: rowId,
  name: setting(line(60).min(1, "is empty"), "W8", "Name"),
  when: setting(line(200), "W8", "When"),
  /** The GM gives from `least` to `most` Will, by what was done. */
  least: setting(whole(0, 20), "W8", "Least Will"),
  most: setting(whole(0, 20), "W8", "Most Will"),
  uses: setting(whole(1, 20), "W8", "Uses"),
  per: setting(z.enum(["session", "scene"]), "W8", "In each"),
  method: setting(z.enum(RITUAL_METHODS), "W8", "How it works"),
});
export type Ritual = z.infer<typeof ritual>;

const row = (name: string, when: string, most: number, other: Partial<Ritual> = {}): Ritual => ({
  id: idOfName(name),
  name,
  when,
  least: most,
  most,
  uses: 1,
  per: "session",
  method: "claim",
  ...other,
});

export const RITUALS: Ritual[] = [
  row("Bargain with Mara", "Someone who matters shows one-sided devotion.", 3),
  row("God-Machine Weaving Engine", "Lesser spirits are worked into a spell.", 3),
  row("Ifrit Pact", "A burnt offering: a token, something valuable, or something exotic.", 3, { least: 1 }),
  row("The Jasmine Gems of Mishiko", "A riddle is answered at dawn or dusk.", 2, { method: "Sagacity roll" }),
  row("Raksi's Teachings", "Someone who matters shows fear, or is intimidated.", 3),
  row("Soul-Perfecting Elixir", "Rare ingredients are brewed.", 2),
  row("Student of the Heptagram", "A scene is spent studying local geomancy.", 2),
  row("The Talisman of Ten Thousand Eyes", "Will from a Focus is banked, and keeps until used.", 1, {
    method: "bank from a Focus",
  }),
  row("Theanoan Method", "A Focus is made while able to inscribe.", 1, { uses: 3, method: "with a Focus" }),
  row("Wyld Wisdom", "A taboo is taken on waking.", 3, { least: 1, method: "taboo" }),
  row("Disciple of the Void", "A creature dies in sight.", 1, { per: "scene" }),
  row("Half-Souled", "The soul token is used in a casting.", 1),
  row("Skull Diarist", "A sacrifice: trivial, important, or powerful.", 3, { least: 1 }),
  row("Student of the Raiton Academy", "A scene is spent studying the local history of death.", 2),
  row("Wanaasan Exorcist", "A scene is spent under water.", 2),
];
