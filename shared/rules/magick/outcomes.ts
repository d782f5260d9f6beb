import { failing, type Roll, succeeding } from "../rolls/records.ts";
import type { Mishap } from "./mishaps.ts";

/** M3 and M4. */
export const MISCAST = 1;
export const WHIM = 2;

interface Offer {
  readonly canMiscast: boolean;
  readonly mishaps: readonly Mishap[];
}

/** M3 to M5. */
export const magickOptions = ({ canMiscast, mishaps }: Offer): Roll["options"] => ({
  complication: [...(canMiscast ? [succeeding("miscast")] : []), succeeding("depraved"), failing("failure")],
  triumph: [succeeding("pure"), succeeding("whim")],
  disaster: [failing("bear"), ...mishaps.map(({ name }, index) => failing(`mishap${index}`, name))],
});

export const mishapTaken = (mishaps: readonly Mishap[], option: string | null): Mishap | undefined =>
  mishaps.find((_, index) => option === `mishap${index}`);

/** M2 to M4: the Depravity of a success, after the option that was taken. */
export const depravityAfter = (usual: number, option: string | null): number =>
  option === "pure" ? 0 : usual + (option === "depraved" ? 1 : 0);
