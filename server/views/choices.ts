import { memo } from "../../shared/engine/memo.ts";
import type { collections, OpenChoice } from "../../shared/rules/choices/records.ts";
import { controls } from "../../shared/rules/table/control.ts";
import { knows } from "./creatures.ts";
import { gmAnd, gmOnly, type Policies } from "./policy.ts";

/** What an answer will do, and which is the usual one, stay with the GM. */
const asAsked = memo(
  ({ id, scene, question, by, privately, options, chooser, ballots, refused, verdict }: OpenChoice): OpenChoice => ({
    ...{
      id,
      scene,
      question,
      by,
      privately,
      chooser,
      ballots,
      refused,
      verdict,
      usual: 0,
      purpose: "",
      occasion: null,
      unpaid: [],
    },
    options: options.map(({ label, note }) => ({ label, note, effects: [], value: "" })),
  }),
);

export const policies: Policies<keyof typeof collections> = {
  choices: gmOnly,
  openChoices: gmAnd((choice, context, game) => {
    const { by, chooser, privately, scene } = choice;
    const isHere = by !== "gm" && (scene === null || scene === context.scene);
    const isShown = chooser
      ? controls(game, context, chooser) || (isHere && !privately && knows(game, context, chooser))
      : isHere;
    if (!isShown) return null;
    const unpaid = choice.unpaid.filter(({ creature }) => controls(game, context, creature));
    return unpaid.length > 0 ? { ...asAsked(choice), unpaid } : asAsked(choice);
  }),
};
