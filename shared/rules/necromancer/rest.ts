import * as z from "zod";
import type { View } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { type CreatureId, creatureId } from "../../engine/values.ts";
import { heal } from "../combat/harm.ts";
import { everyCreature, isInPlay } from "../creatures/condition.ts";
import type { Creature, Nature } from "../creatures/records.ts";
import { rollPurpose } from "../rolls/roll.ts";
import { today } from "../time/calendar.ts";
import { isAdvancing } from "../time/halt.ts";
import type { Pursuit } from "../time/pursuit.ts";
import { livingRelationships, visit } from "./company.ts";
import { livingMembers } from "./roster.ts";

const SLEEPERS: readonly Nature[] = ["necromancer", "human", "ghoul"];

const isHurt = (creature: Creature): boolean =>
  isInPlay(creature) && SLEEPERS.includes(creature.nature) && creature.endurance < creature.maxEndurance;

/** C11. The summary of an advance tells of the Necromancers' healing. */
export function restAll(play: Play): void {
  const points = play.game.ruleset.the.necromancer.nightHeals;
  const hurt = everyCreature(play.game).filter(isHurt);
  for (const isNecromancer of [true, false]) {
    const ids = hurt.filter(({ nature }) => (nature === "necromancer") === isNecromancer).map(({ id }) => id);
    if (ids.length > 0) heal(play, ids, points, { silent: isAdvancing(play) || !isNecromancer });
  }
}

const VISIT = "visit";
const tendingOf = (patient: CreatureId): string => `tend:${patient}`;

export function mundanePursuits(view: View, id: CreatureId): Pursuit[] {
  const { visitRelief, tendingHeals } = view.ruleset.the.necromancer;
  const sheet = view.sheets[id];
  const pursuits: Pursuit[] = [];
  if (sheet && livingRelationships(view, sheet).length > 0) {
    const effect = `−${visitRelief} Depravity`;
    pursuits.push({ key: VISIT, name: "Visit a Relationship", icon: "gi:two-shadows", effect, fillsDay: true });
  }
  for (const patient of view.profiles[id]?.healer ? livingMembers(view) : []) {
    const body = view.creatures[patient.id];
    pursuits.push({
      unlikely: body !== undefined && !isHurt(body),
      key: tendingOf(patient.id),
      name: patient.id === id ? "Tend my own wounds" : `Tend ${patient.name}`,
      icon: "gi:bandage-roll",
      effect: `A roll for +${tendingHeals} Endurance${patient.id === id ? "" : ", if they rest"}`,
      fillsDay: true,
    });
  }
  return pursuits;
}

const tending = rollPurpose("tending", z.object({ patient: creatureId }));

function tend(play: Play, healer: CreatureId, patient: CreatureId): void {
  const { creatures, plans, sheets } = play.game;
  const body = creatures[patient];
  const isBusy = patient !== healer && plans[patient]?.days[0]?.some((key) => key !== tendingOf(patient));
  if (!body || !isHurt(body) || isBusy || sheets[patient]?.tendedOn === today(play.game)) return;
  play.patch("sheets", patient, { tendedOn: today(play.game) });
  const whom = patient === healer ? { onSelf: true } : { target: patient };
  tending.start(
    play,
    { actor: healer, kind: "mundane", deed: "tend", ...whom, auto: true, prefer: ["failure"] },
    { patient },
  );
}

export function pursueMundane(play: Play, id: CreatureId, pursuit: string): void {
  if (pursuit === VISIT) visit(play, id);
  const patient = livingMembers(play.game).find((member) => tendingOf(member.id) === pursuit);
  if (patient) tend(play, id, patient.id);
}

export function finishTending(play: Play, event: GameEvent): void {
  const result = tending.resolved(event);
  if (!result?.success) return;
  heal(play, [result.payload.patient], play.game.ruleset.the.necromancer.tendingHeals, { silent: true });
}
