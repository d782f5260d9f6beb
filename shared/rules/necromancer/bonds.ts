import * as z from "zod";
import { command } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId } from "../../engine/values.ts";
import { checkConfidant, findPapers, findProfile } from "./papers.ts";
import { sheet } from "./records.ts";

export const chooseBond = command({
  shape: z.object({
    creature: creatureId,
    bond: z.enum(["ally", "rival"]),
    member: creatureId.nullable(),
    reason: sheet.shape.rivalReason.default(""),
  }),
  by: "seated",
  plan(view, args, sender) {
    const papers = findPapers(view, sender, args.creature);
    if (!view.ruleset.the.rolls.rivalsAndAllies) refuse("This table plays without Rivals and Allies.");
    if (args.bond === "rival") checkConfidant(view, sender, papers.profile);
    if (args.member === args.creature) refuse("Choose someone else.");
    if (args.member) findProfile(view, args.member);
    return { ...args, name: papers.profile.name };
  },
  apply(play, { creature: id, bond, member, reason }) {
    if (bond === "rival") play.patch("sheets", id, { rival: member, rivalReason: reason });
    else {
      play.patch("profiles", id, { ally: member });
      play.patch("sheets", id, { allyReason: reason });
    }
  },
  label: ({ name, bond }) => `${name}'s choice of ${bond === "ally" ? "Ally" : "Rival"}`,
});
