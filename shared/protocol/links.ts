/** The secret in a link's fragment. `holder` is a seat's id or one of `OPEN_LINKS`. */
export interface Token {
  readonly table: string;
  readonly holder: string;
  readonly generation: number;
  readonly signature: string;
}

/** Finds the token in a link as it was pasted, with or without the address before it and stray marks after it. */
export function readToken(link: string): Token | null {
  const [, table, holder, generation, signature] = /(?:^|#)(\w{12})\.(\w{1,24})\.(\d{1,9})\.(\w{32})\W*$/.exec(
    link.trim().slice(-200),
  ) ?? [null];
  return table && holder && signature ? { table, holder, generation: Number(generation), signature } : null;
}

export const writeToken = (token: Token): string =>
  `${token.table}.${token.holder}.${token.generation}.${token.signature}`;

export const linkTo = (origin: string, token: string): string => `${origin}/table#${token}`;

/** Who can open a link: only this computer, those on its network, or anyone. */
export type Reach = "computer" | "network" | "internet";

export interface Links {
  readonly gm: string;
  readonly player: string;
  readonly spectator: string;
}

/** What the host gets. A table that runs itself gives no GM's link until the host takes it over. */
export type HostLinks = Omit<Links, "gm"> & Partial<Links>;
