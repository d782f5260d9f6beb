import * as z from "zod";
import { command } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, whole } from "../../engine/values.ts";
import { givenFace } from "../../faces/face.ts";
import { chosenFace } from "../creatures/face.ts";
import { creatureList, findCreatures, nameOfAll } from "../creatures/list.ts";
import { type Creature, creature } from "../creatures/records.ts";
import { who } from "../creatures/witnesses.ts";
import { endCountdown, harm, heal, kill } from "./harm.ts";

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
  .extend({ face: givenFace, traits: creature.shape.traits.unwrap(), state: z.enum(["up", "unconscious", "dead"]) })
  .partial();
export type CreatureFields = z.infer<typeof fields>;

/** Endurance and state are kept in step: whichever the GM sets, the other follows. No Trauma is rolled. */
function inStep(before: Creature, { state: wanted, ...given }: CreatureFields): Partial<Creature> {
  const maxEndurance = given.maxEndurance ?? before.maxEndurance;
  const endurance = Math.min(maxEndurance, Math.max(wanted === "up" ? 1 : 0, given.endurance ?? before.endurance));
  const fallen = before.nature === "necromancer" ? "unconscious" : "dead";
  const implied = endurance > before.endurance ? "up" : endurance === 0 && before.endurance > 0 ? fallen : undefined;
  return {
    ...given,
    face: chosenFace(given),
    endurance,
    state: before.state === "gone" ? undefined : (wanted ?? implied),
  };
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
    play.patchEach("creatures", creatures, (before) => {
      const fields = inStep(before, given);
      return fields.state === "dead" ? { ...fields, state: undefined } : fields;
    });
    const slain: CreatureId[] = [];
    for (const before of creatures) {
      const { state, side = before.side } = inStep(before, given);
      if (state) endCountdown(play, before.id);
      if (state === "dead") slain.push(before.id);
      if (side !== before.side) play.tell({ kind: "changedSide", actor: who(play.get("creatures", before.id)), side });
    }
    kill(play, slain);
  },
  label: ({ creatures }) => `the change to ${nameOfAll(creatures)}`,
});

/** Damage from a fall, a fire or a trap: armor does not stop it, and death and Trauma follow. Below 0 it heals. */
export const hurtCreatures = command({
  shape: z.object({ creatures: creatureList, damage: whole(-999, 999) }),
  by: "gm",
  plan: (view, { creatures, damage }) => ({ creatures: findCreatures(view, creatures), damage }),
  apply(play, { creatures, damage }) {
    const ids = creatures.map(({ id }) => id);
    if (damage > 0) harm(play, ids, { damage, source: "spell", cause: "gm" });
    else heal(play, ids, -damage);
  },
  label: ({ creatures, damage }) => `${damage > 0 ? "hurting" : "healing"} ${nameOfAll(creatures)}`,
});
