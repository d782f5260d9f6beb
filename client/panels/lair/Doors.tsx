import type { VNode } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { PORTAL_KINDS, type Portal } from "../../../shared/map/model.ts";
import { doorBeside } from "../../../shared/rules/lair/doors.ts";
import { seesInTheDark } from "../../../shared/rules/lair/vision.ts";
import { isGm, send, view, whyNot } from "../../net/state.ts";
import { Tile } from "../combat/Tile.tsx";
import { Act } from "../kit/Act.tsx";
import { Choice } from "../kit/fields.tsx";
import { Beside } from "./Beside.tsx";
import { doorMenu, swingOf } from "./door-tool.tsx";
import { mapOnScreen } from "./strokes.ts";
import { PORTAL_NAMES } from "./tools.ts";

function closeMenu(): void {
  doorMenu.value = null;
}

function GmDeeds({ portal: { id: portal, kind, open, locked } }: { portal: Portal }): VNode {
  return (
    <>
      {kind === "secret" && (
        <Act class="primary" intent={{ type: "setPortal", portal, kind: "door" }} onDone={closeMenu}>
          Reveal it
        </Act>
      )}
      {kind !== "window" && (
        <div class="row">
          <Act class="grow" intent={{ type: "setPortal", portal, open: !open }} onDone={closeMenu}>
            {open ? "Shut" : "Open"}
          </Act>
          <Act class="grow" intent={{ type: "setPortal", portal, locked: !locked }} onDone={closeMenu}>
            {locked ? "Unlock" : "Lock"}
          </Act>
        </div>
      )}
      <Choice
        label="Kind"
        options={PORTAL_KINDS.map((it) => [it, PORTAL_NAMES[it]] as const)}
        value={kind}
        onChange={(to) => send({ type: "setPortal", portal, kind: to })}
      />
    </>
  );
}

function OwnDeeds({ portal, creature }: { portal: Portal; creature: CreatureId }): VNode {
  const swing = swingOf(portal, creature);
  return (
    <div class="row">
      <Act class="grow" intent={swing} onDone={closeMenu}>
        {portal.open ? "Shut" : "Open"}
      </Act>
      <Act class="grow" intent={{ ...swing, action: portal.locked ? "unlock" : "lock" }} onDone={closeMenu}>
        {portal.locked ? "Unlock" : "Lock"}
      </Act>
    </div>
  );
}

export function DoorMenu(): VNode | null {
  const menu = doorMenu.value;
  const portal = menu && view.value.portals[menu.portal];
  if (!portal) return null;
  const state = portal.kind === "window" ? "" : portal.open ? ", open" : portal.locked ? ", locked" : ", shut";
  return (
    <Beside title={PORTAL_NAMES[portal.kind] + state} at={menu.at} onClose={closeMenu}>
      {isGm.value ? (
        <GmDeeds portal={portal} />
      ) : (
        menu.creature && <OwnDeeds portal={portal} creature={menu.creature} />
      )}
    </Beside>
  );
}

/** The door that a creature stands by, and its lantern where there is any dark. */
export function LairActions({ creature: id }: { creature: CreatureId }): VNode | null {
  const creature = view.value.creatures[id];
  const map = mapOnScreen();
  if (!creature || creature.scene !== map?.id) return null;
  const door = doorBeside(view.value, creature);
  const isLit = creature.light > 0;
  const swing = door && swingOf(door, id);
  const lantern = { type: "carryLight", creature: id, lit: !isLit } as const;
  return (
    <>
      {swing && (
        <Tile
          icon="gi:wooden-door"
          name={door.open ? "Shut" : "Open"}
          note="door · Minor"
          hotkey="o"
          reason={whyNot(swing)}
          onPress={() => send(swing)}
        />
      )}
      {map.ambient !== "bright" && (isLit || !seesInTheDark(creature)) && (
        <Tile
          icon="gi:old-lantern"
          name="Lantern"
          note={isLit ? "lit" : "hooded"}
          hotkey="l"
          reason={whyNot(lantern)}
          onPress={() => send(lantern)}
        />
      )}
    </>
  );
}
