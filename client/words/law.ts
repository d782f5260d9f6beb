import type { kinds } from "../../shared/rules/law/news.ts";
import { LAW_ROUSED, RAID } from "./doom.ts";
import type { Wording } from "./line.ts";

export const wording: Wording<typeof kinds> = {
  crimeRecorded: ({ by, what, victim, secret }) => ({
    tone: by > 0 ? "harm" : "aside",
    text:
      by > 0
        ? `A crime leaves a trail for the Law${what && `: ${what}`}${victim && `: ${victim} is missed`}.`
        : "One of the Law's trails goes cold.",
    verdict: secret ? "secret" : undefined,
  }),
  lawRoused: () => ({ tone: "harm", text: "The Law has taken notice.", detail: LAW_ROUSED }),
  raidBegun: () => ({ tone: "harm", text: "The Law raids the cult.", detail: RAID }),
};
