import * as z from "zod";
import { command } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId, whole } from "../../engine/values.ts";
import { who } from "../creatures/witnesses.ts";
import { findLivingPapers, findPapers } from "./papers.ts";
import { profile } from "./records.ts";
import { changeScore, checkKnowledge } from "./scores.ts";

export const spendKnowledge = command({
  shape: z.object({ creature: creatureId, on: z.enum(["essence", "purge"]), points: whole(1, 99).default(1) }),
  by: "seated",
  plan(view, { creature: id, on, points }, sender) {
    const { sheet, creature } = findLivingPapers(view, sender, id);
    const { name } = creature;
    const house = view.ruleset.the.necromancer;
    const price = points * (on === "essence" ? house.essencePrice : house.purgePrice);
    if (on === "purge" && sheet.depravity < points)
      refuse(`${name} has ${sheet.depravity > 0 ? "too little" : "no"} Depravity to remove.`);
    checkKnowledge(view, creature, price);
    return { id, on, points, price, name };
  },
  apply(play, { id, on, points, price }) {
    changeScore(play, id, "knowledge", -price, on === "essence" ? "essence" : "cleansing");
    if (on === "essence") changeScore(play, id, "maxEssence", points, "studies");
    else changeScore(play, id, "depravity", -points, "cleansing");
  },
  label: ({ name }) => `${name}'s spending of Knowledge`,
});

export const describeMark = command({
  shape: z.object({ creature: creatureId, mark: profile.shape.marks.element }),
  by: "seated",
  plan(view, { creature: id, mark }, sender) {
    const papers = findPapers(view, sender, id);
    if (papers.sheet.mark !== "owed") refuse(`${papers.profile.name} has no mark to describe.`);
    return { id, mark, marks: [...papers.profile.marks.slice(-11), mark], name: papers.profile.name };
  },
  apply(play, { id, mark, marks }) {
    play.patch("sheets", id, { mark: "borne" });
    play.patch("profiles", id, { marks });
    play.tell({ kind: "marked", actor: who(play.get("creatures", id)), mark });
  },
  label: ({ name }) => `${name}'s mark`,
});
