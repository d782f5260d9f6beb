import type { ReadyAdventure } from "./author.ts";

/** Only the server imports these. A test holds each to having no problems. */
export const READY_ADVENTURES: readonly ReadyAdventure[] = [];
