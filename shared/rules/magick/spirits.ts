import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId } from "../../engine/values.ts";
import { checkAllowed } from "../combat/actions.ts";
import { addCombatant } from "../combat/encounter.ts";
import { isInPlay, whyUnable } from "../creatures/condition.ts";
import { findControlled, findCreature } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { openName } from "../creatures/secrecy.ts";
import { removeCreature } from "../creatures/spawn.ts";
import { who } from "../creatures/witnesses.ts";
import { findPapers } from "../necromancer/papers.ts";
import { changeScore } from "../necromancer/scores.ts";
import { haltAdvance } from "../time/halt.ts";
import { cellBeside, spawnFollower } from "./bodies.ts";
import { checkEssence, investEssence } from "./essence.ts";
import { escapedDead, formOf, newlyReturned } from "./returned.ts";

export const spiritsKnown = (view: View): Creature[] =>
  escapedDead(view).filter(({ id }) => formOf(view, id) === "spirit");

/** M8. A dead Necromancer's own token rises, so that their player plays it (N6). */
export function summonSpirit(
  play: Play,
  caster: Creature,
  essence: number,
  departed: CreatureId | null,
  name: string,
): Creature {
  const at = cellBeside(play, caster);
  const body = departed && play.get("creatures", departed);
  const risen = { ...at, scene: caster.scene, nature: "spirit", state: "up", carrier: null } as const;
  const spirit = body
    ? play.patch("creatures", body.id, { ...risen, endurance: body.maxEndurance })
    : spawnFollower(play, "spirit", caster, at, { nature: "spirit", ...(name && { name }) });
  const grave = body && { scene: body.scene, x: body.x, y: body.y };
  play.put("returned", { ...newlyReturned(spirit.id, "spirit"), essence, grave });
  addCombatant(play, spirit.id, caster.id);
  return spirit;
}

/** Sends a Spirit back beyond the Veil. A Necromancer's token is their corpse again, where it lay. */
export function releaseSpirit(play: Play, id: CreatureId): void {
  const { grave } = play.get("returned", id);
  const spirit = play.get("creatures", id);
  play.tell({ kind: "spellEnded", actor: who(spirit), effect: "summon" });
  play.remove("returned", id);
  haltAdvance(play, "spiritGone", spirit.name);
  if (grave) {
    const scene = grave.scene && grave.scene in play.game.scenes ? grave.scene : null;
    play.patch("creatures", id, { ...grave, scene, nature: "necromancer", state: "dead", endurance: 0 });
  } else removeCreature(play, id);
}

/** M8, at each dawn. */
export function fadeSpirits(play: Play): void {
  for (const { id } of spiritsKnown(play.game)) {
    const { essence, maintainedToday } = play.get("returned", id);
    if (maintainedToday) play.patch("returned", id, { maintainedToday: false });
    else if (essence > 1) play.patch("returned", id, { essence: essence - 1 });
    else releaseSpirit(play, id);
  }
}

function findSpirit(view: View, id: CreatureId): Creature {
  const spirit = findCreature(view, id);
  return formOf(view, id) === "spirit" && isInPlay(spirit) ? spirit : refuse(`${spirit.name} is no Summoned Spirit.`);
}

export interface Maintenance {
  readonly keeper: Creature;
  readonly spirit: Creature;
}

export function planMaintenance(view: View, keeper: Creature, id: CreatureId): Maintenance {
  const spirit = findSpirit(view, id);
  const unable = whyUnable(keeper);
  if (unable) refuse(unable);
  if (id === keeper.id) refuse("A Spirit cannot maintain itself.");
  if (view.returned[id]?.maintainedToday) refuse(`${spirit.name} is already maintained for today.`);
  checkEssence(view, keeper, view.ruleset.the.magick.spiritUpkeep);
  return { keeper, spirit };
}

export function maintain(play: Play, { keeper, spirit }: Maintenance): void {
  const days = play.get("returned", spirit.id).daysMaintained + 1;
  const essence = play.game.ruleset.the.magick.spiritUpkeep;
  play.patch("returned", spirit.id, { maintainedToday: true, daysMaintained: days });
  investEssence(play, keeper.id, { source: "upkeep", name: openName(play.game, spirit.id), essence, until: "day" });
  changeScore(play, keeper.id, "knowledge", 1, "upkeep");
  changeScore(play, keeper.id, "depravity", 1, "upkeep");
  play.announce({ type: "spiritMaintained", spirit: spirit.id, keeper: keeper.id, days });
}

export const maintainSpirit = command({
  shape: z.object({ creature: creatureId, spirit: creatureId }),
  by: "seated",
  plan: (view, { creature, spirit }, sender) =>
    planMaintenance(view, findPapers(view, sender, creature).creature, spirit),
  apply: maintain,
  label: ({ spirit }) => `maintaining ${spirit.name}`,
});

export const dismissSpirit = command({
  shape: z.object({ spirit: creatureId }),
  by: "seated",
  plan(view, { spirit: id }, sender) {
    const spirit = findSpirit(view, findControlled(view, sender, id).id);
    checkAllowed(view, spirit, "harm");
    return spirit;
  },
  apply: (play, { id }) => releaseSpirit(play, id),
  label: ({ name }) => `dismissing ${name}`,
});
