import type { Icon } from "../../engine/values.ts";

/** Something that a Necromancer can plan to do on a day. */
export interface Pursuit {
  /** Comes back in the `pursued` event, such as "tend:c_12". */
  readonly key: string;
  readonly name: string;
  readonly icon: Icon;
  /** What comes of it, such as "−1 Depravity". */
  readonly effect: string;
  /** A day has room for one such pursuit, and for any number of the others. */
  readonly fillsDay: boolean;
  /** Seldom wanted as things stand, so the page keeps it behind "More". */
  readonly unlikely?: boolean;
  /** One of them is picked, and its key follows this one's after a colon. */
  readonly variants?: readonly { readonly key: string; readonly name: string }[];
  /** What the player writes follows the key, after a colon. */
  readonly written?: boolean;
  /** The id of the record that it deals with, for the page to put into words. */
  readonly about?: string;
}

/** What follows a pursuit's own key in one that was planned. Null if that is not a key of this pursuit. */
export function detailOf({ key, variants, written }: Pursuit, planned: string): string | null {
  if (!variants && !written) return planned === key ? "" : null;
  const detail = planned.startsWith(`${key}:`) ? planned.slice(key.length + 1) : null;
  return written || variants?.some((it) => it.key === detail) ? detail : null;
}
