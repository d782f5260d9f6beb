import * as z from "zod";
import { setting } from "../../engine/setting.ts";

const npcOption = <const Ids extends readonly [string, ...string[]]>(ids: Ids, title: string) =>
  setting(z.enum(ids).default(ids[0] as never), "A6", title, "ruling");

export const house = z.object({
  rivalsAndAllies: setting(z.boolean().default(true), "A4", "Rivals and Allies are in play", "book"),
  npcMundaneComplication: npcOption(["failure", "setback", "twist"], "An NPC's Mundane Complication"),
  npcMundaneTriumph: npcOption(["insight", "twist"], "An NPC's Mundane Triumph"),
  npcCombatComplication: npcOption(["miss", "ammo", "misstep"], "An NPC's Complication in combat"),
  npcCombatTriumph: npcOption(["wellStruck", "insight"], "An NPC's Triumph in combat"),
});
