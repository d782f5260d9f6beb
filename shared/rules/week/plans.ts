import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { question } from "../../engine/question.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId } from "../../engine/values.ts";
import { isAble } from "../creatures/condition.ts";
import { magickPursuits } from "../magick/pursuits.ts";
import { findLivingPapers } from "../necromancer/papers.ts";
import { mundanePursuits } from "../necromancer/rest.ts";
import { roster } from "../necromancer/roster.ts";
import { detailOf, type Pursuit } from "../time/pursuit.ts";
import { weekPlan } from "./records.ts";

export const morePursuits = question<[view: View, id: CreatureId], Pursuit[]>();

export const pursuitsOf = (view: View, id: CreatureId): Pursuit[] => [
  ...mundanePursuits(view, id),
  ...magickPursuits(view, id),
  ...morePursuits.all(view, id).flat(),
];

export const handInPlan = command({
  shape: z.object({ creature: creatureId, days: weekPlan.shape.days }),
  by: "seated",
  plan(view, { creature: id, days }, sender) {
    const { name } = findLivingPapers(view, sender, id).profile;
    const open = pursuitsOf(view, id);
    const ordered = days.map((keys) => {
      if (keys.some((key) => open.every((it) => detailOf(it, key) === null)))
        refuse(`The plan has something that ${name} cannot do.`);
      const chosen = open.flatMap((it) =>
        [...new Set(keys)].filter((key) => detailOf(it, key) !== null).map((key) => ({ ...it, key })),
      );
      if (chosen.some(({ written, key }) => written && key.indexOf(":") === key.length - 1))
        refuse(`Write what ${name} means to do.`);
      if (chosen.filter(({ fillsDay }) => fillsDay).length > 1) refuse("A day has room for only one long pursuit.");
      // The long pursuit comes last, so that a visit can remove the Depravity which the same day brought.
      return chosen.sort((a, b) => Number(a.fillsDay) - Number(b.fillsDay)).map(({ key }) => key);
    });
    return { id, name, days: ordered };
  },
  apply: (play, { id, days }) => play.put("plans", { id, days, ready: true }),
  label: ({ name }) => `${name}'s plans`,
});

/** A plan that was not handed in again stands as it was once the asking is over. */
export function setPlanning(play: Play, planning: boolean): void {
  play.patch("clock", "the", { planning });
  play.patchEach("plans", Object.values(play.game.plans), () => ({ ready: !planning }));
}

export const askForPlans = command({
  shape: z.object({ asking: z.boolean().default(true) }),
  by: "gm",
  plan: (_, args) => args,
  apply(play, { asking }) {
    setPlanning(play, asking);
    if (asking) play.tell({ kind: "plansAsked" });
  },
  label: () => "the call for plans",
});

/** Plans move on only when all have been followed, since tending asks what the patient does that day. */
export function followPlans(play: Play): void {
  setPlanning(play, false);
  for (const { id } of roster(play.game)) {
    for (const pursuit of play.game.plans[id]?.days[0] ?? []) {
      const creature = play.game.creatures[id];
      if (creature && isAble(creature)) play.announce({ type: "pursued", creature: id, pursuit });
    }
  }
  for (const { id, days } of Object.values(play.game.plans)) {
    if (days.length > 1) play.patch("plans", id, { days: days.slice(1) });
    else play.remove("plans", id);
  }
}
