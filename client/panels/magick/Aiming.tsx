import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Cell } from "../../../shared/engine/values.ts";
import type { Intent } from "../../../shared/game.ts";
import { centreOf, sameCell } from "../../../shared/map/cells.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import type { Item } from "../../../shared/rules/magick/records.ts";
import type { Pointer, Shape, Tool } from "../../board/contract.ts";
import { notify, send, view, whyNot } from "../../net/state.ts";
import { Heading } from "../kit/Dialog.tsx";
import { scrollSideways } from "../kit/focus.ts";
import { Portrait } from "../kit/Icon.tsx";
import { heldTool, hint, pickUp, shapes } from "../kit/pointer.ts";
import { openTab } from "../kit/slots.tsx";
import { putDownChoices } from "../play/actor.ts";
import { gistOf } from "./blurbs.ts";
import { Chances } from "./parts.tsx";
import type { Shot } from "./shots.ts";
import { caughtText, nameOfShot, needsAim, noteOn, shotOf, spreadOf, targetsOf, whyNoShot } from "./shots.ts";
import { openSpellbook, shutSpellbook } from "./state.ts";

/** Those further off can be pointed at. */
const MOST_LISTED = 24;

const aiming = signal<Shot | null>(null);

/** A creature, or for a spell of the book a cell. */
type Mark = Creature | Cell;

const intentFor = (shot: Shot, to: Mark): Intent => ("id" in to ? shot.intentAt(to.id) : shot.intentAt(null, to));

function shapesOf(shot: Shot, caster: Creature, to: Mark): Shape[] {
  const tone = whyNot(intentFor(shot, to)) ? "plain" : "magick";
  const spread = spreadOf(shot, to);
  const rings = (spread?.caught ?? ("id" in to ? [to] : [])).map(
    ({ id }): Shape => ({ kind: "target", creature: id, tone }),
  );
  return [
    spread
      ? { kind: "cells", cells: spread.cells, tone }
      : { kind: "line", points: [centreOf(caster), centreOf(to)], tone },
    ...rings,
  ];
}

function mark(shot: Shot, to: Mark | undefined): void {
  const caster = view.value.creatures[shot.caster];
  shapes.value = caster && to ? shapesOf(shot, caster, to) : [];
}

function uncoverBoard(): void {
  shutSpellbook();
  // On a phone the side panel covers it.
  openTab.value = null;
}

async function loose(intent: Intent): Promise<void> {
  const reason = whyNot(intent);
  if (reason) return notify(reason);
  pickUp(null);
  uncoverBoard();
  if (await send(intent)) putDownChoices();
}

/** A corpse may lie under someone's feet, so the cell counts as well as the token on top. */
function pointedAt(shot: Shot, { creature, cell }: Pointer): Mark | undefined {
  const top = creature ? view.value.creatures[creature] : undefined;
  const suited = targetsOf(shot);
  const takesCell = typeof shot.effect !== "string" && shot.effect.area.shape !== "one" && cell.x >= 0 && cell.y >= 0;
  const isOnMap = (it: Creature): boolean => it.scene !== null && it.scene in view.value.maps;
  return (
    suited.find((it) => it === top) ??
    suited.find((it) => isOnMap(it) && sameCell(it, cell)) ??
    (takesCell ? cell : top)
  );
}

function ShotCard({ shot, target }: { shot: Shot; target: Mark }): VNode {
  const intent = intentFor(shot, target);
  const reason = whyNot(intent);
  return (
    <div class="combat-aim">
      <p class="row">
        <b class="grow">
          {nameOfShot(shot)}
          {"id" in target && target.id !== shot.caster && `: ${target.name}`}
        </b>
        {typeof shot.effect === "string" && (
          <span class="magick-gist">{gistOf(view.value.ruleset.the.magick, shot.effect, shot.strength)}</span>
        )}
      </p>
      {!reason && intent.type === "castSpell" && <Chances creature={shot.caster} />}
      <p class={reason ? "error" : "muted"}>
        {reason ?? ("id" in target ? noteOn(shot, target) : caughtText(shot, target))}
      </p>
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
    if (target) void loose(intentFor(shot, target));
  },
  menu: () => pickUp(null),
};

/** Casts at once, or takes up the spell to be aimed. */
function takeUp(shot: Shot): void {
  if (!needsAim(shot)) return void loose(shot.intentAt(null));
  uncoverBoard();
  aiming.value = shot;
  pickUp(wand);
}

/** An item that lacks only its target is aimed at once. Any other opens its page, which asks the rest or says why not. */
export function reachFor(caster: Creature, item: Item): void {
  const shot = shotOf(caster, item);
  if (needsAim(shot) && !whyNoShot(shot)) takeUp(shot);
  else openSpellbook(caster.id, { item: item.id });
}

/** Ends a page of the spellbook. */
export function Loose({ shot, verb }: { shot: Shot; verb: string }): VNode {
  const reason = whyNoShot(shot);
  const targets = needsAim(shot) ? targetsOf(shot) : [];
  const isListed = typeof shot.effect === "string";
  const only = isListed && targets.length === 1 ? targets[0] : undefined;
  const press = (): unknown => (only ? loose(shot.intentAt(only.id)) : takeUp(shot));
  return (
    <footer class="row magick-foot">
      <p class="grow error" role="status">
        {reason}
      </p>
      <button
        type="button"
        class="magick-go"
        autofocus
        aria-disabled={reason !== null}
        onClick={() => reason || press()}
      >
        {only ? `${verb} on ${only.name}` : needsAim(shot) ? (isListed ? "Choose a target" : "Aim it") : verb}
      </button>
    </footer>
  );
}

function TargetList({ shot }: { shot: Shot }): VNode {
  const element = useRef<HTMLElement>(null);
  const title = `${nameOfShot(shot)}: choose a target`;
  useEffect(() => element.current?.querySelector<HTMLElement>(".combat-targets button")?.focus(), []);
  return (
    <section ref={element} class="panel stack combat-card magick-prompt" aria-label="Targets">
      <Heading title={title} onClose={() => pickUp(null)} />
      <div class="combat-targets" onWheel={scrollSideways}>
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
