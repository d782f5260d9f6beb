import type { VNode } from "preact";
import { isGm, send, view } from "../../net/state.ts";
import { Part } from "../forms/Part.tsx";
import { Stepper } from "../kit/fields.tsx";
import { Holding } from "./parts.tsx";

const SHELVES = [
  ["remains", "Human remains", "gi:broken-bone", "gathered from corpses"],
  ["rare", "Rare materials", "gi:crystal-cluster", "found in play"],
] as const;

/** M11. */
export function Stock(): VNode {
  const { remainsEssence, remainsRequired } = view.value.ruleset.the.magick;
  return (
    <Part title="Stores">
      {SHELVES.map(([material, name, icon, note]) => {
        const count = view.value.stock.the[material];
        return (
          <Holding key={material} icon={icon} name={name} note={note}>
            {isGm.value ? (
              <Stepper label={name} value={count} onChange={(to) => send({ type: "editStock", [material]: to })} />
            ) : (
              <b>{count}</b>
            )}
          </Holding>
        );
      })}
      <p class="muted">
        {remainsRequired ? "Every spell uses one up, and gains" : "Using one up gives a spell"} {remainsEssence} free
        Essence.
      </p>
    </Part>
  );
}
