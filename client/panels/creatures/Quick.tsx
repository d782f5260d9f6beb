import type { VNode } from "preact";
import type { Icon as IconName } from "../../../shared/engine/values.ts";
import type { Intent } from "../../../shared/game.ts";
import type { CreatureFields } from "../../../shared/rules/combat/edit-creatures.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";

const AMOUNTS = [1, 2, 3, 4, 5];

/** Hurting, healing and marking, one click each. */
export function Quick({ creature: { id, state, hidden, bound } }: { creature: Creature }): VNode {
  const creatures = [id];
  const edit = (fields: CreatureFields): Intent => ({ type: "editCreatures", creatures, fields });
  const marks: [string, IconName, boolean, Intent][] = [
    ["Hidden", "gi:sight-disabled", hidden, { type: "hideCreatures", creatures, hidden: !hidden }],
    ["Bound", "gi:manacles", bound, edit({ bound: !bound })],
    [
      "Out cold",
      "gi:night-sleep",
      state === "unconscious",
      edit({ state: state === "unconscious" ? "up" : "unconscious" }),
    ],
    ["Dead", "gi:death-skull", state === "dead", edit({ state: state === "dead" ? "up" : "dead" })],
  ];
  return (
    <>
      {(["Hurt", "Heal"] as const).map((verb) => (
        <div key={verb} class="creatures-amounts" data-verb={verb}>
          <span class="muted">{verb}</span>
          {AMOUNTS.map((amount) => (
            <Act
              key={amount}
              class="small"
              label={`${verb} by ${amount}`}
              intent={{ type: "hurtCreatures", creatures, damage: verb === "Hurt" ? amount : -amount }}
            >
              {verb === "Hurt" ? "−" : "+"}
              {amount}
            </Act>
          ))}
        </div>
      ))}
      <fieldset class="creatures-marks" aria-label="Marks">
        {marks.map(([name, icon, isOn, intent]) => (
          <Act key={name} pressed={isOn} intent={intent}>
            <Icon name={icon} />
            {name}
          </Act>
        ))}
      </fieldset>
    </>
  );
}
