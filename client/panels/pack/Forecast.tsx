import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { attempt } from "../../../shared/engine/refusal.ts";
import type { SceneId } from "../../../shared/engine/values.ts";
import { stageOf } from "../../../shared/forecast/stage.ts";
import { PLAYS } from "../../../shared/forecast/tally.ts";
import { scene, view } from "../../net/state.ts";
import { counted } from "../../words/line.ts";
import { Fold } from "../kit/Fold.tsx";
import { Icon } from "../kit/Icon.tsx";
import { selection } from "../kit/pointer.ts";
import { Charts } from "./Charts.tsx";
import { Forecaster } from "./forecaster.ts";

/** Runs again whenever the scene's creatures, map or rules change. */
function Running({ here }: { here: SceneId }): VNode {
  const now = view.value;
  const [forecaster] = useState(() => new Forecaster());
  const inputs = [
    here,
    selection.value,
    now.creatures,
    now.terrain,
    now.portals,
    now.lights,
    now.turns,
    now.modifiers,
    now.ruleset,
  ];
  const stage = useMemo(() => attempt(() => stageOf(now, here, selection.value)), inputs);
  useEffect(() => () => forecaster.close(), []);
  useEffect(() => {
    if (stage.ok) forecaster.start(stage.value);
  }, [stage]);

  const tally = forecaster.tally.value;
  if (!stage.ok) return <p class="muted">{stage.reason}</p>;
  if (forecaster.fault.value) return <p class="error">The forecast stopped: {forecaster.fault.value}</p>;
  return (
    <div class="stack pack-forecast" aria-busy={tally.plays < PLAYS}>
      {tally.plays > 0 && <Charts tally={tally} cult={stage.value.cult} />}
      <p class="muted" title={stage.value.foes.map(({ name }) => name).join(", ")}>
        {tally.plays.toLocaleString("en")} plays against {counted(stage.value.foes.length, "foe")}, with no spells or
        Influence.
      </p>
    </div>
  );
}

export function Forecast(): VNode | null {
  if (!scene.value) return null;
  return (
    <Fold
      class="card pack-outlook"
      summary={
        <summary>
          <Icon name="gi:crystal-ball" /> Forecast the fight
        </summary>
      }
    >
      <Running here={scene.value} />
    </Fold>
  );
}
