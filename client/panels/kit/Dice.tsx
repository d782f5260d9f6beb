import type { VNode } from "preact";
import type { Die } from "../../../shared/engine/dice.ts";
import "./entry.css";

/** Faces as small dice, for a row of class `entry-roll`. */
export function Dice({ dice = [] }: { dice?: readonly Die[] }): VNode {
  return (
    <>
      {dice.map(({ face, sides }, index) => (
        <span key={index} class="entry-die" data-sides={sides}>
          {face}
        </span>
      ))}
    </>
  );
}
