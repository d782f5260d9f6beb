import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { bestiaryOf } from "../../../shared/rules/creatures/bestiary.ts";
import { ghoulsOf } from "../../../shared/rules/cult/census.ts";
import { ghoulCount } from "../../../shared/rules/cult/hunger.ts";
import { captivesOf } from "../../../shared/rules/cult/sacrifice.ts";
import { isGm, scene, view, whyNot } from "../../net/state.ts";
import { censusInWords } from "../../words/cult.ts";
import { Part } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Choice } from "../kit/fields.tsx";
import { Portrait } from "../kit/Icon.tsx";

export function Ceremony(): VNode {
  const [captive, setCaptive] = useState<CreatureId | null>(null);
  const captives = captivesOf(view.value).map(({ id, name }) => [id, name] as const);
  const intent = { type: "holdGhoulCeremony", captive } as const;
  const obstacle = whyNot(intent);
  return (
    <>
      <p class="muted">
        It takes every member, a place underground, a living victim and {view.value.ruleset.the.cult.ceremonyEssence}{" "}
        Essence each.
      </p>
      {captives.length > 0 && (
        <Choice<CreatureId | null>
          label="Victim"
          value={captive}
          options={[[null, "A stranger"], ...captives]}
          onChange={setCaptive}
        />
      )}
      {obstacle && <p class="error">{obstacle}</p>}
      <Act class="primary" intent={{ ...intent, waive: obstacle !== null }}>
        {obstacle ? "Hold it anyway" : "Hold the Ghoul Ceremony"}
      </Act>
    </>
  );
}

export function Ghouls(): VNode | null {
  const { census } = view.value.cult.the;
  const here = scene.value;
  const canAdopt = here !== null && whyNot({ type: "adoptGhouls", scene: here }) === null;
  if (ghoulCount(view.value) === 0 && !canAdopt) return null;
  const kinds = Object.entries({ monarch: census.monarchs, talker: census.talkers, feral: census.ferals });
  const below = ghoulsOf(view.value).filter((ghoul) => ghoul.scene === null).length;
  return (
    <Part title="The Ghouls">
      <div class="row wrap cult-brood">
        {kinds.flatMap(([kind, count]) => {
          const likeness = bestiaryOf(view.value).find(({ id }) => id === kind);
          return Array.from(
            { length: count },
            (_, index) =>
              likeness && (
                <Portrait
                  key={kind + index}
                  of={{ ...likeness, kind, id: kind + index }}
                  size={kind === "monarch" ? 44 : 30}
                />
              ),
          );
        })}
      </div>
      <p class="muted cult-sentence">
        {censusInWords(census) || "None"}.
        {below > 0 && ` ${below === ghoulCount(view.value) ? "All" : below} below ground.`}
      </p>
      {isGm.value && here && (
        <div class="row wrap">
          <Act class="small" intent={{ type: "callGhouls", scene: here }}>
            Call them here
          </Act>
          <Act class="small" intent={{ type: "callGhouls", scene: null }}>
            Send them below
          </Act>
          <Act class="small danger" intent={{ type: "turnOnPontiff" }}>
            Turn on the Pontiff
          </Act>
          <Act class="small danger" intent={{ type: "dismissGhouls" }}>
            They leave for good
          </Act>
          {canAdopt && (
            <Act class="small" intent={{ type: "adoptGhouls", scene: here }}>
              Take in this scene's other Ghouls
            </Act>
          )}
        </div>
      )}
    </Part>
  );
}
