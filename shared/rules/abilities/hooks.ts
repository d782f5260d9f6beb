import type { Play } from "../../engine/play.ts";
import type { Hooks } from "../../engine/subject.ts";
import type { CreatureId } from "../../engine/values.ts";
import { isAble } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { type Aim, aimOf, isAimed } from "../effects/area.ts";
import { recharge, whyUnready, windUpOf } from "./readiness.ts";
import { type Ability, MAX_TABLE_ABILITIES } from "./records.ts";
import { abilitiesOf, abilitiesOwnedBy, dropOwnerless, giveAbilities } from "./repertoire.ts";
import { finishRoll, reaches, setOff } from "./use.ts";
import { land, settleWindUps } from "./wind-ups.ts";
import { bestUse, foesAbout } from "./worth.ts";

/** At whoever caused it, if that one is in reach, and else where it does most. */
function aimFor({ game }: Play, user: Creature, ability: Ability, cause: CreatureId | null): Aim | undefined {
  if (!isAimed(ability.area)) return aimOf(user);
  const foes = foesAbout(game, user);
  const culprit = foes.filter((it) => it.id === cause && reaches(game, user, ability, aimOf(user, it)));
  return bestUse(game, user, ability, culprit.length > 0 ? culprit : foes)?.aim;
}

/** E3. Sets off each that a creature has for a moment. */
function react(play: Play, id: CreatureId, moment: Ability["moment"], cause: CreatureId | null = null): void {
  const first = play.game.creatures[id];
  for (const ability of first ? abilitiesOf(play.game, first) : []) {
    const user = play.game.creatures[id];
    if (ability.moment !== moment || !user?.scene || (moment !== "death" && !isAble(user))) continue;
    const aim = !whyUnready(play.game, user, ability) && aimFor(play, user, ability, cause);
    if (aim) setOff(play, user, ability, aim);
  }
}

function startTurn(play: Play, id: CreatureId): void {
  recharge(play, id);
  const wound = windUpOf(play.game, id);
  if (wound) land(play, wound);
  react(play, id, "turnStart");
}

export const hooks: Hooks = {
  phase: "turns",
  react(play, event) {
    switch (event.type) {
      case "rollResolved":
        return finishRoll(play, event);
      case "turnStarted":
        for (const id of event.creatures) startTurn(play, id);
        return;
      case "hurt": {
        react(play, event.creature, "hurt", event.by);
        const hurt = play.game.creatures[event.creature];
        if (hurt && hurt.endurance * 2 <= hurt.maxEndurance) react(play, hurt.id, "half", event.by);
        return;
      }
      case "died":
        return react(play, event.creature, "death", event.killer);
      case "encounterEnded":
        play.remove("windUps", ...event.creatures.flatMap((id) => windUpOf(play.game, id)?.id ?? []));
        return play.remove("exertions", ...event.creatures);
      case "kindCopied": {
        const room = MAX_TABLE_ABILITIES - Object.keys(play.game.abilities).length;
        giveAbilities(play, event.to, ...abilitiesOwnedBy(play.game, event.from).slice(0, Math.max(0, room)));
        return;
      }
      case "nightRested":
        return play.remove("exertions", ...(Object.keys(play.game.exertions) as CreatureId[]));
      case "creaturesRemoved":
        play.remove("exertions", ...event.creatures);
        return dropOwnerless(play);
    }
  },
  settle(play, before) {
    if (play.game.bestiary !== before.bestiary) dropOwnerless(play);
  },
  witness: settleWindUps,
};
