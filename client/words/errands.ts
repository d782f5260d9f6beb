import type { kinds } from "../../shared/rules/errands/news.ts";
import type { Account } from "../../shared/rules/errands/records.ts";
import { traceText } from "./law.ts";
import { counted, type Wording } from "./line.ts";

/** "Turn what Perrette saw on Odo". */
export function errandText({ kind, way, about, trace }: Account): string {
  const thing = trace ? traceText(trace) : "";
  const covers = {
    destroy: `${trace?.sort === "witnesses" ? "Discredit" : "Cover up"} ${thing}`,
    buy: `Buy silence about ${thing}`,
    frame: `Turn ${thing} on ${about}`,
  };
  return {
    hunt: "Hunt",
    cover: covers[way ?? "destroy"],
    agenda: "Pursue the Agenda",
    grimoire: "Seek a Grimoire",
    spy: `Spy on ${about}`,
    own: `“${about}”`,
  }[kind];
}

function foundText({ about, found }: Account): string | null {
  if (!found) return null;
  const { sort, text, trace, left } = found;
  const thing = trace ? traceText(trace) : "";
  return {
    captive: `${text} is taken alive.`,
    killed: `${text} did not live through it, and is no use to the Ghouls.`,
    escaped: `${text} got away, and had a good look first.`,
    progress: `It comes nearer: ${counted(left, "more good day")} would do it.`,
    achieved: "The Agenda is achieved.",
    title: `It is found, and read by morning: ${text}.`,
    agenda: `${about}'s Agenda is: “${text}”`,
    rival: `${about}'s Rival is ${text}.`,
    framing: `${about} has turned ${thing} on ${text || "someone else"}.`,
    evidence: `${about} has kept quiet about ${thing}, which the Law has.`,
    nothing: `${about} has nothing to hide, or hides it very well.`,
  }[sort];
}

const VAIN: Partial<Record<Account["kind"], string>> = {
  hunt: "Nobody is out alone, all night long.",
  cover: "The Law still has it, and has made a fair copy.",
  agenda: "Every door is answered by someone who cannot help.",
  grimoire: "The trail ends at a book of sermons, with the pages uncut.",
};

export function resultText(account: Account): string {
  const { state, way, about } = account;
  const covered = {
    destroy: "The Law has lost it for good.",
    buy: "It will stay quiet, unless there is a search.",
    frame: `It points at ${about} now, and ${about} has no idea.`,
  };
  return (
    foundText(account) ??
    {
      waiting: "With the GM.",
      rolling: "The dice will say.",
      done: way ? covered[way] : "It goes as planned.",
      failed:
        account.kind === "spy" || way === "frame"
          ? `It fails, and ${about} has noticed something.`
          : (VAIN[account.kind] ?? "It comes to nothing."),
      dropped: "The chance has passed.",
    }[state]
  );
}

export const wording: Wording<typeof kinds> = {
  errandSettled: ({ name, account }) => ({
    tone: "you",
    lead: `${name}'s plan:`,
    text: errandText(account),
    detail: resultText(account),
    verdict: "private",
  }),
  plotNoticed: ({ name, by, plot }) => ({
    tone: "you",
    lead: name,
    text:
      plot === "spy"
        ? `has been followed all day, by ${by || "someone who knew the way already"}`
        : `finds something under the bed that belongs to the Law's case${by && `, and sees ${by} leaving`}`,
    verdict: "private",
  }),
};
