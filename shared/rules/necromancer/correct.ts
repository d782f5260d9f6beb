import * as z from "zod";
import { command } from "../../engine/command.ts";
import { creatureId } from "../../engine/values.ts";
import { SCORES } from "./news.ts";
import { findPapers } from "./papers.ts";
import { profile, sheet } from "./records.ts";
import { changeScore } from "./scores.ts";

export const correctSheet = command({
  shape: z.object({
    creature: creatureId,
    ...sheet.pick({ influence: true, maxEssence: true, knowledge: true, depravity: true, grimoires: true }).partial()
      .shape,
    marks: profile.shape.marks.optional(),
  }),
  by: "gm",
  plan: (view, args, sender) => ({ args, name: findPapers(view, sender, args.creature).profile.name }),
  apply(play, { args: { creature: id, influence, grimoires, marks, ...scores } }) {
    const before = play.patch("sheets", id, { influence, grimoires });
    play.patch("profiles", id, { marks });
    for (const score of SCORES) changeScore(play, id, score, (scores[score] ?? before[score]) - before[score], "gm");
  },
  label: ({ name }) => `a change to ${name}'s sheet`,
});
