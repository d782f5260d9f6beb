import type { CreatureId } from "../../../shared/engine/values.ts";
import { whyUnable } from "../../../shared/rules/creatures/condition.ts";
import { absentFrom } from "../../../shared/rules/cult/offer.ts";
import type { Offering } from "../../../shared/rules/cult/records.ts";
import { view } from "../../net/state.ts";
import { nameOf } from "../necromancer/state.ts";

function whyAbsent(id: CreatureId, by: CreatureId): string {
  const { [id]: helper, [by]: leader } = view.value.creatures;
  const unable = helper && whyUnable(helper);
  if (helper?.scene === leader?.scene) return unable ?? `${nameOf(id)} is in a fight.`;
  return `${unable ? `${unable.slice(0, -1)}, and` : `${nameOf(id)} is`} elsewhere.`;
}

/** What keeps some helpers from a sacrifice, or nothing. */
export const absencesOf = (offered: Offering): string =>
  absentFrom(view.value, offered)
    .map((id) => whyAbsent(id, offered.id))
    .join(" ");
