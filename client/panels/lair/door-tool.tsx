import { signal } from "@preact/signals";
import type { IntentOf } from "../../../shared/engine/run.ts";
import type { CreatureId } from "../../../shared/engine/values.ts";
import type { Point, Portal } from "../../../shared/map/model.ts";
import { portalAt } from "../../../shared/rules/lair/doors.ts";
import type { Pointer, Tool } from "../../board/contract.ts";
import { isGm, isSeated, notify, scene, send, view, whyNot } from "../../net/state.ts";
import { show } from "./strokes.ts";
import { lineShape } from "./tools.ts";

/** The portal whose menu is open, who would work it, and where on the screen. */
export const doorMenu = signal<{ portal: string; creature: CreatureId | null; at: Point } | null>(null);

export const swingOf = (portal: Portal, creature: CreatureId): IntentOf<"useDoor"> => ({
  type: "useDoor",
  portal: portal.id,
  creature,
  action: portal.open ? "shut" : "open",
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
  readonly isPossible: boolean;
  run(): unknown;
}

const refused = (text: string): Deed => ({ text, isPossible: false, run: () => notify(text) });

/** What a click on a portal does. The GM's own hand moves any door that the creature in play cannot. */
function deedOn(portal: Portal, creature: CreatureId | null, openMenu: () => void): Deed {
  if (portal.kind !== "door") {
    return { text: portal.kind === "secret" ? "A secret door" : "A window", isPossible: true, run: openMenu };
  }
  const verb = portal.open ? "Shut the door" : portal.locked ? "Try the locked door" : "Open the door";
  const actor = creature && view.value.creatures[creature];
  const reason = actor ? whyNot(swingOf(portal, actor.id)) : "Choose who is to open the door.";
  if (actor && !reason) {
    return {
      text: isGm.value ? `${actor.name}: ${verb.toLowerCase()}` : verb,
      isPossible: true,
      run: () => send(swingOf(portal, actor.id)),
    };
  }
  if (!isGm.value) return refused(reason as string);
  const intent = { type: "setPortal", portal: portal.id, open: !portal.open } as const;
  const hindrance = whyNot(intent);
  if (hindrance) return refused(hindrance);
  return { text: portal.locked ? "Unlock and open the door" : verb, isPossible: true, run: () => send(intent) };
}

/** Gives doors the pointer where it is on one, and `tool` everywhere else. */
export function withDoors(tool: Tool, actor: () => CreatureId | null): Tool {
  const menuOf = (portal: Portal, pointer: Pointer) => (): void => {
    show(null);
    doorMenu.value = { portal: portal.id, creature: actor(), at: pointer.screen };
  };
  return {
    ...tool,
    hover(pointer) {
      const portal = pointer && portalUnder(pointer);
      if (!portal) return tool.hover?.(pointer);
      tool.hover?.(null);
      const { text, isPossible } = deedOn(portal, actor(), menuOf(portal, pointer));
      show(pointer, [lineShape(portal.line, isPossible ? "you" : "plain")], text);
    },
    click(pointer) {
      const portal = portalUnder(pointer);
      if (!portal) return tool.click?.(pointer);
      show(null);
      deedOn(portal, actor(), menuOf(portal, pointer)).run();
    },
    menu(pointer) {
      const portal = portalUnder(pointer);
      if (portal) menuOf(portal, pointer)();
      else tool.menu?.(pointer);
    },
  };
}
