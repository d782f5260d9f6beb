import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Cell } from "../../../shared/engine/values.ts";
import { bestiaryOf } from "../../../shared/rules/creatures/bestiary.ts";
import type { BestiaryEntry } from "../../../shared/rules/creatures/records.ts";
import { HEFT_DAMAGE } from "../../../shared/rules/creatures/weapons.ts";
import { ghoulsOf } from "../../../shared/rules/cult/census.ts";
import { onNews, scene, send, view } from "../../net/state.ts";
import { takeUpBox } from "../combat/group-tool.tsx";
import { makeRoom } from "../forms/room.ts";
import { Act } from "../kit/Act.tsx";
import { Icon, Portrait } from "../kit/Icon.tsx";
import { board, pickUp } from "../kit/pointer.ts";
import { shutDrawer } from "../kit/slots.tsx";
import { AutopilotForAll } from "./Autopilot.tsx";
import { editing } from "./draft.ts";
import { Forecast } from "./Forecast.tsx";
import { afterPlacing, aimAt, canPoint, kindInHand, placeAt, placement, takeInHand } from "./hand.ts";
import { NEW_KIND } from "./KindForm.tsx";

/** The cell under the pointer, which on a stage is any. Null while it is over a panel. */
function cellUnder({ clientX: x, clientY: y }: PointerEvent): Cell | null {
  if (document.elementFromPoint(x, y)?.closest(".panel")) return null;
  return board.value?.pointerAt({ x, y }).cell ?? { x: 0, y: 0 };
}

function Kind({ entry }: { entry: BestiaryEntry }): VNode {
  const { id, name, maxEndurance, weapons, armor } = entry;
  const isDragged = useRef(false);
  const isInHand = kindInHand.value?.id === id;
  const damage = Math.max(HEFT_DAMAGE.unarmed, ...weapons.map((weapon) => weapon.damage));
  const numbers = `${maxEndurance} Endurance, ${damage} damage${armor === "none" ? "" : `, ${armor} armor`}`;
  const move = (event: PointerEvent): void => {
    const cell = (event.currentTarget as Element).hasPointerCapture(event.pointerId) && cellUnder(event);
    if (!cell) return;
    if (!isDragged.current) takeInHand(id);
    isDragged.current = true;
    aimAt(cell);
  };
  const drop = (event: PointerEvent): void => {
    const cell = cellUnder(event);
    if (isDragged.current && cell) void placeAt(cell);
    if (isDragged.current) pickUp(null);
  };
  const press = (event: MouseEvent): void => {
    const isByKey = event.detail === 0;
    if (isDragged.current && !isByKey) return;
    if (isInHand && isByKey) void send(placement()).then(afterPlacing);
    else if (isInHand) pickUp(null);
    else takeInHand(id);
    makeRoom();
  };
  return (
    <button
      type="button"
      class="pack-kind"
      title={`${name}: ${numbers}`}
      aria-pressed={isInHand}
      onPointerDown={(event) => {
        isDragged.current = false;
        if (event.pointerType !== "touch") event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={move}
      onPointerUp={drop}
      onClick={press}
    >
      <Portrait of={entry} size={34} />
      <span>{entry.called.replace(/^The /, "")}</span>
      <span class="for-readers">: {numbers}</span>
      <small aria-hidden="true">
        <Icon name="gi:hearts" /> {maxEndurance} <Icon name="gi:claw-slashes" /> {damage}
        {armor !== "none" && <Icon name="gi:shield" />}
      </small>
    </button>
  );
}

/** A Ghoul from the tiles is a stranger to the cult, so its own are offered first. */
function OwnGhouls(): VNode | null {
  const below = ghoulsOf(view.value).filter((ghoul) => ghoul.scene === null).length;
  if (below === 0 || !scene.value) return null;
  return (
    <Act class="small" intent={{ type: "callGhouls", scene: scene.value }} onDone={makeRoom}>
      <Icon name="gi:crowned-skull" /> Call the cult's own Ghouls here
    </Act>
  );
}

export function Bestiary(): VNode {
  // The fight needs the map.
  useEffect(() => onNews((news) => news.some(({ kind }) => kind === "fightBegan") && shutDrawer()), []);
  return (
    <>
      <OwnGhouls />
      <Forecast />
      <div class="pack-kinds">
        {bestiaryOf(view.value).map((entry) => (
          <Kind key={entry.id} entry={entry} />
        ))}
        <button
          type="button"
          class="pack-kind quiet"
          onClick={() => {
            editing.value = NEW_KIND;
          }}
        >
          <b aria-hidden="true">+</b>
          <span>Your own</span>
        </button>
      </div>
      <p class="muted">
        {canPoint.value ? "Drag one onto the map, or click it and then the map." : "Pick one to bring it on."}
      </p>
      <div class="row wrap">
        {canPoint.value && (
          <button
            type="button"
            class="small grow"
            aria-keyshortcuts="b"
            onClick={() => {
              takeUpBox();
              shutDrawer();
            }}
          >
            Select several <kbd>B</kbd>
          </button>
        )}
        <AutopilotForAll />
      </div>
    </>
  );
}
