import { computed, signal } from "@preact/signals";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { livingCharacterOf } from "../../../shared/rules/necromancer/join.ts";
import type { Profile } from "../../../shared/rules/necromancer/records.ts";
import { roster } from "../../../shared/rules/necromancer/roster.ts";
import { playerOf } from "../../../shared/rules/table/control.ts";
import { isGm, me, view } from "../../net/state.ts";
import { openTab } from "../kit/slots.tsx";

export const isMaking = signal(false);
/** Null until the viewer opens or dismisses the choice of a character. */
export const wantsChoice = signal<boolean | null>(null);
export const chosenSheet = signal<CreatureId | null>(null);

export const needsCharacter = computed(
  () => me.value.role === "player" && !livingCharacterOf(view.value, me.value.seat),
);

/** The Necromancers whom this player plays, the current one first. The GM plays none, but has every sheet. */
export const played = computed((): Profile[] => {
  const seat = me.value.seat && view.value.seats[me.value.seat];
  return seat ? [...seat.owns, ...seat.borrows].flatMap((id) => view.value.profiles[id] ?? []) : [];
});

/** The living whom this viewer may act for. */
export const commanded = computed((): Profile[] =>
  (isGm.value ? roster(view.value) : played.value).filter(({ standing }) => standing === "living"),
);

export const nameOf = (id: CreatureId | null): string => (id && view.value.profiles[id]?.name) ?? "Nobody";

export function openSheet(id: CreatureId): void {
  chosenSheet.value = id;
  openTab.value = "sheet";
}

export function offerChoice(): void {
  wantsChoice.value = true;
  chosenSheet.value = null;
  openTab.value = null;
}

export function startMaking(): void {
  isMaking.value = true;
}

/** Whether a prompt for this creature is the viewer's to answer. The GM gets those that nobody else is here for. */
export const answersFor = (id: CreatureId): boolean => !isGm.value || (playerOf(view.value, id)?.away ?? true);
