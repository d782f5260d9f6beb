import { memo } from "../../shared/engine/memo.ts";
import { isConfidant } from "../../shared/rules/necromancer/papers.ts";
import type { collections, Sheet } from "../../shared/rules/necromancer/records.ts";
import { controls } from "../../shared/rules/table/control.ts";
import { masked } from "./mask.ts";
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
  profiles: gmAnd((profile, context, game) =>
    game.creatures[profile.id]?.hidden && !controls(game, context, profile.id)
      ? null
      : masked(profile, [profile.ally], context, game),
  ),
  sheets: gmAnd((sheet, context, game) => {
    if (!controls(game, context, sheet.id)) return null;
    const shown = isConfidant(game, context, sheet.id) ? sheet : lent(sheet);
    return masked(shown, [shown.rival, ...shown.relationships.map(({ member }) => member)], context, game);
  }),
};
