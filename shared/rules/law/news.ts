import * as z from "zod";
import { count, flag, listOf, text } from "../../engine/told.ts";
import { step, trace } from "./records.ts";

export const kinds = {
  /** `what` is in the GM's words. The `victim` is one who is missed after a sacrifice. */
  crimeRecorded: {
    by: count,
    what: text,
    victim: text.default(""),
    secret: flag,
    trace: trace.nullable().default(null),
    /** It had been bought off. */
    again: flag.default(false),
  },
  lawRoused: {},
  raidBegun: {},
  lawCalled: { step, investigator: text, suspect: text },
  /** For the suspect alone. */
  evidenceShown: { suspect: text, traces: listOf(trace) },
  inquiryEnded: { step, investigator: text, suspect: text, result: z.enum(["cleared", "held", "caught"]) },
};
