import type { Entry } from "../../shared/engine/chronicle.ts";
import type { KINDS } from "../../shared/game.ts";
import { wording as abilities } from "./ability-entries.ts";
import { wording as adventures } from "./adventures.ts";
import { wording as broadcast } from "./broadcast.ts";
import { wording as choices } from "./choices.ts";
import { wording as combat } from "./combat.ts";
import { wording as creatures } from "./creatures.ts";
import { wording as cult } from "./cult.ts";
import { wording as effects } from "./effect-entries.ts";
import { wording as errands } from "./errands.ts";
import { wording as ground } from "./ground-entries.ts";
import { wording as hauntings } from "./hauntings.ts";
import { wording as hunts } from "./hunts.ts";
import { wording as lair } from "./lair.ts";
import { wording as law } from "./law.ts";
import type { Line, Wording } from "./line.ts";
import { wording as magick } from "./magick.ts";
import { wording as memory } from "./memory.ts";
import { wording as necromancer } from "./necromancer.ts";
import { wording as objectives } from "./objectives.ts";
import { wording as pages } from "./pages.ts";
import { wording as people } from "./people.ts";
import { wording as rolls } from "./rolls.ts";
import { wording as scenes } from "./scenes.ts";
import { wording as stand } from "./stand.ts";
import { wording as story } from "./story.ts";
import { wording as table } from "./table.ts";
import { wording as talk } from "./talk.ts";
import { wording as thresholds } from "./thresholds.ts";
import { wording as time } from "./time.ts";
import { wording as will } from "./will.ts";

const WORDING: Wording<typeof KINDS> = {
  ...table,
  ...creatures,
  ...rolls,
  ...effects,
  ...choices,
  ...pages,
  ...combat,
  ...lair,
  ...abilities,
  ...ground,
  ...scenes,
  ...talk,
  ...necromancer,
  ...cult,
  ...people,
  ...hunts,
  ...time,
  ...magick,
  ...will,
  ...thresholds,
  ...stand,
  ...hauntings,
  ...objectives,
  ...law,
  ...errands,
  ...story,
  ...memory,
  ...broadcast,
  ...adventures,
};

export const lineOf = (entry: Entry): Line | null => (WORDING[entry.kind] as (entry: Entry) => Line | null)(entry);

/** An entry as one run of text, or null when it has no line. */
export function sentenceOf(entry: Entry): string | null {
  const line = lineOf(entry);
  if (!line) return null;
  const deed = [line.lead, line.text].filter(Boolean).join(line.tone === "speech" ? ": " : " ");
  const faces = entry.dice?.map((die) => die.face).join(line.sum?.startsWith("→") ? ", " : " + ");
  const roll = line.sum && `${faces ?? ""} ${line.sum}`.trim();
  const parts = [deed, roll, line.verdict, line.detail].filter(Boolean) as string[];
  const opened = parts.map((part, index) => (index === 0 ? part : part.charAt(0).toUpperCase() + part.slice(1)));
  return opened.map((part) => (/[.!?…”]$/.test(part) ? part : `${part}.`)).join(" ");
}
