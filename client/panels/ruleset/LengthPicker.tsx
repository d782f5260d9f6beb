import type { VNode } from "preact";
import type { Icon as IconName } from "../../../shared/engine/values.ts";
import { LENGTHS, THRESHOLDS } from "../../../shared/rules/thresholds/house.ts";
import { view } from "../../net/state.ts";
import { inWords } from "../forms/options.ts";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";
import { nodeAt } from "./schema.ts";
import { Control } from "./Value.tsx";
import "./ruleset.css";

const EMBLEMS: Record<(typeof THRESHOLDS)[number], IconName> = {
  liche: "gi:crowned-skull",
  transcendence: "gi:third-eye",
  ghoul: "gi:fangs",
  law: "gi:magnifying-glass",
  jailer: "gi:skeleton-key",
};

/** The length of the game and its five Thresholds, which the GM can overwrite with a group's own. */
export function LengthPicker(): VNode {
  const house = view.value.ruleset.the.thresholds;
  return (
    <div class="stack">
      <table class="ruleset-lengths">
        <thead>
          <tr>
            <th scope="col">
              Threshold{" "}
              <span class="ruleset-source" data-source="house">
                house
              </span>
            </th>
            {LENGTHS.map((length) => (
              <th key={length} scope="col">
                <Act
                  class="small"
                  pressed={length === house.length}
                  intent={{ type: "setRule", path: ["thresholds", "length"], value: length }}
                >
                  {inWords(length)}
                </Act>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {THRESHOLDS.map((threshold) => {
            const path = ["thresholds", house.length, threshold];
            const node = nodeAt(path);
            const [name, counts] = (node.title ?? "").split(": ");
            return (
              <tr key={threshold}>
                <th scope="row" data-threshold={threshold}>
                  <Icon name={EMBLEMS[threshold]} /> {name} <small>{counts}</small>
                </th>
                {LENGTHS.map((length) => (
                  <td key={length} data-chosen={length === house.length || undefined}>
                    {length === house.length ? (
                      <Control node={node} path={path} label={`${name} Threshold`} />
                    ) : (
                      house[length][threshold]
                    )}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="muted">These numbers are ours, not the book's. If your group owns the whole book, enter its own.</p>
    </div>
  );
}
