import { memo } from "../../shared/engine/memo.ts";
import { isConfidant } from "../../shared/rules/necromancer/papers.ts";
import type { collections, Sheet } from "../../shared/rules/necromancer/records.ts";
import { controls } from "../../shared/rules/table/control.ts";
import { gmAnd, type Policies } from "./policy.ts";

/** A borrower gets all that it takes to play the character, and none of its plots. */
const lent = memo(
  (sheet: Sheet): Sheet => ({
    id: sheet.id,
    influence: sheet.influence,
    maxEssence: sheet.maxEssence,
    knowledge: sheet.knowledge,
    depravity: sheet.depravity,
    relationships: sheet.relationships,
    allyReason: sheet.allyReason,
    age: sheet.age,
    wealth: sheet.wealth,
    dwelling: sheet.dwelling,
    equipment: sheet.equipment,
    spareAmmo: sheet.spareAmmo,
    mark: sheet.mark,
    grimoires: sheet.grimoires,
    reading: sheet.reading,
    visitedOn: sheet.visitedOn,
    tendedOn: sheet.tendedOn,
    agenda: "",
    agendaState: "open",
    rival: null,
    rivalReason: "",
  }),
);

export const policies: Policies<keyof typeof collections> = {
  profiles: gmAnd((profile, eyes, game) =>
    game.creatures[profile.id]?.hidden && !controls(game, eyes, profile.id) ? null : profile,
  ),
  sheets: gmAnd((sheet, eyes, game) => {
    if (isConfidant(game, eyes, sheet.id)) return sheet;
    return controls(game, eyes, sheet.id) ? lent(sheet) : null;
  }),
};
