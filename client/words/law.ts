import type { kinds } from "../../shared/rules/law/news.ts";
import type { Step, Trace } from "../../shared/rules/law/records.ts";
import type { kinds as twists } from "../../shared/rules/twists/news.ts";
import type { Mood } from "../../shared/rules/twists/records.ts";
import { LAW_ROUSED, RAID } from "./doom.ts";
import { inSentence, listed, type Wording } from "./line.ts";

/** A thing that the Law has, as it stands inside a sentence. */
export function traceText({ sort, names, what }: Trace): string {
  const [who, isOne] = [listed(names), names.length === 1];
  return {
    other: what || "a rumour in the district",
    bodies: `the ${isOne ? "body" : "bodies"} of ${who}`,
    witnesses: `what ${who} saw`,
    missing: `the disappearance of ${who}`,
    magick: "what the neighbours smelled",
    slip: `the hole in ${who}'s story`,
    find: `what was found in ${who}'s house`,
    meddling: `${who}'s meddling with the case`,
  }[sort];
}

/** What the investigator might ask about it, for the GM to say. */
export function questionAbout({ sort, names, what }: Trace, place: string): string {
  const [first = "", where = "there"] = [names[0], place ? `at ${inSentence(place)}` : undefined];
  return {
    other: what ? `What can you tell me about ${what}?` : "Why do your neighbours lower their voices?",
    bodies: `You have not asked how ${first} died. Everyone else has.`,
    witnesses: `${first} puts you ${where}. Why would anyone make that up?`,
    missing: `When did you last see ${first}? You said ‘was’, just now.`,
    magick: "What is it that you burn, so late at night?",
    slip: "Tell it to me again, and this time backwards.",
    find: "I have it here in my pocket. Would you like to tell me what it is?",
    meddling: "You have been asking after my witnesses. Are you worried for them?",
  }[sort];
}

export const opened = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const MOOD_NAMES: Record<Mood, string> = { ill: "A Twist of Fate", good: "A lucky Twist", week: "This week" };

const CALLS: Record<Step, (suspect: string) => [text: string, detail?: string]> = {
  questions: (suspect) => [`calls on ${suspect}`, "Only a few questions, and no, there is no need to take the coat."],
  search: (suspect) => [
    `comes to search ${suspect}'s house`,
    "This time there is a paper, and nobody wipes their feet.",
  ],
  raid: (suspect) => [`has ${suspect}'s house surrounded`],
};

export const wording: Wording<typeof kinds & typeof twists> = {
  crimeRecorded: ({ by, what, victim, secret, trace, again }) => {
    const about = trace && trace.sort !== "other" ? traceText(trace) : what;
    return {
      tone: by > 0 ? "harm" : "aside",
      text:
        by > 0
          ? `${again ? "What was bought off comes to light" : "A crime leaves a trail for the Law"}${about && `: ${about}`}${victim && `: ${victim} is missed`}.`
          : `One of the Law's trails goes cold${about && `: ${about}`}.`,
      verdict: secret ? "secret" : undefined,
    };
  },
  lawRoused: () => ({ tone: "harm", text: "The Law has taken notice.", detail: LAW_ROUSED }),
  raidBegun: () => ({ tone: "harm", text: "The Law raids the cult.", detail: RAID }),
  lawCalled: ({ step, investigator, suspect }) => {
    const [text, detail] = CALLS[step](suspect);
    return { tone: "harm", lead: investigator, text, detail };
  },
  evidenceShown: ({ suspect, traces }) => ({
    tone: "you",
    lead: suspect,
    text: `learns what the Law holds against them: ${traces.map(traceText).join("; ")}`,
    verdict: "private",
  }),
  inquiryEnded: ({ step, investigator, suspect, result }) => ({
    tone: result === "caught" ? "harm" : "plain",
    lead: investigator,
    text: {
      cleared: `crosses something out, and begs ${suspect}'s pardon`,
      held:
        step === "search"
          ? "stands a while on the cellar door, and leaves with nothing"
          : "nods, and writes nothing down",
      caught:
        step === "search" ? "wraps something small in a handkerchief" : `asks ${suspect} to say that last part again`,
    }[result],
  }),
  twistTold: ({ mood, text }) => ({ tone: "narration", text, verdict: MOOD_NAMES[mood] }),
};
