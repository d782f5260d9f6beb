import { count, flag, text } from "../../engine/told.ts";

export const kinds = {
  /** `what` is in the GM's words. The `victim` is one who is missed after a sacrifice. */
  crimeRecorded: { by: count, what: text, victim: text.default(""), secret: flag },
  lawRoused: {},
  raidBegun: {},
};
