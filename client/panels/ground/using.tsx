import type { VNode } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { cellDistance } from "../../../shared/map/cells.ts";
import { isLimited } from "../../../shared/rules/combat/actions.ts";
import { feetFor } from "../../../shared/rules/combat/movement.ts";
import { asShown } from "../../../shared/rules/combat/route.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { isOfParty } from "../../../shared/rules/creatures/seen.ts";
import { cellsOf } from "../../../shared/rules/effects/area.ts";
import { burstOf, targetsOf } from "../../../shared/rules/ground/firing.ts";
import type { Zone } from "../../../shared/rules/ground/records.ts";
import { handleOf, isUsable } from "../../../shared/rules/ground/use.ts";
import { isArmed, nearestCell, zonesAt, zonesIn } from "../../../shared/rules/ground/zones.ts";
import type { Pointer, Shape, Tool } from "../../board/contract.ts";
import { isGm, notify, plan, scene, send, view, whyNot } from "../../net/state.ts";
import { zoneText } from "../../words/ground.ts";
import { listed } from "../../words/line.ts";
import { hint, shapes } from "../kit/pointer.ts";
import { facet, steered } from "../play/actor.ts";
import { turnKeyOf } from "../play/aim.ts";
import { groundAlong, placeOf } from "../play/footing.ts";
import { Tile } from "../play/Tile.tsx";
import { editZone } from "./draft.ts";

/** What using a thing would do, and how to show it beforehand. */
function aimAtZone(actor: Creature, zone: Zone) {
  const now = view.value;
  const intent = { type: "useZone", zone: zone.id, creature: actor.id, turn: turnKeyOf(actor) } as const;
  const planned = plan(intent);
  const steps = planned.ok ? planned.value.steps : [];
  const from = steps.at(-1) ?? actor;
  const at = handleOf(now, zone, from) ?? nearestCell(zone, from);
  const held = zone.triggers
    .filter((it) => isArmed(it, "use", actor.side))
    .map((trigger) => ({ ...zone, zone, trigger }));
  const wide = held.filter(({ trigger }) => trigger.on !== "doer" && trigger.effects.length > 0);
  const caught = [...new Set(wide.flatMap((it) => targetsOf(now, it, actor, at)))];
  const bursts = wide.filter(({ trigger }) => trigger.on === "burst");
  const drawn: Shape[] = [
    { kind: "path", from: actor, steps, label: `${feetFor(now, actor, steps)} ft`, tone: "you" },
    { kind: "cells", cells: zone.cells, tone: planned.ok ? "you" : "plain" },
    ...bursts.map((it): Shape => ({ kind: "cells", cells: cellsOf(now, ...burstOf(it, actor.id, at)), tone: "harm" })),
    ...caught.map(({ id }): Shape => ({ kind: "target", creature: id, tone: "harm" })),
  ];
  const reason = planned.ok ? null : planned.reason;
  return {
    drawn,
    reason,
    catches: wide.length > 0 ? `catches ${listed(caught.map(({ name }) => name)) || "nobody"}` : null,
    notes: groundAlong(actor, steps).notes,
    run: () => (reason ? notify(reason) : send({ ...intent, path: asShown(steps) })),
  };
}

function tell({ screen }: Pointer, title: string, lines: readonly (string | false | null)[]): void {
  const content = (
    <div class="ground-hint">
      <b>{title}</b>
      {lines.filter(Boolean).map((line) => (
        <p key={line} class="muted">
          {line}
        </p>
      ))}
    </div>
  );
  hint.value = { at: screen, content };
}

const zonesUnder = ({ cell, creature }: Pointer): readonly Zone[] =>
  creature || cell.x < 0 || cell.y < 0 ? [] : zonesAt(view.value, scene.value, cell);

/** With Shift, a click walks onto the thing instead. */
function usableUnder(pointer: Pointer): readonly [Creature, Zone] | undefined {
  const actor = steered.value;
  const zone = actor && !pointer.shift && zonesUnder(pointer).find((it) => isUsable(it, actor));
  return actor && zone ? [actor, zone] : undefined;
}

function showUse(pointer: Pointer, actor: Creature, zone: Zone): void {
  const { drawn, reason, catches, notes } = aimAtZone(actor, zone);
  const title = `Use: ${zone.name}${isLimited(view.value, actor.id) ? " · Minor" : ""}`;
  const does = zoneText(zone, placeOf(zone.scene));
  shapes.value = drawn;
  tell(pointer, title, [
    does,
    catches && `It ${catches}.`,
    ...notes,
    reason ?? (pointer.touch && "Tap again to do it"),
  ]);
}

/** Gives the pointer to a thing that can be used, and to `tool` everywhere else. */
export function withGround(tool: Tool): Tool {
  /** A finger has no hover, so its first tap shows what would happen. */
  let tapped: string | undefined;
  return {
    ...tool,
    hover(pointer) {
      const use = pointer && usableUnder(pointer);
      tool.hover?.(use ? null : pointer);
      const zone = pointer && !hint.peek() && zonesUnder(pointer)[0];
      if (pointer && use) showUse(pointer, ...use);
      else if (pointer && zone) tell(pointer, zone.name, [zoneText(zone, placeOf(zone.scene))]);
    },
    async click(pointer) {
      const use = usableUnder(pointer);
      const wasShown = !pointer.touch || tapped === use?.[1].id;
      tapped = wasShown ? undefined : use?.[1].id;
      if (!use) return tool.click?.(pointer);
      if (!wasShown) return showUse(pointer, ...use);
      await aimAtZone(...use).run();
      tool.hover?.(null);
    },
    menu(pointer) {
      const zone = isGm.value && zonesUnder(pointer)[0];
      if (zone) editZone(zone);
      else tool.menu?.(pointer);
    },
  };
}

/** In cells. A thing that is farther off is used with a click, or after a walk. */
const AT_HAND = 2;

/** The nearest thing that a creature can use, and its search for what is hidden. */
export function GroundActions({ creature: id }: { creature: CreatureId }): VNode | null {
  const actor = view.value.creatures[id];
  if (!actor?.scene || actor.scene !== scene.value || !view.value.maps[actor.scene]) return null;
  const away = (it: Zone): number => cellDistance(nearestCell(it, actor), actor);
  const near = zonesIn(view.value, actor.scene).filter((it) => isUsable(it, actor) && away(it) <= AT_HAND);
  const zone = near.sort((a, b) => away(a) - away(b))[0];
  const aim = zone && aimAtZone(actor, zone);
  const search = { type: "searchGround", creature: id, facet: facet.value, turn: turnKeyOf(actor) } as const;
  return (
    <>
      {aim && (
        <Tile
          icon="gi:grab"
          name="Use"
          note={[zone.name, aim.catches].filter(Boolean).join(" · ")}
          hotkey="j"
          reason={aim.reason}
          onPress={aim.run}
        />
      )}
      {isOfParty(view.value, actor) && (
        <Tile
          icon="gi:magnifying-glass"
          name="Search"
          note="for traps · Major"
          rare
          reason={whyNot(search)}
          onPress={() => send(search)}
        />
      )}
    </>
  );
}
