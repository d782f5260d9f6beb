import { readToken } from "../../shared/protocol/links.ts";

/** A seat that this browser has sat in. */
export interface KnownSeat {
  readonly token: string;
  readonly table: string;
  readonly name: string;
  readonly at: number;
}

const TAB_LINK = "ossuary.link";
const SEAT = "ossuary.seat.";

/** The link that this tab holds. One in the address bar replaces it and is wiped, since screens get streamed. */
export function takeLinkFromAddress(): string | null {
  if (location.hash) {
    holdLink(location.hash.slice(1));
    history.replaceState(null, "", `/table${location.search}`);
  }
  const wanted = new URLSearchParams(location.search).get("of");
  const known = knownSeats().find(({ token }) => readToken(token)?.table === wanted);
  if (wanted && !known) return null;
  if (known) holdLink(known.token);
  return location.pathname === "/" ? null : sessionStorage.getItem(TAB_LINK);
}

export const holdLink = (token: string): void => sessionStorage.setItem(TAB_LINK, token);

function keyOf(token: string): string {
  const { table, holder } = readToken(token) ?? {};
  return `${SEAT}${table}.${holder}`;
}

export const rememberSeat = (seat: KnownSeat): void => localStorage.setItem(keyOf(seat.token), JSON.stringify(seat));

/** Forgets a seat only if it is remembered by this very token, and not by one that replaced it. */
export function forgetSeat(token: string): void {
  if (knownSeats().some((seat) => seat.token === token)) localStorage.removeItem(keyOf(token));
}

export const knownSeats = (): KnownSeat[] =>
  Object.entries(localStorage)
    .filter(([key]) => key.startsWith(SEAT))
    .map(([, value]): KnownSeat => JSON.parse(value))
    .sort((a, b) => b.at - a.at);
