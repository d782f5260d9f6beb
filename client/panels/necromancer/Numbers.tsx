import type { VNode } from "preact";
import type { Icon as IconName } from "../../../shared/engine/values.ts";
import { freeEssence, stoneOf } from "../../../shared/rules/magick/essence.ts";
import { thresholdsOf } from "../../../shared/rules/necromancer/goals.ts";
import type { Papers } from "../../../shared/rules/necromancer/papers.ts";
import { MAX_INFLUENCE } from "../../../shared/rules/rolls/facets.ts";
import { view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";

export function Scores({ papers: { creature, sheet } }: { papers: Papers }): VNode {
  const scores: [name: string, value: number, most: number | null][] = [
    ["Endurance", creature.endurance, creature.maxEndurance],
    ["Essence", freeEssence(view.value, sheet.id), sheet.maxEssence],
    ["Influence", sheet.influence, MAX_INFLUENCE],
    ["Knowledge", sheet.knowledge, null],
  ];
  return (
    <dl class="necromancer-scores">
      {scores.map(([name, value, most]) => (
        <div key={name} data-score={name}>
          <dt>{name}</dt>
          <dd>
            {value}
            {most !== null && <small>/{most}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface PathProps {
  readonly name: string;
  readonly icon: IconName;
  readonly counts: string;
  readonly value: number;
  readonly goal: number;
  /** A point on the way that is worth a tick. */
  readonly notch?: number;
}

function Path({ name, icon, counts, value, goal, notch }: PathProps): VNode {
  const share = (of: number): string => `${Math.min(100, (100 * of) / goal)}%`;
  return (
    <div class="necromancer-path" data-path={name}>
      <Icon name={icon} />
      <b>{name}</b>
      <span class="muted">
        {value} of {goal} {counts}
      </span>
      <span class="necromancer-track" aria-hidden="true">
        <span style={{ width: share(value) }} />
        {notch !== undefined && notch < goal && <i style={{ left: share(notch) }} title="A permanent mark" />}
      </span>
    </div>
  );
}

/** The two ways to win and the one to lose, each with what moves it. */
export function Paths({ papers: { sheet, profile } }: { papers: Papers }): VNode {
  const { liche, transcendence, ghoul } = thresholdsOf(view.value);
  const { markAt, essencePrice, purgePrice, visitRelief } = view.value.ruleset.the.necromancer;
  const creature = sheet.id;
  return (
    <section class="stack necromancer-paths" aria-label="Victory and ghouldom">
      <Path
        name="Liche"
        icon="gi:crowned-skull"
        counts="in the Stone"
        value={stoneOf(view.value, creature)}
        goal={liche}
      />
      <Path name="Transcendence" icon="gi:third-eye" counts="Essence" value={sheet.maxEssence} goal={transcendence} />
      <Path name="Ghoul" icon="gi:fangs" counts="Depravity" value={sheet.depravity} goal={ghoul} notch={markAt} />
      {profile.standing === "living" && (
        <div class="necromancer-deeds">
          <Act intent={{ type: "spendKnowledge", creature, on: "essence" }}>
            +1 Essence <small>{essencePrice} Knowledge</small>
          </Act>
          <Act intent={{ type: "spendKnowledge", creature, on: "purge" }}>
            −1 Depravity <small>{purgePrice} Knowledge</small>
          </Act>
          <Act intent={{ type: "visitRelationship", creature }}>
            −{visitRelief} Depravity <small>8-hour visit</small>
          </Act>
        </div>
      )}
    </section>
  );
}
