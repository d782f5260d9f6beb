import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { keepersOf, who } from "../creatures/witnesses.ts";
import { releaseEssence } from "../magick/essence.ts";
import { removeModifiers } from "../rolls/modifiers.ts";
import { expose } from "./defense.ts";
import type { Will } from "./records.ts";
import { ritualCalled } from "./shaping.ts";

export function endFlurry(play: Play, id: CreatureId): void {
  if (!play.game.wills[id]?.flurry) return;
  play.patch("wills", id, { flurry: null });
  removeModifiers(play, id, "flurry");
}

function lapse(play: Play, will: Will, span: "scene" | "session"): void {
  const { id } = will;
  const isSession = span === "session";
  const lost = will.sceneWill + (isSession ? will.sessionWill : 0);
  const renews = (ritual: string): boolean => isSession || ritualCalled(play.game, ritual)?.per === "scene";
  play.edit("wills", id, (draft) => {
    Object.assign(draft, { sceneWill: 0, focuses: 0, lastFocus: null });
    if (isSession) Object.assign(draft, { sessionWill: 0, strain: 0, taboo: null });
    for (const ritual of draft.rituals) if (renews(ritual.id)) ritual.used = 0;
  });
  expose(play, id, -Number.MAX_SAFE_INTEGER);
  const sorcerer = play.game.creatures[id];
  if (sorcerer && lost > 0) play.tell({ kind: "willLapsed", actor: who(sorcerer), lost }, keepersOf(play.game, id));
}

/** W2, W5, W7. For some creatures, or else for everyone. The end of a session ends its scene too. */
export function endSpan(play: Play, span: "scene" | "session", those?: readonly CreatureId[]): void {
  const isThere = ({ id }: { id: CreatureId }): boolean => those?.includes(id) ?? true;
  for (const will of Object.values(play.game.wills).filter(isThere)) lapse(play, will, span);
  for (const { id } of Object.values(play.game.arts).filter(isThere))
    releaseEssence(play, id, ({ until }) => until === "scene");
}

export function forgetSorcerer(play: Play, id: CreatureId): void {
  const trials = Object.values(play.game.trials).filter(({ creature }) => creature === id);
  play.remove("trials", ...trials.map((trial) => trial.id));
  play.remove("wills", id);
}
