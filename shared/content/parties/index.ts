import type { ReadyMade } from "../../rules/necromancer/ready-made-party.ts";
import { anywhere } from "./anywhere.ts";
import { cairo } from "./cairo.ts";
import { canterbury } from "./canterbury.ts";
import { toronto } from "./toronto.ts";

/** All but the four of Paris, whom the rules carry. */
export const OTHER_READY_MADE: readonly ReadyMade[] = [...canterbury, ...cairo, ...toronto, ...anywhere];
