import { count, dice, flag, listOf, text } from "../../engine/told.ts";
import type { CreatureId } from "../../engine/values.ts";
import { census } from "./records.ts";

/** The cult's business reaches members in every scene, so its entries name them as the roster does. */
export const kinds = {
  cultFounded: { name: text, locus: text },
  ghoulsGathered: { dice, necromancers: count, ceremony: flag, census },
  pontiffChosen: { name: text, votes: count.nullable() },
  pontiffLost: { name: text },
  sacrificed: {
    by: text,
    helpers: listOf(text),
    victim: text,
    bereaved: text.nullable(),
    concealed: flag,
    taught: flag,
  },
  offeringRefused: { victim: text, sated: flag },
  weekMissed: { pontiff: text.nullable() },
  ghoulsTurned: { pontiff: text },
  hungerSettled: {},
  ghoulsLost: {},
  ghoulCeremony: { dice, victim: text },
};

export type GameEvent =
  /** A `concealed` one is known to the GM and the `party` alone, and nothing that follows from it may show. */
  {
    type: "sacrificed";
    by: CreatureId;
    party: readonly CreatureId[];
    victim: string;
    person?: string | null;
    bereaved?: CreatureId;
    concealed: boolean;
  };
