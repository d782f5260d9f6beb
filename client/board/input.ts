import type { Point } from "../../shared/map/model.ts";
import type { Camera } from "./camera.ts";
import type { Drag, Pointer, Tool } from "./contract.ts";
import { apart, between, clamp } from "./maths.ts";

/** How far a press may wander, in CSS pixels, and still be a click. */
const SLOP = { mouse: 5, touch: 10 };
const LONG_PRESS_MS = 500;

type Gesture =
  | { kind: "press"; start: Pointer; button: number; timer?: ReturnType<typeof setTimeout> }
  | { kind: "drag"; drag: Drag }
  | { kind: "pan" };

interface Surface {
  readonly canvas: HTMLCanvasElement;
  readonly camera: Camera;
  tool(): Tool;
  pointerAt(screen: Point): Pointer;
  pointed(pointer: Pointer | null): void;
  clicked(pointer: Pointer): void;
}

const screenOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });

/** A wheel moves in large steps along one axis; two fingers on a trackpad move in small ones along both. */
const isTrackpad = (event: WheelEvent): boolean =>
  event.deltaMode === WheelEvent.DOM_DELTA_PIXEL && (event.deltaX !== 0 || Math.abs(event.deltaY) < 4);

/**
 * Turns mouse, trackpad and touch into panning, zooming and calls of the tool, until the signal aborts.
 * Returns a function to call when the map has moved, which points a resting mouse at what is now under it.
 */
export function listen(
  { canvas, camera, tool, pointerAt, pointed, clicked }: Surface,
  signal: AbortSignal,
): () => void {
  const fingers = new Map<number, Point>();
  let gesture: Gesture | null = null;
  let hovering: PointerEvent | null = null;
  let resting: PointerEvent | null = null;
  let lastSwipe = Number.NEGATIVE_INFINITY;

  const pointerOf = (event: PointerEvent): Pointer => ({
    ...pointerAt(screenOf(event)),
    shift: event.shiftKey,
    touch: event.pointerType === "touch",
  });

  function onCanvas({ x, y }: Point): Point {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: x - left, y: y - top };
  }

  function become(next: Gesture | null): void {
    if (gesture?.kind === "press") clearTimeout(gesture.timer);
    gesture = next;
    canvas.style.cursor = next?.kind === "pan" ? "grabbing" : "";
  }

  function abandon(next: Gesture | null): void {
    if (gesture?.kind === "drag") gesture.drag.cancel();
    become(next);
  }

  function point(pointer: Pointer | null): void {
    hovering = null;
    if (gesture) return;
    canvas.style.cursor = pointer?.creature ? "pointer" : "";
    pointed(pointer);
    tool().hover?.(pointer);
  }

  function hover(event: PointerEvent): void {
    if (!hovering) requestAnimationFrame(() => hovering && point(pointerOf(hovering)));
    hovering = event;
    resting = event;
  }

  function down(event: PointerEvent): void {
    resting = null;
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, screenOf(event));
    if (fingers.size > 1) {
      abandon({ kind: "pan" });
      return;
    }
    const start = pointerOf(event);
    const hold = (): void => {
      become(null);
      tool().menu?.(start);
    };
    const timer = start.touch ? setTimeout(hold, LONG_PRESS_MS) : undefined;
    become({ kind: "press", start, button: event.button, timer });
  }

  function move(event: PointerEvent): void {
    const [last, now] = [fingers.get(event.pointerId), screenOf(event)];
    if (!last) {
      hover(event);
      return;
    }
    if (gesture?.kind === "press") {
      if (apart(gesture.start.screen, now) < (gesture.start.touch ? SLOP.touch : SLOP.mouse)) return;
      const drag = gesture.button === 0 ? tool().drag?.(gesture.start) : null;
      if (!drag) tool().hover?.(null);
      become(drag ? { kind: "drag", drag } : { kind: "pan" });
    }
    fingers.set(event.pointerId, now);
    if (gesture?.kind === "drag") gesture.drag.move(pointerOf(event));
    if (gesture?.kind !== "pan") return;
    camera.pan((now.x - last.x) / fingers.size, (now.y - last.y) / fingers.size);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) camera.zoomAt(onCanvas(between(now, other, 0.5)), (apart(now, other) + 1) / (apart(last, other) + 1));
  }

  function up(event: PointerEvent): void {
    fingers.delete(event.pointerId);
    if (fingers.size > 0) return;
    if (event.pointerType !== "touch") resting = event;
    const ended = gesture;
    become(null);
    if (ended?.kind === "drag") ended.drag.drop(pointerOf(event));
    if (ended?.kind !== "press") return;
    pointed(pointerOf(event));
    if (ended.button === 0) clicked(pointerOf(event));
    if (ended.button === 2) tool().menu?.(pointerOf(event));
  }

  function cancel(event: PointerEvent): void {
    fingers.delete(event.pointerId);
    abandon(null);
  }

  function leave(event: PointerEvent): void {
    const isShielded = (event.relatedTarget as Element | null)?.matches(".shield");
    if (event.pointerType === "touch" || isShielded) return;
    resting = null;
    // At once: by the next frame, the control that the pointer has entered may have drawn a preview of its own.
    point(null);
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    // A swipe is known by its first events, and stays one however fast it gets.
    if (!event.ctrlKey && (isTrackpad(event) || event.timeStamp - lastSwipe < 120)) {
      lastSwipe = event.timeStamp;
      camera.pan(-event.deltaX, -event.deltaY);
      return;
    }
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    // Browsers report a pinch on a trackpad as a wheel with Ctrl held.
    camera.zoomAt(onCanvas(screenOf(event)), Math.exp(-clamp(pixels * (event.ctrlKey ? 0.01 : 0.004), -0.2, 0.2)));
  }

  function key(event: KeyboardEvent): void {
    if (event.key === "Escape") abandon(null);
    // These aim with the keyboard, and the view that follows them must not hand the aim back to the mouse.
    if (event.key === "Tab" || (event.key.startsWith("Arrow") && !event.shiftKey)) resting = null;
  }

  canvas.style.touchAction = "none";
  canvas.addEventListener("pointerdown", down, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", up, { signal });
  canvas.addEventListener("pointercancel", cancel, { signal });
  canvas.addEventListener("pointerleave", leave, { signal });
  canvas.addEventListener("wheel", wheel, { signal, passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  addEventListener("keydown", key, { signal });
  return () => {
    if (resting) hover(hovering ?? resting);
  };
}
