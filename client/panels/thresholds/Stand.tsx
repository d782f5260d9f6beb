import type { VNode } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import type { Intent } from "../../../shared/game.ts";
import { turnOf } from "../../../shared/rules/combat/order.ts";
import { captivesOf, rewardOf } from "../../../shared/rules/cult/sacrifice.ts";
import { stoneOf } from "../../../shared/rules/magick/essence.ts";
import { stoneful } from "../../../shared/rules/magick/pursuits.ts";
import { thresholdsOf } from "../../../shared/rules/necromancer/goals.ts";
import { actingJailers } from "../../../shared/rules/stand/strike.ts";
import { nearest } from "../../../shared/rules/thresholds/beats.ts";
import { isGm, scene, send, view, whyNot } from "../../net/state.ts";
import { counted } from "../../words/line.ts";
import { UNFED } from "../cult/state.ts";
import { Act } from "../kit/Act.tsx";
import { actor, facet, putDownChoices } from "../play/actor.ts";
import { Tile, type TileProps } from "../play/Tile.tsx";
import { RunButton } from "./Pacing.tsx";

/** How near the Necromancer in hand is to each victory. */
function Hopes(): VNode | null {
  const sheet = actor.value && view.value.sheets[actor.value.id];
  if (!sheet) return null;
  const { liche, transcendence } = thresholdsOf(view.value);
  return (
    <span class="muted">
      Stone {stoneOf(view.value, sheet.id)}/{liche} · Essence {sheet.maxEssence}/{transcendence} · Knowledge{" "}
      {sheet.knowledge}
    </span>
  );
}

/** T6. The rounds that remain, and the GM's hand on the Jailers' turns. */
export function StandBanner(): VNode | null {
  const { phase, standRounds, step } = view.value.veil.the;
  if (phase !== "stand") return null;
  const round = (scene.value && view.value.turns[scene.value]?.round) || 1;
  const left = standRounds - round + 1;
  const isInVain = view.value.cult.the.starving && captivesOf(view.value).length > 0;

  return (
    <section class="doom-stand panel row wrap" aria-label="The last stand">
      <b>The last stand</b>
      {left === 1 ? "the final round" : `${counted(left, "round")} left`}
      <Hopes />
      {isInVain && <span class="muted error">{UNFED}</span>}
      {isGm.value && <RunButton small />}

      {isGm.value && (
        <Act class="small" intent={{ type: "advanceJailers", step }}>
          Time is up
        </Act>
      )}
    </section>
  );
}

function Deed({ intent, ...face }: Pick<TileProps, "icon" | "name" | "note" | "hotkey"> & { intent: Intent }): VNode {
  return <Tile {...face} reason={whyNot(intent)} onPress={async () => (await send(intent)) && putDownChoices()} />;
}

/** T6. A Jailer's whole turn. */
export function SeizeTile({ creature }: { creature: CreatureId }): VNode | null {
  if (!actingJailers(view.value).some(({ id }) => id === creature)) return null;
  const intent = { type: "jailerStrikes", creature, turn: turnOf(view.value, creature)?.key ?? null } as const;
  const note = "its whole turn";
  return <Deed icon="gi:skeleton-key" name="Seize" note={note} hotkey="g" intent={intent} />;
}

/** T6. The ways to a victory Threshold, beside the weapons. */
export function StandActions({ creature }: { creature: CreatureId }): VNode | null {
  const now = view.value;
  const [body, sheet] = [now.creatures[creature], now.sheets[creature]];
  if (now.veil.the.phase !== "stand" || !body || !sheet) return null;
  const { liche, transcendence } = thresholdsOf(now);
  const turn = turnOf(now, creature)?.key ?? null;
  const captive = nearest(
    body,
    captivesOf(now).filter((it) => it.scene === body.scene && it.id !== creature),
  );
  const knowledge = stoneful(now, creature);
  return (
    <>
      <Deed
        icon="gi:fire-gem"
        name="The Stone"
        note={`${stoneOf(now, creature)} of ${liche}, add ${knowledge}`}
        intent={{ type: "workStoneAtBay", creature, knowledge, facet: facet.value, turn }}
      />
      <Deed
        icon="gi:star-swirl"
        name="Transcend"
        note={`${sheet.maxEssence} of ${transcendence}, add 1`}
        intent={{ type: "spendKnowledge", creature, on: "essence" }}
      />
      {captive && (
        <Deed
          icon="gi:sacrificial-dagger"
          name="Sacrifice"
          note={
            now.cult.the.starving ? UNFED : `${captive.name}, +${rewardOf(now, creature, creature, false)} Knowledge`
          }
          intent={{ type: "sacrificeAtBay", creature, captive: captive.id, turn }}
        />
      )}
    </>
  );
}
