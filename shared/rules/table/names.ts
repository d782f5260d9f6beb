import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { MAX_NAME, type SeatId } from "../../engine/values.ts";

/** The Braille blank is a symbol, and draws nothing. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Text as it reads, so that two names which look alike compare alike. */
export const asRead = (text: string): string =>
  text.normalize("NFKC").replace(UNSEEN, "").replace(/\s+/g, " ").trim().toLowerCase();

/** For a `plan`: a name that a player may bear. */
export function checkPlayerName(name: string): void {
  if (!/[^\p{M}\p{Z}\p{C}]/u.test(asRead(name))) refuse("Give a name that others can see.");
  // The second letter may be the Cyrillic or the Greek one that looks the same.
  if (/^(the)?(g[mмμ]|gamemaster)$/.test(asRead(name).replace(/[^\p{L}\p{N}]/gu, ""))) {
    refuse("That name is kept for the GM. Choose another.");
  }
}

/** The name itself, or with the lowest number that tells it from those of everyone else who is seated. */
export function freeName(view: View, seat: SeatId, name: string): string {
  const others = Object.values(view.seats).filter(({ id, knocking }) => id !== seat && !knocking);
  const taken = new Set(others.map((other) => asRead(other.name)));
  let free = name;
  for (let number = 2; taken.has(asRead(free)); number++) {
    free = `${name
      .slice(0, MAX_NAME - 3)
      .toWellFormed()
      .trimEnd()} ${number}`;
  }
  return free;
}
