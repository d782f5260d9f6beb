import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { whole } from "../../engine/values.ts";
import { who } from "../../engine/witnesses.ts";
import { endCountdown, harm, heal, kill } from "../combat/harm.ts";
import { creatureList, findCreatures, nameOfAll } from "./list.ts";
import { type Creature, creature } from "./records.ts";

const fields = creature
  .pick({
    name: true,
    icon: true,
    side: true,
    endurance: true,
    maxEndurance: true,
    weapons: true,
    armor: true,
    blocksUsed: true,
    wards: true,
    exposed: true,
    bound: true,
    light: true,
  })
  .extend({ state: z.enum(["up", "unconscious", "dead"]) })
  .partial();
export type CreatureFields = z.infer<typeof fields>;

/** Endurance and state are kept in step: whichever the GM sets, the other follows. No Trauma is rolled. */
function edit(play: Play, before: Creature, { state: wanted, ...given }: CreatureFields): void {
  const { id } = before;
  const maxEndurance = given.maxEndurance ?? before.maxEndurance;
  const endurance = Math.min(maxEndurance, Math.max(wanted === "up" ? 1 : 0, given.endurance ?? before.endurance));
  const fallen = before.nature === "necromancer" ? "unconscious" : "dead";
  const implied = endurance > before.endurance ? "up" : endurance === 0 && before.endurance > 0 ? fallen : undefined;
  const state = before.state === "gone" ? undefined : (wanted ?? implied);
  const after = play.patch("creatures", id, { ...given, endurance, state: state === "dead" ? undefined : state });
  if (state) endCountdown(play, id);
  if (state === "dead") kill(play, id);
  if (after.side !== before.side) play.tell({ kind: "changedSide", actor: who(after), side: after.side });
}

export const editCreatures = command({
  shape: z.object({ creatures: creatureList, fields }),
  by: "gm",
  plan(view, args) {
    const creatures = findCreatures(view, args.creatures);
    const { endurance = 0, maxEndurance } = args.fields;
    const full = creatures.find((it) => endurance > (maxEndurance ?? it.maxEndurance));
    if (full) refuse(`${full.name}'s Endurance is at most ${maxEndurance ?? full.maxEndurance}.`);
    return { creatures, given: args.fields };
  },
  apply(play, { creatures, given }) {
    for (const { id } of creatures) {
      const current = play.game.creatures[id];
      if (current) edit(play, current, given);
    }
  },
  label: ({ creatures }) => `the change to ${nameOfAll(creatures)}`,
});

/** Damage from a fall, a fire or a trap: armor does not stop it, and death and Trauma follow. Below 0 it heals. */
export const hurtCreatures = command({
  shape: z.object({ creatures: creatureList, damage: whole(-999, 999) }),
  by: "gm",
  plan: (view, { creatures, damage }) => ({ creatures: findCreatures(view, creatures), damage }),
  apply(play, { creatures, damage }) {
    for (const { id } of creatures) {
      if (!play.game.creatures[id]) continue;
      if (damage > 0) harm(play, id, { damage, source: "spell" });
      else heal(play, id, -damage);
    }
  },
  label: ({ creatures, damage }) => `${damage > 0 ? "hurting" : "healing"} ${nameOfAll(creatures)}`,
});
