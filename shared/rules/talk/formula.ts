import * as z from "zod";
import type { Die } from "../../engine/dice.ts";
import { refuse } from "../../engine/refusal.ts";

export const DIE_SIDES = [4, 6, 8, 10, 12, 20] as const;
export const MAX_FREE_DICE = 20;
const MAX_SIDES = 1000;
const MAX_BONUS = 9999;

/** Some dice of one kind. Of these the `kept` highest count, or the lowest. */
export const term = z.object({
  count: z.int(),
  sides: z.int(),
  kept: z.int(),
  lowest: z.boolean(),
  subtracted: z.boolean(),
});
export type Term = z.infer<typeof term>;

export interface Formula {
  readonly terms: readonly Term[];
  readonly bonus: number;
  readonly comment: string;
}

export const plainTerm = (count: number, sides: number): Term => ({
  count,
  sides,
  kept: count,
  lowest: false,
  subtracted: false,
});

/** Dice or a number, perhaps with a [label]. It must end at a space, a sign or a comment's mark. */
const PART =
  /^\s*([+\-−–])?\s*(?:(\d*)\s*d\s*(\d+|%)(?:(kh|kl|k|dh|dl|d)(\d*))?|(\d+))(?:\s*\[([^\]]*)\])?(?=$|[\s+\-−–#\\,:])/i;
const EXAMPLES = "Write dice like 2d6+1, d100 or 4d6kh3.";

function termOf([, sign, many, faces = "", rule = "", some]: RegExpExecArray): Term {
  const [count, sides, chosen] = [Number(many || 1), faces === "%" ? 100 : Number(faces), Number(some || 1)];
  if (count < 1) refuse("Roll at least one die.");
  if (sides < 2 || sides > MAX_SIDES) refuse(`A die has 2 to ${MAX_SIDES} sides.`);
  const how = rule.toLowerCase();
  const kept = how === "" ? count : how.startsWith("k") ? chosen : count - chosen;
  if (kept < 1 || kept > count) refuse(`Of ${count}d${sides} you can keep from 1 to ${count}.`);
  return { count, sides, kept, lowest: how === "kl" || how === "dh", subtracted: sign !== undefined && sign !== "+" };
}

/** Reads dice as people write them, such as "1d20+6 dex check". Arithmetic that it lacks is refused, never dropped. */
export function readFormula(written: string): Formula {
  const terms: Term[] = [];
  const notes: string[] = [];
  let bonus = 0;
  let rest = written.normalize("NFKC");
  for (let part = PART.exec(rest); part; part = PART.exec(rest)) {
    const [whole, sign, , , , , number, label] = part;
    // In "2d6 3 arrows" the number begins the comment.
    if (number && !sign && rest.length < written.normalize("NFKC").length) break;
    if (number) bonus += Number(number) * (sign && sign !== "+" ? -1 : 1);
    else terms.push(termOf(part));
    if (label) notes.push(label);
    rest = rest.slice(whole.length);
  }
  if (terms.length === 0 || /^\s*([+*/×^!<>=]|[-−–(x]\s*(d?\d|$))/i.test(rest))
    refuse(`Those dice were not understood. ${EXAMPLES}`);
  if (terms.reduce((sum, { count }) => sum + count, 0) > MAX_FREE_DICE)
    refuse(`Roll at most ${MAX_FREE_DICE} dice at once.`);
  if (!(Math.abs(bonus) <= MAX_BONUS)) refuse(`A bonus is at most ${MAX_BONUS}.`);
  const comment = [...notes, rest.replace(/^[\s#\\,:\-−–]+/, "")].filter(Boolean).join(", ");
  return { terms, bonus, comment };
}

/** The faces that count, each with its sign, in the order in which they fell. */
export function countedFaces(terms: readonly Term[], dice: readonly Die[]): number[] {
  let next = 0;
  return terms.flatMap(({ count, kept, lowest, subtracted }) => {
    const own = dice.slice(next, next + count).map(({ face }) => ({ face }));
    next += count;
    const best = [...own].sort((a, b) => (lowest ? a.face - b.face : b.face - a.face)).slice(0, kept);
    return own.filter((die) => best.includes(die)).map(({ face }) => (subtracted ? -face : face));
  });
}
