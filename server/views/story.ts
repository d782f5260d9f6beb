import { memo } from "../../shared/engine/memo.ts";
import type { collections, Recital } from "../../shared/rules/story/records.ts";
import { gmAnd, gmOnly, type Policies } from "./policy.ts";

const asTold = memo(({ id, scene, text, readBy }: Recital): Recital => ({ id, scene, text, readBy, passage: null }));

export const policies: Policies<keyof typeof collections> = {
  story: gmOnly,
  recitals: gmAnd((recital, { scene }) => (recital.scene === scene ? asTold(recital) : null)),
  guides: gmAnd((guide, { scene }) => (guide.id === scene ? guide : null)),
  ending: gmAnd((ending, _, { veil }) => (veil.the.phase === "epilogue" ? ending : null)),
};
