import type { RenderableProps, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Point } from "../../../shared/map/model.ts";
import type { Board } from "../../board/contract.ts";
import { isGm, isSeated, overlay } from "../../net/state.ts";
import { Icon } from "../kit/Icon.tsx";
import { useKey } from "../kit/keys.ts";
import { board, heldTool, pickUp } from "../kit/pointer.ts";
import { freeInset, hasMap, insets } from "../play/frame.ts";
import { pointOut, rulerTool } from "../play/pointing.ts";
import { Mute } from "../sound/Volume.tsx";
import { markers } from "./Marks.tsx";

const ZOOM_STEP = 1.4;
/** In CSS pixels. */
const PAN_STEP = 80;

let mouse: Point | null = null;

function middle(): Point {
  const { top, right, bottom, left } = insets.value;
  return { x: (left + innerWidth - right) / 2, y: (top + innerHeight - bottom) / 2 };
}

function useBoardKeys(map: Board): void {
  useEffect(() => {
    const track = ({ target, clientX, clientY }: PointerEvent): void => {
      mouse = target instanceof HTMLCanvasElement ? { x: clientX, y: clientY } : null;
    };
    addEventListener("pointermove", track);
    return () => removeEventListener("pointermove", track);
  }, []);
  const pan = (x: number, y: number) => (): void => map.pan(-x * PAN_STEP, -y * PAN_STEP);
  const point = (type: "ping" | "pull") => (): void => pointOut(type, map.pointerAt(mouse ?? middle()).point);
  useKey("+", "Zoom in", () => map.zoom(ZOOM_STEP));
  useKey("-", "Zoom out", () => map.zoom(1 / ZOOM_STEP));
  useKey("0", "Show the whole map", map.fit);
  useKey("Shift+ArrowLeft", "Look west", pan(-1, 0));
  useKey("Shift+ArrowRight", "Look east", pan(1, 0));
  useKey("Shift+ArrowUp", "Look north", pan(0, -1));
  useKey("Shift+ArrowDown", "Look south", pan(0, 1));
  useKey(isSeated.value ? "m" : undefined, "Measure", () => pickUp(heldTool.value === rulerTool ? null : rulerTool));
  useKey(isSeated.value ? "p" : undefined, "Ping where the pointer is", point("ping"));
  useKey(isGm.value ? "v" : undefined, "Pull everyone's view to the pointer", point("pull"));
}

function ViewButton({
  name,
  hotkey,
  ...rest
}: RenderableProps<{ name: string; hotkey: string; onClick(): void }>): VNode {
  return <button type="button" class="quiet" data-repeats aria-label={name} title={`${name} (${hotkey})`} {...rest} />;
}

function Controls({ map }: { map: Board }): VNode {
  useBoardKeys(map);
  const held = markers().find(({ tool }) => tool === heldTool.value);
  return (
    <div class="board-controls" style={{ inset: freeInset.value }}>
      {held && (
        <div class="panel row board-held" role="status">
          <Icon name={held.icon} />
          {held.use}
          <button type="button" class="small" onClick={() => pickUp(null)}>
            Done
          </button>
        </div>
      )}
      {!isSeated.value && map.steered.value && (
        <button type="button" class="panel board-follow" onClick={map.follow}>
          <Icon name="gi:eye-target" />
          Follow the action
        </button>
      )}
      <div class="panel board-zoom">
        <ViewButton name="Zoom in" hotkey="+" onClick={() => map.zoom(ZOOM_STEP)}>
          +
        </ViewButton>
        <ViewButton name="Zoom out" hotkey="−" onClick={() => map.zoom(1 / ZOOM_STEP)}>
          −
        </ViewButton>
        <ViewButton name="Show the whole map" hotkey="0" onClick={map.fit}>
          <Icon name="gi:expand" />
        </ViewButton>
        <Mute />
      </div>
    </div>
  );
}

export const ViewControls = (): VNode | null =>
  board.value && hasMap.value && !overlay ? <Controls map={board.value} /> : null;
