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
}
