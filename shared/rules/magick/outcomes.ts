import type { Roll } from "../rolls/records.ts";
import { describeMishap, type Mishap } from "./mishaps.ts";

/** M3 and M4. */
export const MISCAST = 1;
export const WHIM = 2;

interface Offer {
  readonly currency: "Essence" | "Knowledge";
  readonly canMiscast: boolean;
  /** What the Whim's free points would do for this working. */
  readonly whim: string;
  readonly mishaps: readonly Mishap[];
}

/** M3 to M5. */
export function magickOptions({ currency, canMiscast, whim, mishaps }: Offer): Roll["options"] {
  const miscast = {
    id: "miscast",
    label: "Miscast",
    hint: `It works, for ${MISCAST} more ${currency}.`,
    succeeds: true,
  };
  return {
    complication: [
      ...(canMiscast ? [miscast] : []),
      { id: "depraved", label: "Depraved", hint: "It works, for 1 more Depravity.", succeeds: true },
      { id: "failure", label: "Failure", hint: `It fails, and costs no ${currency}.`, succeeds: false },
    ],
    triumph: [
      { id: "pure", label: "Pure Magick", hint: "It works, and adds no Depravity.", succeeds: true },
      { id: "whim", label: "Whim of the Astral Currents", hint: `It works, and ${whim}.`, succeeds: true },
    ],
    disaster: [
      { id: "bear", label: "Full Depravity", hint: "All of 1d6 Depravity, and nothing else.", succeeds: false },
      ...mishaps.map((mishap, index) => ({
        id: `mishap${index}`,
        label: mishap.name,
        hint: `1 less Depravity. ${describeMishap(mishap)}`,
        succeeds: false,
      })),
    ],
  };
}

/** M2 to M4: the Depravity of a success, after the option that was taken. */
export const depravityAfter = (usual: number, option: string | null): number =>
  option === "pure" ? 0 : usual + (option === "depraved" ? 1 : 0);
