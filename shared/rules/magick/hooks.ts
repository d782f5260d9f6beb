import type { Play } from "../../engine/play.ts";
import type { Hooks } from "../../engine/subject.ts";
import { landWorking } from "./alchemy.ts";
import { tellOfLearning } from "./book.ts";
import { landSpell } from "./cast.ts";
import { releaseEssence } from "./essence.ts";
import { pursue } from "./pursuits.ts";
import type { Hold } from "./records.ts";
import { SCORE_RULES } from "./scores.ts";
import { fadeSpirits } from "./spirits.ts";
import { settleSpells } from "./sustain.ts";

function releaseAll(play: Play, until: Hold["until"]): void {
  for (const { id } of Object.values(play.game.arts)) releaseEssence(play, id, (hold) => hold.until === until);
}

export const hooks: Hooks = {
  answers: SCORE_RULES,
  react(play, event) {
    switch (event.type) {
      case "rollResolved":
        landSpell(play, event);
        return landWorking(play, event);
      case "pursued":
        return pursue(play, event.creature, event.pursuit);
      case "dayPassed":
        releaseAll(play, "day");
        return fadeSpirits(play);
      case "nightRested":
        return releaseAll(play, "rest");
      // Endings and turns settle after Magick does, and either can take a caster out of play.
      case "leftPlay":
      case "roundStarted":
        return settleSpells(play);
      case "veilTorn":
        return play.remove("petitions", ...Object.keys(play.game.petitions));
    }
  },
  settle(play, before) {
    const { game } = play;
    const hasSameSpells =
      game.arts === before.arts && game.returned === before.returned && game.petitions === before.petitions;
    if (!hasSameSpells || game.creatures !== before.creatures) settleSpells(play);
    tellOfLearning(play, before);
  },
};
