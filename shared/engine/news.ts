import type * as z from "zod";
import type { Merged, PartOf } from "./game.ts";

type Kinds = Merged<"kinds">;

/** What an entry of the chronicle says, by kind. */
export type Told = {
  [Kind in keyof Kinds]: { kind: Kind } & { [Field in keyof Kinds[Kind]]: z.infer<Kinds[Kind][Field]> };
}[keyof Kinds];

/** What one subject of the rules announces to the others, inside a command. */
export type GameEvent = PartOf<"event">;
