import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { attempt } from "../../../shared/engine/refusal.ts";
import type { Intent } from "../../../shared/engine/run.ts";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { cellDistance, centreOf, sameCell } from "../../../shared/map/cells.ts";
import { foreseeHarm } from "../../../shared/rules/combat/harm.ts";
import { areFoes, byName, creaturesIn } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { checkTarget } from "../../../shared/rules/magick/aim.ts";
import { amountOf, EFFECT_RULES } from "../../../shared/rules/magick/effects.ts";
import type { Effect } from "../../../shared/rules/magick/records.ts";
import type { Pointer, Tool } from "../../board/contract.ts";
import { notify, send, view, whyNot } from "../../net/state.ts";
import { effectOf } from "../combat/AimCard.tsx";
import { putDownChoices } from "../combat/actor.ts";
import { Heading } from "../kit/Dialog.tsx";
import { Portrait } from "../kit/Icon.tsx";
import { heldTool, hint, pickUp, shapes } from "../kit/pointer.ts";
import { openTab } from "../kit/slots.tsx";
import { gistOf } from "./blurbs.ts";
import { Chances } from "./parts.tsx";
import { shutSpellbook } from "./state.ts";

/** Those further off can be pointed at. */
const MOST_LISTED = 24;

/** A spell or an item that lacks only its target. */
export interface Shot {
  readonly caster: CreatureId;
  readonly effect: Effect;
  readonly strength: number;
  intentAt(target: CreatureId | null): Intent;
}

const aiming = signal<Shot | null>(null);

/** Whoever suits the effect: the likeliest side first, and then the nearest. */
function targetsOf({ caster: id, effect }: Shot): Creature[] {
  const caster = view.value.creatures[id];
  if (!caster) return [];
  const rank = (it: Creature): number => Number(areFoes(caster, it) !== (EFFECT_RULES[effect].aim === "foe"));
  return creaturesIn(view.value, caster.scene)
    .filter((it) => attempt(() => checkTarget(view.value, { effect, target: it.id, text: "" })).ok)
    .filter((it) => it.id !== id || EFFECT_RULES[effect].aim !== "foe")
    .sort((a, b) => rank(a) - rank(b) || cellDistance(caster, a) - cellDistance(caster, b) || byName(a, b));
}

function noteOn({ effect, strength }: Shot, target: Creature): string {
  const damage = effect === "wither" && amountOf(view.value.ruleset.the.magick, effect, strength);
  const fall = damage && effectOf(foreseeHarm(target, { damage, source: "spell" }));
  return fall || (target.state === "dead" ? "a corpse" : `${target.endurance} of ${target.maxEndurance} Endurance`);
}

function mark(shot: Shot, target: Creature | undefined): void {
  const caster = view.value.creatures[shot.caster];
  const tone = target && whyNot(shot.intentAt(target.id)) ? "plain" : "magick";
  shapes.value =
    caster && target
      ? [
          { kind: "line", points: [centreOf(caster), centreOf(target)], tone },
          { kind: "target", creature: target.id, tone },
        ]
      : [];
}

async function loose(intent: Intent): Promise<void> {
  const reason = whyNot(intent);
  if (reason) return notify(reason);
  pickUp(null);
  shutSpellbook();
  if (await send(intent)) putDownChoices();
}

/** A corpse may lie under someone's feet, so the cell counts as well as the token on top. */
function pointedAt(shot: Shot, { creature, cell }: Pointer): Creature | undefined {
  const top = creature ? view.value.creatures[creature] : undefined;
  const suited = targetsOf(shot);
  const isOnMap = (it: Creature): boolean => it.scene !== null && it.scene in view.value.maps;
  return suited.find((it) => it === top) ?? suited.find((it) => isOnMap(it) && sameCell(it, cell)) ?? top;
}

function ShotCard({ shot, target }: { shot: Shot; target: Creature }): VNode {
  const intent = shot.intentAt(target.id);
  const reason = whyNot(intent);
  return (
    <div class="combat-aim">
      <p class="row">
        <b class="grow">
          {EFFECT_RULES[shot.effect].name}: {target.name}
        </b>
        <span class="magick-gist">{gistOf(view.value.ruleset.the.magick, shot.effect, shot.strength)}</span>
      </p>
      {!reason && intent.type === "castSpell" && <Chances creature={shot.caster} />}
      <p class={reason ? "error" : "muted"}>{reason ?? noteOn(shot, target)}</p>
    </div>
  );
}

const wand: Tool = {
  hover(pointer) {
    const shot = aiming.value;
    const target = (shot && pointer && pointedAt(shot, pointer)) || undefined;
    if (shot) mark(shot, target);
    hint.value =
      shot && pointer && target ? { at: pointer.screen, content: <ShotCard shot={shot} target={target} /> } : null;
  },
  click(pointer) {
    const shot = aiming.value;
    const target = shot && pointedAt(shot, pointer);
    if (target) void loose(shot.intentAt(target.id));
  },
  menu: () => pickUp(null),
};

const needsAim = ({ effect }: Shot): boolean => ["foe", "friend", "corpse"].includes(EFFECT_RULES[effect].aim);

function whyNoShot(shot: Shot): string | null {
  if (!needsAim(shot)) return whyNot(shot.intentAt(null));
  const targets = targetsOf(shot);
  if (targets.some(({ id }) => !whyNot(shot.intentAt(id)))) return null;
  if (targets[0]) return whyNot(shot.intentAt(targets[0].id));
  return `There is ${EFFECT_RULES[shot.effect].aim === "corpse" ? "no corpse" : "nobody else"} in sight.`;
}

/** Ends a page of the spellbook: it casts at once, or takes up the spell to be aimed. */
export function Loose({ shot, verb }: { shot: Shot; verb: string }): VNode {
  const reason = whyNoShot(shot);
  const press = (): unknown => {
    if (reason) return;
    // On a phone the side panel covers the board.
    openTab.value = null;
    if (!needsAim(shot)) return loose(shot.intentAt(null));
    shutSpellbook();
    aiming.value = shot;
    pickUp(wand);
  };
  return (
    <footer class="row magick-foot">
      <p class="grow error" role="status">
        {reason}
      </p>
      <button type="button" class="magick-go" autofocus aria-disabled={reason !== null} onClick={press}>
        {needsAim(shot) ? "Choose a target" : verb}
      </button>
    </footer>
  );
}

function TargetList({ shot }: { shot: Shot }): VNode {
  const element = useRef<HTMLElement>(null);
  const title = `${EFFECT_RULES[shot.effect].name}: choose a target`;
  useEffect(() => element.current?.querySelector<HTMLElement>(".combat-targets button")?.focus(), []);
  return (
    <section ref={element} class="panel stack combat-card magick-prompt" aria-label="Targets">
      <Heading title={title} onClose={() => pickUp(null)} />
      <div class="combat-targets">
        {targetsOf(shot)
          .slice(0, MOST_LISTED)
          .map((target) => {
            const reason = whyNot(shot.intentAt(target.id));
            return (
              <button
                key={target.id}
                type="button"
                title={reason ?? undefined}
                aria-disabled={reason !== null}
                onPointerEnter={() => mark(shot, target)}
                onFocus={() => mark(shot, target)}
                onClick={() => loose(shot.intentAt(target.id))}
              >
                <Portrait of={target} size={32} />
                <span>
                  {target.name} <small>{reason ?? noteOn(shot, target)}</small>
                </span>
              </button>
            );
          })}
      </div>
    </section>
  );
}

export const Aiming = (): VNode | null =>
  aiming.value && heldTool.value === wand ? <TargetList shot={aiming.value} /> : null;
