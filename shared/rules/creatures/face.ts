import type { Face } from "../../engine/face.ts";
import type { Icon } from "../../engine/values.ts";
import { choicesOf, makeFace, seedOf, withTraits } from "../../faces/face.ts";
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

/** As the seed of a kind's face, this gives each creature of the kind a seed of its own. */
export const ANY_SEED = "any";

/** One of a built-in kind has a face from its id, unless someone chose it an icon. With no face, the icon shows. */
export function faceFor({ icon, face = "", id, kind = id ?? "", nature }: Sitter): Face {
  if (!face) return BESTIARY.some((it) => it.id === kind && it.icon === icon) ? makeFace(id ?? kind, LOOKS[kind]) : "";
  const own = seedOf(face) === ANY_SEED ? makeFace(id ?? kind, choicesOf(face)) : face;
  return (nature === "spirit" || nature === "astral") && !choicesOf(own).form
    ? withTraits(own, { form: "spirit" })
    : own;
}

/** A face hides an icon, so to choose an icon alone is to give up the face. */
export const chosenFace = ({ icon, face }: Partial<Sitter>): Face | undefined => face ?? (icon && "");
