import type { Plan } from "../generator/plan.ts";
import { CAIRO } from "./cairo.ts";
import { CANTERBURY } from "./canterbury.ts";
import { CEMETERY } from "./cemetery.ts";
import { HOME } from "./home.ts";
import { MORGUE } from "./morgue.ts";
import { PARIS } from "./paris.ts";
import { STREET } from "./street.ts";
import { TORONTO } from "./toronto.ts";

export const READY_MAP_NAMES = [
  "toronto",
  "paris",
  "canterbury",
  "cairo",
  "morgue",
  "cemetery",
  "street",
  "home",
] as const;

interface ReadyMap {
  readonly plan: Plan;
  readonly caption: string;
  /** The kind of creature for each of its dens, where they are not for Ghouls. */
  readonly dwellers?: readonly string[];
}

/** A lair for each of the book's settings (K1), and the places where cultists go hunting. */
export const READY_MAPS: Readonly<Record<(typeof READY_MAP_NAMES)[number], ReadyMap>> = {
  toronto: { plan: TORONTO, caption: "Toronto, 1995" },
  paris: { plan: PARIS, caption: "Paris, 1349" },
  canterbury: { plan: CANTERBURY, caption: "Canterbury, 1756" },
  cairo: { plan: CAIRO, caption: "Cairo, 1951", dwellers: ["monarch", "talker", "feral", "crocodile", "crocodile"] },
  morgue: { plan: MORGUE, caption: "A morgue", dwellers: ["victim", "victim"] },
  cemetery: { plan: CEMETERY, caption: "A cemetery" },
  street: { plan: STREET, caption: "A street", dwellers: ["victim", "victim", "constable"] },
  home: { plan: HOME, caption: "A home", dwellers: ["victim", "victim"] },
};
