import type { DoorDeed, kinds } from "../../shared/rules/lair/news.ts";
import { aside, owingTo, type Wording } from "./line.ts";

const DEEDS: Record<DoorDeed, string> = {
  open: "opens a door.",
  shut: "shuts a door.",
  lock: "locks a door.",
  unlock: "unlocks a door.",
  tried: "tries a door. It is locked.",
};

const WORKED = { open: "swings open", shut: "slams shut", lock: "shuts fast, and locks", unlock: "unlocks" } as const;

export const wording: Wording<typeof kinds> = {
  doorUsed: ({ actor, deed }) => ({ tone: deed === "tried" ? "plain" : "aside", lead: actor?.name, text: DEEDS[deed] }),
  doorWorked: ({ deed, because }) => aside(`A door ${WORKED[deed]}${owingTo(because, "because of")}.`),
  lightsWorked: ({ lit, because }) =>
    aside(`The light ${lit ? "comes back" : "goes out"}${owingTo(because, "because of")}.`),
  secretDoorFound: () => ({ tone: "you", text: "A secret door is found." }),
};
