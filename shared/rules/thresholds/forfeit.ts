import type { View } from "../../engine/game.ts";
import type { CreatureId } from "../../engine/values.ts";
import type { Creature } from "../creatures/records.ts";
import { affordable } from "../effects/afford.ts";
import { effectRule } from "../effects/run.ts";
import { artOf } from "../magick/essence.ts";
import type { Hold } from "../magick/records.ts";
import { releaseSpirit, spiritsKnown } from "../magick/spirits.ts";
import { endHold } from "../magick/sustain.ts";
import { recordDeed } from "./deeds.ts";

const spiritOf = (view: View, id: CreatureId): Creature | undefined =>
  spiritsKnown(view).find(({ master }) => master === id);

/** The one that holds most Essence. */
const spellOf = (view: View, id: CreatureId): Hold | undefined =>
  artOf(view, id)
    .holds.filter(({ until, source }) => until === "ended" && source === "spell")
    .sort((a, b) => b.essence - a.essence)[0];

const forfeit = effectRule("forfeit", (play, { what }, { on }) => {
  for (const { id } of on) {
    const spell = what === "spell" && spellOf(play.game, id);
    const spirit = what === "spirit" && spiritOf(play.game, id);
    if (spell) endHold(play, id, spell);
    if (!spirit) continue;
    recordDeed(play, { by: id, kind: "gaveUp", whom: spirit });
    releaseSpirit(play, spirit.id);
  }
});

const canPay = affordable.answer((view, effect, id) =>
  effect.kind === "forfeit" ? (effect.what === "spell" ? spellOf : spiritOf)(view, id) !== undefined : null,
);

export const FORFEIT_RULES = [forfeit, canPay];
