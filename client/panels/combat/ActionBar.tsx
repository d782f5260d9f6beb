import type { VNode } from "preact";
import type { SceneId } from "../../../shared/engine/values.ts";
import { actingIn, combatantsIn, isActing, isFighting } from "../../../shared/rules/combat/order.ts";
import { creaturesIn, hasFoes, isInPlay, whyUnable } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { endingOffered } from "../../../shared/rules/objectives/ending.ts";
import { MAX_INFLUENCE } from "../../../shared/rules/rolls/facets.ts";
import { modifiersOn } from "../../../shared/rules/rolls/modifiers.ts";
import { sumOfBonuses } from "../../../shared/rules/rolls/odds.ts";
import { thrownRollOf } from "../../../shared/rules/rolls/roll.ts";
import { isGm, isSeated, scene, view } from "../../net/state.ts";
import { signed } from "../../words/line.ts";
import { termsOf } from "../../words/rolls.ts";
import { enduranceOf } from "../creatures/Summary.tsx";
import { Act } from "../kit/Act.tsx";
import { Explained, Term } from "../kit/Explained.tsx";
import { useAttention } from "../kit/focus.ts";
import { Portrait } from "../kit/Icon.tsx";
import { isTouching, useKey } from "../kit/keys.ts";
import { board, selection } from "../kit/pointer.ts";
import { needsCharacter, offerChoice } from "../necromancer/state.ts";
import { actor, card, facet, isMine, toggleCard, turn } from "../play/actor.ts";
import { awaitedIn } from "../play/awaited.ts";
import { isViolent } from "../play/violence.ts";
import { Deeds } from "./Deeds.tsx";
import { startIntent } from "./FightDrawer.tsx";

function Influence({ points }: { points: number }): VNode {
  const toggle = (): void => toggleCard({ kind: "influence" });
  useKey("i", "Spend Influence before the dice", toggle);
  return (
    <button
      type="button"
      class="combat-influence quiet"
      aria-label={`${points} Influence`}
      title="Influence: spend one before the dice"
      aria-pressed={facet.value !== null || card.value?.kind === "influence"}
      onClick={toggle}
    >
      {Array.from({ length: MAX_INFLUENCE }, (_, index) => (
        <i key={index} data-full={index < points || undefined} />
      ))}
      {facet.value && "+2"}
    </button>
  );
}

const Pip = ({ name, left }: { name: string; left: number }): VNode => (
  <span class="combat-pip" data-spent={left === 0 || undefined}>
    <Term term={`${name} Action`}>{name}</Term>
    {left > 1 && ` ×${left}`}
    {left === 0 && <span class="for-readers"> used</span>}
  </span>
);

function Standing({ creature }: { creature: Creature }): VNode {
  const { id, name, master } = creature;
  const now = view.value;
  const left = isActing(now, id) ? now.combatants[id] : undefined;
  const waiting = modifiersOn(now, id);
  const influence = now.sheets[id]?.influence;
  return (
    <div class="combat-standing" data-acting={left && ""}>
      <Portrait of={creature} size={44} />
      <div>
        <div class="row">
          <h2>{left && !isGm.value && !master ? "Your turn" : name}</h2>
          {influence !== undefined && <Influence points={influence} />}
        </div>
        <p class="muted">
          <Explained text={whyUnable(creature) ?? enduranceOf(creature)} />
          {waiting.length > 0 && (
            <b class="combat-damage" title={termsOf(waiting).join(" ")}>
              {" "}
              · {signed(sumOfBonuses(waiting))}
              <span class="for-readers"> on the next roll</span>
            </b>
          )}
        </p>
        {left && (
          <p class="muted combat-left">
            {turn.value?.waived ? (
              "Limits waived"
            ) : (
              <>
                <span>{left.feet} ft</span> <Pip name="Major" left={left.major} />{" "}
                <Pip name="Minor" left={left.minor} />
              </>
            )}
          </p>
        )}
      </div>
    </div>
  );
}

/** On a stage foes may only be talking, so a fight is offered once a blow has been struck. */
const offersFight = (here: SceneId): boolean =>
  isGm.value && hasFoes(creaturesIn(view.value, here)) && (here in view.value.maps || isViolent.value);

/** The one next step: start the fight, end the turn, or end the fight. */
function NextStep({ here }: { here: SceneId }): VNode | null {
  const now = view.value;
  const current = turn.value;
  if (!current) {
    if (!offersFight(here)) return null;
    return (
      <Act class="primary combat-next" hotkey="f" intent={startIntent(here)}>
        Start the fight
      </Act>
    );
  }
  const acting = actingIn(now, here);
  if (!isGm.value && !acting.some(({ id }) => isMine(id))) return null;
  const isOver = isGm.value && !hasFoes(combatantsIn(now, here).flatMap((id) => now.creatures[id] ?? []));
  const isSpent = acting.every(({ id }) => now.combatants[id]?.major === 0);
  const label = current.round === 0 ? "Roll for them" : acting.length > 0 ? "End turn" : "Next round";
  return (
    <div class="combat-steps">
      {isOver && !endingOffered(now, here) && (
        <Act class="primary combat-next" intent={{ type: "endFight", scene: here }}>
          End the fight
        </Act>
      )}
      <Act
        class={`combat-next ${isSpent && !isOver ? "primary" : ""}`}
        hotkey="e"
        intent={{ type: "endTurn", scene: here, turn: current.key }}
      >
        {label}
      </Act>
    </div>
  );
}

export function ActionBar(): VNode | null {
  const here = scene.value;
  const creature = actor.value;
  const element = useAttention(
    awaitedIn(here)?.want === "turn" && !isGm.value && !(creature && thrownRollOf(view.value, creature.id)),
  );
  if (!here || !isSeated.value) return null;
  if (!creature && !((isGm.value && turn.value) || offersFight(here))) return null;
  const isBereft = needsCharacter.value && creature && !isInPlay(creature);
  const isPicked = creature && selection.value[0] === creature.id && !isFighting(view.value, creature.id);
  return (
    <section
      ref={element}
      class="combat-bar panel"
      data-fight={turn.value ? "" : undefined}
      aria-label="Actions"
      tabIndex={-1}
    >
      {creature && <Standing creature={creature} />}
      {isBereft ? (
        <button type="button" class="primary grow" onClick={offerChoice}>
          Begin a new Necromancer
        </button>
      ) : (
        creature && <Deeds creature={creature} />
      )}
      {!turn.value && !creature && (
        <p class="muted">
          {isTouching() ? "Tap" : "Click"}{" "}
          {view.value.maps[here] && board.value
            ? "a token to play it, or drag it to move it."
            : "a portrait to play it."}
        </p>
      )}
      <NextStep here={here} />
      {isPicked && (
        <button
          type="button"
          class="quiet small"
          aria-label={`Let go of ${creature.name}`}
          onClick={() => {
            selection.value = [];
          }}
        >
          ✕
        </button>
      )}
    </section>
  );
}
