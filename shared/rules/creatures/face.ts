import type { Face } from "../../engine/face.ts";
import type { Icon } from "../../engine/values.ts";
import { makeFace, withTraits } from "../../faces/face.ts";
import type { Traits } from "../../faces/traits.ts";
import { BESTIARY } from "./built-in.ts";

/** What each built-in kind looks like. */
export const LOOKS: Readonly<Record<string, Partial<Traits>>> = {
  feral: { form: "feral" },
  talker: { form: "talker" },
  monarch: { form: "monarch" },
  victim: {},
  zealot: { trade: "zealot" },
  constable: { trade: "constable" },
  raider: { trade: "soldier" },
  hunter: { trade: "hunter" },
  crocodile: { form: "crocodile" },
  servant: { form: "servant" },
  homunculus: { form: "homunculus" },
  spirit: { form: "spirit" },
  entity: { form: "entity" },
  liche: { form: "liche" },
  jailer: { form: "jailer" },
};

/** A creature, a kind, a profile or an entry's `Who`. */
export interface Sitter {
  readonly icon: Icon;
  readonly face?: Face;
  readonly id?: string | null;
  readonly kind?: string;
  readonly nature?: string;
}

/** One of a built-in kind has a face from its id, unless someone chose it an icon. With no face, the icon shows. */
export function faceFor({ icon, face, id, kind = id ?? "", nature }: Sitter): Face {
  const isBorn = !face && BESTIARY.some((entry) => entry.id === kind && entry.icon === icon);
  const own = isBorn ? makeFace(id ?? kind, LOOKS[kind]) : (face ?? "");
  return face && (nature === "spirit" || nature === "astral") && !face.includes(" entity")
    ? withTraits(own, { form: "spirit" })
    : own;
}
