import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { settingOf, traitsOf } from "../../faces/face.ts";
import { faceFor } from "../creatures/face.ts";
import { who } from "../creatures/witnesses.ts";
import { loreKeyOf, readyLore } from "./lore.ts";
import { addPerson, tokenName, tokenOf } from "./people.ts";
import { imagineStranger } from "./stranger.ts";

/** Whoever the table has of that name and no token for, or else someone new. */
export function adopt(play: Play, token: CreatureId): string {
  const creature = play.get("creatures", token);
  if (creature.person) return creature.person;
  const { name } = creature;
  const met = Object.values(play.game.people).find((it) => it.name === name && !tokenOf(play.game, it.id));
  const { id, face } = met ?? addPerson(play, { name, face: faceFor(creature) });
  play.patch("creatures", token, { person: id, face: face || undefined });
  return id;
}

/** H1. A captive is somebody. One who had only a number keeps their face, and gets a name and a trade to go with it. */
export function nameCaptive(play: Play, token: CreatureId): void {
  const creature = play.get("creatures", token);
  if (play.game.ruleset.the.effects.byTheBook || !readyLore.ask(loreKeyOf(play.game))) return;
  if (!/ \d+$/.test(creature.name)) {
    adopt(play, token);
    return;
  }
  const face = faceFor(creature);
  const { look, age, trade: garb } = traitsOf(face, settingOf(play.game));
  const imagined = imagineStranger(play, { look, age, ...(garb !== "stranger" && { garb }) });
  const { id, name, trade, missedBy } = addPerson(play, { ...imagined, face });
  play.remove("strangers", token);
  const named = play.patch("creatures", token, { person: id, name: tokenName(name), face });
  play.tell({ kind: "captiveNamed", actor: who(named), trade, missedBy });
}
