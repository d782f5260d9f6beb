import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import type { CreatureId } from "../../engine/values.ts";
import type { Viewer } from "../../engine/viewer.ts";
import { findControlled } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { ownerOf } from "../table/control.ts";
import type { Profile, Sheet } from "./records.ts";

/** The three records of one Necromancer. */
export interface Papers {
  readonly creature: Creature;
  readonly profile: Profile;
  readonly sheet: Sheet;
}

/** May know a Necromancer's Rival and Agenda: the GM and their own player, but not a borrower. */
export const isConfidant = (view: View, viewer: Viewer, id: CreatureId): boolean =>
  viewer.role === "gm" || (viewer.role === "player" && ownerOf(view, id)?.id === viewer.seat);

export const findProfile = (view: View, id: CreatureId): Profile =>
  view.profiles[id] ?? refuse("There is no such Necromancer.");

const NOT_LIVING = { spirit: "is a Spirit, and no living member", dead: "is dead", gone: "has left play" } as const;

export function findLivingMember(view: View, id: CreatureId): Profile {
  const profile = findProfile(view, id);
  if (profile.standing === "living") return profile;
  return refuse(`${profile.name} ${NOT_LIVING[profile.standing]}.`);
}

export function findPapers(view: View, viewer: Viewer, id: CreatureId): Papers {
  const profile = findProfile(view, id);
  const sheet = view.sheets[id] ?? refuse(`${profile.name} is not yours to play.`);
  return { creature: findControlled(view, viewer, id), profile, sheet };
}

/** For what only the living can do. */
export function findLivingPapers(view: View, viewer: Viewer, id: CreatureId): Papers {
  findLivingMember(view, id);
  return findPapers(view, viewer, id);
}

export function checkConfidant(view: View, viewer: Viewer, { id, name }: Profile): void {
  if (!isConfidant(view, viewer, id)) refuse(`${name}'s Rival and Agenda stay with their own player.`);
}
