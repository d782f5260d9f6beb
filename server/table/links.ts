import { createHmac, hash, timingSafeEqual } from "node:crypto";
import type { Game } from "../../shared/engine/game.ts";
import type { SceneId, SeatId } from "../../shared/engine/values.ts";
import { GM, SPECTATOR, type Viewer } from "../../shared/engine/viewer.ts";
import { DAYS_IN_BIN, type Problem, REMOVED } from "../../shared/protocol/http.ts";
import { type Links, linkTo, type Token, writeToken } from "../../shared/protocol/links.ts";
import type { TableRow } from "../store/schema.ts";

export type Keyed = Pick<TableRow, "id" | "secret">;
/** A link whose signature has been checked. Whether it is still good depends on the game. */
export type Claim = Pick<Token, "holder" | "generation">;

/** What a socket comes to a table with. A GM who rejoins names the scene that they had open. */
export type Entrance = Claim & { readonly scene?: SceneId | null };

export const DEAD_LINK: Problem = {
  code: "link",
  error: "This link is wrong or has been replaced. Ask your GM for a new one.",
};

export const IN_BIN: Problem = {
  code: "deleted",
  error: `This table has been deleted. Its host can bring it back within ${DAYS_IN_BIN} days, and your link will work again.`,
};

export const sameSecret = (a: string, b: string): boolean =>
  timingSafeEqual(hash("sha256", a, "buffer"), hash("sha256", b, "buffer"));

const mac = (table: Keyed, purpose: "link" | "view", text: string): string =>
  createHmac("sha256", table.secret).update(`${purpose}:${text}`).digest("hex").slice(0, 32);

/** The `sign` of a viewer's eyes. It can never produce a link's signature. */
export const signerOf =
  (table: Keyed) =>
  (text: string): string =>
    mac(table, "view", text);

const generationOf = (game: Pick<Game, "links">, holder: string): number => game.links[holder]?.generation ?? 0;

export function tokenFor(table: Keyed, game: Pick<Game, "links">, holder: string): string {
  const generation = generationOf(game, holder);
  return writeToken({ table: table.id, holder, generation, signature: mac(table, "link", `${holder}.${generation}`) });
}

export const isSigned = (table: Keyed, { holder, generation, signature }: Token): boolean =>
  sameSecret(signature, mac(table, "link", `${holder}.${generation}`));

export const currentClaim = (game: Game, holder: string): Claim => ({ holder, generation: generationOf(game, holder) });

export function linksOf(origin: string, table: Keyed, game: Game): Links {
  const link = (holder: string): string => linkTo(origin, tokenFor(table, game, holder));
  return { gm: link(GM.seat), player: link("invite"), spectator: link("spectator") };
}

export const isWatcher = ({ holder }: Claim): boolean => holder === "spectator" || holder === "overlay";

export function watcherAdmission(
  now: Pick<Game, "links" | "broadcast">,
  { holder, generation }: Claim,
): Viewer | Problem {
  if (generation !== generationOf(now, holder)) return DEAD_LINK;
  // An overlay stays, and is blank, so that a stream shows no error.
  if (now.broadcast.the.open || holder === "overlay") return SPECTATOR;
  return { code: "closed", error: "The table is closed to spectators just now. This page will open when it does." };
}

/** Who a link makes its holder, or why it does not let them in. */
export function admission(game: Game, claim: Claim): Viewer | Problem {
  if (isWatcher(claim)) return watcherAdmission(game, claim);
  const { holder, generation } = claim;
  const seat = game.seats[holder as SeatId];
  // The link is signed, so there was such a seat.
  if (!seat && holder !== "invite") return { code: "link", error: REMOVED };
  if (generation !== generationOf(game, holder)) return DEAD_LINK;
  if (!seat) return { code: "name", error: "Give your name to take a seat." };
  if (seat.knocking) return { code: "knocking", error: "The table is locked. The GM has heard you knock." };
  return { role: seat.role, seat: seat.id };
}
