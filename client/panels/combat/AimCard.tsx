import type { VNode } from "preact";
import type { Harm } from "../../../shared/rules/combat/news.ts";
import { termsOf } from "../../words/rolls.ts";
import type { Aim } from "../play/aim.ts";
import { chanceText, OddsBar } from "../rolls/OddsBar.tsx";

const FALLS = { dead: "would kill", subdued: "would knock out", trauma: "would fell" } as const;

export function effectOf({ result, fell }: Harm): string | null {
  if (result === "armor" || result === "ward") return `${result === "armor" ? "armor" : "a Ward"} would block it`;
  return fell && FALLS[fell];
}

/** What stands beside the pointer before a click. */
export function AimCard({ aim, touch }: { aim: Aim; touch: boolean }): VNode {
  const { title, attack, reason, intent } = aim;
  return (
    <div class="combat-aim">
      {title && (
        <p class="row">
          <b class="grow">{title}</b>
          {attack && <span class="combat-damage">{attack.arm.damage} damage</span>}
        </p>
      )}
      {attack && <OddsBar odds={attack.odds} />}
      {attack && <p class="muted">{[chanceText(attack.odds), effectOf(attack.harm)].filter(Boolean).join(" · ")}</p>}
      {attack && attack.bonuses.length > 0 && <p class="muted">{termsOf(attack.bonuses).join(" ")}</p>}
      {reason && <p class={intent ? "muted" : "error"}>{reason}</p>}
      {touch && intent && <p class="combat-damage">Tap again to {intent.type === "walk" ? "move" : "do it"}</p>}
    </div>
  );
}
