import { kept } from "../kit/drafts.ts";

/** The last week whose leads the GM has looked at. */
export const weekRead = kept("leads read", 0);
