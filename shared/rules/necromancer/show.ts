import * as z from "zod";
import { EVERYONE } from "../../engine/chronicle.ts";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId, seatId } from "../../engine/values.ts";
import { openName } from "../creatures/secrecy.ts";
import { who } from "../creatures/witnesses.ts";
import { confidantsOf, findSeat } from "../table/control.ts";
import { PRIVATE_PARTS, type PrivatePart } from "./news.ts";
import { findPapers, isConfidant } from "./papers.ts";
import type { Sheet } from "./records.ts";

function textOf(view: View, sheet: Sheet, part: PrivatePart): string {
  const joined = (...items: (string | null | undefined)[]): string => items.filter(Boolean).join(" · ");
  if (part === "rival") return joined(sheet.rival && openName(view, sheet.rival), sheet.rivalReason);
  if (part === "relationships") return joined(...sheet.relationships.map(({ name }) => name));
  if (part === "belongings") return joined(sheet.age, sheet.wealth, sheet.dwelling, sheet.equipment);
  return String(sheet[part]);
}

/** N1. The server reads the sheet out, so those who are shown it know that it is true. */
export const showSheet = command({
  shape: z.object({ creature: creatureId, part: z.enum(PRIVATE_PARTS), to: seatId.nullable().default(null) }),
  by: "seated",
  plan(view, { creature: id, part, to }, sender) {
    const { creature } = findPapers(view, sender, id);
    if (!isConfidant(view, sender, id)) refuse(`Only ${creature.name}'s own player can show their sheet.`);
    const reader = to && findSeat(view, to);
    return { id, actor: who(creature), part, reader };
  },
  apply(play, { id, actor, part, reader }) {
    const text = textOf(play.game, play.get("sheets", id), part);
    const audience = reader ? [...confidantsOf(play.game, id), reader.id] : EVERYONE;
    play.tell({ kind: "sheetShown", actor, part, text, to: reader?.name ?? null }, audience);
  },
});
