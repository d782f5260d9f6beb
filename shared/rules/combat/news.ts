import type { Who } from "../../engine/chronicle.ts";
import type { Cell } from "../../engine/values.ts";

export type Told = { kind: "walked"; quiet: true; actor: Who; steps: readonly Cell[] };

export type GameEvent = never;
