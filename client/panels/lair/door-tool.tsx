import { signal } from "@preact/signals";
import type { CreatureId } from "../../../shared/engine/values.ts";
import type { IntentOf } from "../../../shared/game.ts";
import type { Point, Portal } from "../../../shared/map/model.ts";
import { isLimited } from "../../../shared/rules/combat/actions.ts";
import { feetFor } from "../../../shared/rules/combat/movement.ts";
import { turnOf } from "../../../shared/rules/combat/order.ts";
import { asShown } from "../../../shared/rules/combat/route.ts";
import { portalAt } from "../../../shared/rules/lair/doors.ts";
import type { Pointer, Shape, Tool } from "../../board/contract.ts";
import { isGm, isSeated, notify, plan, scene, send, view, whyNot } from "../../net/state.ts";
import { groundAlong } from "../play/footing.ts";
import { show } from "./strokes.ts";
import { lineShape, PORTAL_NAMES } from "./tools.ts";

/** The portal whose menu is open, who would work it, and where on the screen. */
export const doorMenu = signal<{ portal: string; creature: CreatureId | null; at: Point } | null>(null);

export const swingOf = (portal: Portal, creature: CreatureId): IntentOf<"useDoor"> => ({
  type: "useDoor",
  portal: portal.id,
  creature,
  action: portal.open ? "shut" : "open",
  turn: turnOf(view.value, creature)?.key ?? null,
});

/** A token that stands by a door covers part of it, and keeps the larger share of the clicks. */
function portalUnder({ point, creature, touch }: Pointer): Portal | undefined {
  const portal = isSeated.value
    ? portalAt(view.value, scene.value, point, creature ? 0.12 : touch ? 0.32 : 0.22)
    : undefined;
  return portal?.kind === "window" && !isGm.value ? undefined : portal;
}

interface Deed {
  readonly text: string;
  readonly shapes: readonly Shape[];
  readonly walks?: boolean;
  run(): unknown;
}

const refused = (portal: Portal, text: string): Deed => ({
  text,
  shapes: [lineShape(portal.line, "plain")],
  run: () => notify(text),
});

const verbOf = ({ open, locked }: Portal): string =>
  open ? "Shut the door" : locked ? "Try the locked door" : "Open the door";

function byCreature(portal: Portal, creature: CreatureId): Deed | string {
  const intent = swingOf(portal, creature);
  const planned = plan(intent);
  if (!planned.ok) return planned.reason;
  const { creature: from, steps } = planned.value;
  const label = `${feetFor(view.value, from, steps)} ft`;
  const walk: Shape[] = steps.length > 0 ? [{ kind: "path", from, steps, label, tone: "you" }] : [];
  const parts = [isGm.value && from.name, verbOf(portal), isLimited(view.value, creature) && "Minor"];
  return {
    text: [...parts, ...groundAlong(from, steps).notes].filter(Boolean).join(" · "),
    shapes: [...walk, lineShape(portal.line, "you")],
    walks: steps.length > 0,
    run: () => send({ ...intent, path: asShown(steps) }),
  };
}

/** What a click on a portal does. The GM's own hand moves any door that the creature in play cannot. */
function deedOn(portal: Portal, creature: CreatureId | null, openMenu: () => void): Deed {
  const shapes = [lineShape(portal.line, "you")];
  if (portal.kind !== "door") return { text: PORTAL_NAMES[portal.kind], shapes, run: openMenu };
  const own = creature ? byCreature(portal, creature) : "You have no character here to work the door.";
  if (typeof own !== "string") return own;
  if (!isGm.value) return refused(portal, own);
  const intent = { type: "setPortal", portal: portal.id, open: !portal.open } as const;
  const hindrance = whyNot(intent);
  if (hindrance) return refused(portal, hindrance);
  return { text: portal.locked ? "Unlock and open the door" : verbOf(portal), shapes, run: () => send(intent) };
}

/** Gives doors the pointer where it is on one, and `tool` everywhere else. */
export function withDoors(tool: Tool, actor: () => CreatureId | null): Tool {
  /** A finger has no hover, so its first tap on a door shows the walk there. */
  let tapped: string | undefined;
  const menuOf = (portal: Portal, pointer: Pointer) => (): void => {
    show(null);
    doorMenu.value = { portal: portal.id, creature: actor(), at: pointer.screen };
  };
  return {
    ...tool,
    hover(pointer) {
      if (doorMenu.value) return;
      const portal = pointer && portalUnder(pointer);
      if (!portal) return tool.hover?.(pointer);
      tool.hover?.(null);
      const { text, shapes } = deedOn(portal, actor(), menuOf(portal, pointer));
      show(pointer, shapes, text);
    },
    async click(pointer) {
      if (doorMenu.value) {
        doorMenu.value = null;
        return;
      }
      const portal = portalUnder(pointer);
      const wasShown = !pointer.touch || tapped === portal?.id;
      tapped = wasShown ? undefined : portal?.id;
      if (!portal) return tool.click?.(pointer);
      const { text, shapes, walks, run } = deedOn(portal, actor(), menuOf(portal, pointer));
      if (walks && !wasShown) return show(pointer, shapes, `${text} · Tap again`);
      await run();
      show(null);
    },
    menu(pointer) {
      const portal = portalUnder(pointer);
      doorMenu.value = null;
      if (portal) menuOf(portal, pointer)();
      else tool.menu?.(pointer);
    },
  };
}
