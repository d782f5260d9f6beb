import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { isActing } from "../../../shared/rules/combat/order.ts";
import { captivesOf } from "../../../shared/rules/cult/sacrifice.ts";
import { type Escape, escapeOf } from "../../../shared/rules/stand/escape.ts";
import { roundsLeftIn } from "../../../shared/rules/stand/rounds.ts";
import { desk, isGm, scene, view, whyNot } from "../../net/state.ts";
import { counted, inSentence } from "../../words/line.ts";
import { intentText } from "../../words/stand.ts";
import { UNFED } from "../cult/state.ts";
import { Act } from "../kit/Act.tsx";
import { announce } from "../kit/announce.ts";
import { Flag } from "../kit/Flag.tsx";
import { Icon } from "../kit/Icon.tsx";
import { useKey } from "../kit/keys.ts";
import { actor, turn } from "../play/actor.ts";
import { fallsToMe } from "../play/awaited.ts";
import { RunButton } from "../thresholds/Pacing.tsx";
import { News } from "./News.tsx";
import { openCard, pursuits, toggle } from "./state.ts";

const knownOf = ({ costs, lacks }: Escape): string => (lacks === 0 ? "Enough" : `${costs - lacks} of ${costs}`);
const goalOf = ({ by }: Escape): string => (by === "stone" ? "finish the Stone" : "transcend");

/** As a Necromancer's turn begins, tells a screen reader what the map and the banner show. */
function useSpokenPeril(): void {
  const now = view.value;
  const creature = actor.value && isActing(now, actor.value.id) ? actor.value.id : null;
  useEffect(() => {
    const way = creature && escapeOf(now, creature);
    if (!way) return;
    const threats = pursuits.value
      .filter(({ quarry }) => quarry === creature)
      .map((it) => `${now.creatures[it.id]?.name} ${intentText(now, it)}. `);
    announce(`${threats.join("")}${knownOf(way)} Knowledge to ${goalOf(way)}. J tells what each Jailer will do.`);
  }, [creature, turn.value?.key]);
}

/** How far the Necromancer in hand is from escape. */
function Hope({ creature }: { creature: CreatureId }): VNode | null {
  const way = escapeOf(view.value, creature);
  if (!way) return null;
  const { costs, lacks } = way;
  const plea = { type: "plead", creature } as const;
  return (
    <>
      <span class="stand-hope" data-met={lacks === 0 || undefined} style={{ "--share": 1 - lacks / costs }}>
        {knownOf(way)} <i>Knowledge</i> to {goalOf(way)}
      </span>
      {fallsToMe(creature) && !whyNot(plea) && (
        <Act class="small" label="Plead: tell the others how much Knowledge is lacking" intent={plea}>
          Plead
        </Act>
      )}
    </>
  );
}

/** One click hands the spectators the next Jailer to act that is free to choose. */
function AskAudience(): VNode | null {
  const { creatures, combatants } = view.value;
  const waitOf = (id: CreatureId): number => (isActing(view.value, id) ? -1 : (combatants[id]?.actedIn ?? 0));
  const intents = pursuits.value
    .toSorted((a, b) => Number(a.named) - Number(b.named) || waitOf(a.id) - waitOf(b.id))
    .map(({ id }) => ({ type: "offerQuarry", jailer: id, audience: true }) as const);
  const intent = intents.find((it) => !whyNot(it));
  if (!intent || desk.value.crowd.watching === 0) return null;
  const name = inSentence(creatures[intent.jailer]?.name ?? "");
  return (
    <Act class="small" label={`Ask the audience whom ${name} hunts next`} intent={intent}>
      Ask the audience
    </Act>
  );
}

/** T6. The rounds that remain, and the GM's hand on the Jailers' turns. */
export function Banner(): VNode {
  const now = view.value;
  const { roundsLeft, step } = now.veil.the;
  const isHere = scene.value !== null && scene.value in now.turns;
  const left = scene.value && isHere ? roundsLeftIn(now, scene.value) : roundsLeft;
  const isInVain = now.cult.the.starving && captivesOf(now).length > 0;
  useSpokenPeril();
  useKey(isHere ? "j" : undefined, "What the Jailers will do", () => toggle("jailers"));
  return (
    <section class="stand-banner panel row wrap" aria-label="The last stand">
      <Flag name="stand" />
      <News>
        {isHere ? (
          <button
            type="button"
            class="quiet small stand-rounds"
            title="What the Jailers will do"
            aria-expanded={openCard.value === "jailers"}
            aria-keyshortcuts="j"
            onClick={() => toggle("jailers")}
          >
            <Icon name="gi:skeleton-key" />
            {left === 1 ? "Final round" : `${counted(left, "round")} left`}
          </button>
        ) : (
          "The last stand goes on elsewhere"
        )}
        {isHere && actor.value && <Hope creature={actor.value.id} />}
        {isInVain && <span class="muted error">{UNFED}</span>}
      </News>
      {isGm.value && (
        <>
          <AskAudience />
          <RunButton small />
          <Act class="small" intent={{ type: "advanceJailers", step }}>
            Time is up
          </Act>
        </>
      )}
    </section>
  );
}
