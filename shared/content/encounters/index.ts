import { BELL } from "./bell.ts";
import { COCKCROW } from "./cockcrow.ts";
import { FERRY } from "./ferry.ts";
import { INFORMER } from "./informer.ts";
import { NINTH_NAME } from "./ninth-name.ts";
import type { ReadyEncounter } from "./parts.ts";
import { SEXTON } from "./sexton.ts";

/** After a change to one, `npm run balance` says whether it is still a fair fight. */
export const READY_ENCOUNTERS: readonly ReadyEncounter[] = [BELL, NINTH_NAME, COCKCROW, FERRY, INFORMER, SEXTON];
