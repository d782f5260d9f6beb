import type { ReadyAdventure } from "./author.ts";
import { NO_BURIALS } from "./no-burials/index.ts";

/** Only the server imports these. A test holds each to having no problems. */
export const READY_ADVENTURES: readonly ReadyAdventure[] = [NO_BURIALS];
