import type { DoorDeed, kinds } from "../../shared/rules/lair/news.ts";
import type { Wording } from "./line.ts";

const DEEDS: Record<DoorDeed, string> = {
  open: "opens a door.",
  shut: "shuts a door.",
  lock: "locks a door.",
  unlock: "unlocks a door.",
  tried: "tries a door. It is locked.",
};

export const wording: Wording<typeof kinds> = {
  doorUsed: ({ actor, deed }) => ({ tone: deed === "tried" ? "plain" : "aside", lead: actor?.name, text: DEEDS[deed] }),
  secretDoorFound: () => ({ tone: "you", text: "A secret door is found." }),
};
