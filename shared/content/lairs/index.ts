import type { Plan } from "../../map/generator/plan.ts";
import { CAIRO } from "./cairo.ts";
import { CANTERBURY } from "./canterbury.ts";
import { CEMETERY } from "./cemetery.ts";
import { HOME } from "./home.ts";
import { MORGUE } from "./morgue.ts";
import { PARIS } from "./paris.ts";
import { STREET } from "./street.ts";
import { TORONTO } from "./toronto.ts";

/** A lair for each of the book's settings (K1), and the places where cultists go hunting. */
export const READY_MAPS = {
  toronto: { plan: TORONTO, caption: "Toronto, 1995" },
  paris: { plan: PARIS, caption: "Paris, 1349" },
  canterbury: { plan: CANTERBURY, caption: "Canterbury, 1756" },
  cairo: { plan: CAIRO, caption: "Cairo, 1951" },
  morgue: { plan: MORGUE, caption: "A morgue" },
  cemetery: { plan: CEMETERY, caption: "A cemetery" },
  street: { plan: STREET, caption: "A street" },
  home: { plan: HOME, caption: "A home" },
} as const satisfies Record<string, { plan: Plan; caption: string }>;

export type ReadyMap = keyof typeof READY_MAPS;
export const READY_MAP_NAMES = Object.keys(READY_MAPS) as ReadyMap[];
