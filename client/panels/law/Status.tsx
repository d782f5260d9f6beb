import type { VNode } from "preact";
import { isByTheBook } from "../../../shared/rules/effects/house.ts";
import { thresholdsOf } from "../../../shared/rules/necromancer/goals.ts";
import { isGm, view } from "../../net/state.ts";
import { Icon } from "../kit/Icon.tsx";

/** It counts only what this viewer knows of. The GM's gives nothing away on a shared screen. */
export function LawStatus(): VNode | null {
  const secrets = isGm.value ? [] : Object.values(view.value.evidence).filter(({ open }) => !open);
  const known = view.value.law.the.crimes + secrets.length;
  if (known === 0) return null;
  return (
    <p>
      <Icon name="gi:magnifying-glass" /> The Law: {known} of {thresholdsOf(view.value).law}
      {!isByTheBook(view.value) && (isGm.value ? ", that all know of" : ", that you know of")}
    </p>
  );
}
