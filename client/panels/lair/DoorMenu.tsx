import type { VNode } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { PORTAL_KINDS, type Portal } from "../../../shared/map/model.ts";
import { isGm, send, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Choice } from "../kit/fields.tsx";
import { Beside } from "./Beside.tsx";
import { doorMenu, swingOf } from "./door-tool.tsx";
import { PORTAL_NAMES, portalInWords } from "./tools.ts";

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

  return (
    <Beside title={portalInWords(portal)} at={menu.at} onClose={closeMenu}>
      {isGm.value ? (
        <GmDeeds portal={portal} />
      ) : (
        menu.creature && <OwnDeeds portal={portal} creature={menu.creature} />
      )}
    </Beside>
  );
}
