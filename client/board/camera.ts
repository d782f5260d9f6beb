import { signal } from "@preact/signals";
import type { Point } from "../../shared/map/model.ts";
import type { Insets } from "./contract.ts";
import { around, type Box, between, clamp, grown, holds, middleOf, mix, phase, smooth, union } from "./maths.ts";
import type { Stage } from "./stage.ts";
import { reducedMotion } from "./timing.ts";

/** In CSS pixels to a cell. */
const MIN_ZOOM = 1.5;
const MAX_ZOOM = 180;
const MAX_FITTED_ZOOM = 76;
/** The view draws back no further than this to show two creatures together. */
const MIN_SHOWN_ZOOM = 18;
const GLIDE_MS = 450;

interface Pose {
  /** The point of the map in the middle of the free part of the window. */
  readonly centre: Point;
  readonly zoom: number;
}

/** Which part of the map the window shows. */
export class Camera {
  /** The user has moved the view, so it is no longer fitted for them. */
  readonly steered = signal(false);
  /** The centre never leaves this, so the map cannot be lost. */
  limits: Box = { left: 0, top: 0, right: 1, bottom: 1 };
  private insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  private pose: Pose = { centre: { x: 0, y: 0 }, zoom: 48 };
  private glide: { from: Pose; to: Pose; start: number } | null = null;
  /** Where the map's top left corner is, in CSS pixels. */
  private origin: Point = { x: 0, y: 0 };
  private readonly stage: Stage;

  constructor(stage: Stage) {
    this.stage = stage;
  }

  get zoom(): number {
    return this.pose.zoom;
  }

  /** Device pixels to a cell. */
  get scale(): number {
    return this.pose.zoom * this.stage.ratio;
  }

  get gliding(): boolean {
    return this.glide !== null;
  }

  /** The part of the canvas that no panel covers, in CSS pixels. It is never less than a third each way. */
  get free(): Box {
    const { width, height } = this.stage;
    const { left, top, right, bottom } = this.insets;
    const across = Math.min(1, (width * 2) / 3 / (left + right));
    const down = Math.min(1, (height * 2) / 3 / (top + bottom));
    return { left: left * across, top: top * down, right: width - right * across, bottom: height - bottom * down };
  }

  get prompt(): Box | null {
    return this.insets.prompt ?? null;
  }

  /** The larger of the free parts above the prompt and beside it. */
  private get clear(): Box {
    const { free, prompt } = this;
    if (!prompt) return free;
    const above = { ...free, bottom: clamp(prompt.top, free.top, free.bottom) };
    const beside = { ...free, right: clamp(prompt.left, free.left, free.right) };
    const breadth = ({ left, top, right, bottom }: Box): number => Math.min(right - left, bottom - top);
    const best = breadth(above) >= breadth(beside) ? above : beside;
    return breadth(best) < 2 * MIN_SHOWN_ZOOM ? free : best;
  }

  /** The cells that the whole canvas shows. */
  get shown(): Box {
    const from = this.toMap({ x: 0, y: 0 });
    const to = this.toMap({ x: this.stage.width, y: this.stage.height });
    return { left: from.x, top: from.y, right: to.x, bottom: to.y };
  }

  toCanvas({ x, y }: Point): Point {
    return { x: this.origin.x + x * this.zoom, y: this.origin.y + y * this.zoom };
  }

  toPixels(point: Point): Point {
    const { x, y } = this.toCanvas(point);
    return { x: x * this.stage.ratio, y: y * this.stage.ratio };
  }

  toMap({ x, y }: Point): Point {
    return { x: (x - this.origin.x) / this.zoom, y: (y - this.origin.y) / this.zoom };
  }

  /** The map stays where it is on the screen. */
  inset(insets: Insets): void {
    this.insets = insets;
    this.set({ centre: this.toMap(middleOf(this.free)), zoom: this.zoom });
  }

  /** Moves the map by CSS pixels. */
  pan(x: number, y: number): void {
    const { centre, zoom } = this.pose;
    this.steer({ centre: { x: centre.x - x / zoom, y: centre.y - y / zoom }, zoom });
  }

  /** Zooms about a point of the canvas, which stays over the same place. */
  zoomAt(anchor: Point, factor: number): void {
    const zoom = clamp(this.zoom * factor, MIN_ZOOM, MAX_ZOOM);
    this.steer({ centre: between(this.toMap(anchor), this.pose.centre, this.zoom / zoom), zoom });
  }

  zoomBy(factor: number): void {
    const { centre, zoom } = this.goal;
    this.steered.value = true;
    this.go({ centre, zoom: clamp(zoom * factor, MIN_ZOOM, MAX_ZOOM) });
  }

  /** The zoom at which a box of cells fills the free part of the window. */
  zoomFor(box: Box, { left, top, right, bottom } = this.free): number {
    const zoom = Math.min((right - left) / (box.right - box.left), (bottom - top) / (box.bottom - box.top));
    return clamp(zoom, MIN_ZOOM, MAX_FITTED_ZOOM);
  }

  /** Where on the canvas a point of the map will be, once the view has come to rest. */
  private destinationOf(point: Point, { centre, zoom } = this.goal): Point {
    const middle = middleOf(this.free);
    return { x: middle.x + (point.x - centre.x) * zoom, y: middle.y + (point.y - centre.y) * zoom };
  }

  /** Whether a token there is, or is about to be, clear of every panel and of the prompt. */
  shows(point: Point): boolean {
    const [at, radius] = [this.destinationOf(point), this.goal.zoom / 2];
    return holds(grown(this.free, -radius), at) && !(this.prompt && holds(grown(this.prompt, radius), at));
  }

  /** Moves, and draws back, no more than it must to show these places together. */
  takeIn(places: readonly Point[]): void {
    if (places.every((place) => this.shows(place))) return;
    const { clear, goal } = this;
    const box = places.map((place) => around(place, 1.2)).reduce(union);
    const zoom = Math.min(goal.zoom, Math.max(MIN_SHOWN_ZOOM, this.zoomFor(box, clear)));
    const from = this.destinationOf({ x: box.left, y: box.top }, { ...goal, zoom });
    const to = this.destinationOf({ x: box.right, y: box.bottom }, { ...goal, zoom });
    const x = Math.min(0, from.x - clear.left) + Math.max(0, to.x - clear.right);
    const y = Math.min(0, from.y - clear.top) + Math.max(0, to.y - clear.bottom);
    this.focus({ x: goal.centre.x + x / zoom, y: goal.centre.y + y / zoom }, zoom);
  }

  /** Whether a point is, or is about to be, well inside the free part of the window. */
  frames(point: Point): boolean {
    const { free, goal } = this;
    const margin = Math.min(goal.zoom * 2, (free.right - free.left) / 8, (free.bottom - free.top) / 8);
    return holds(grown(free, -margin), this.destinationOf(point));
  }

  focus(centre: Point, zoom = this.goal.zoom): void {
    this.go({ centre, zoom });
  }

  jump(centre: Point, zoom: number): void {
    this.glide = null;
    this.set({ centre, zoom });
  }

  advance(now: number): void {
    if (!this.glide) {
      this.set(this.pose);
      return;
    }
    const { from, to, start } = this.glide;
    const t = reducedMotion() ? 1 : smooth(phase(now, start, start + GLIDE_MS));
    this.set({ centre: between(from.centre, to.centre, t), zoom: mix(from.zoom, to.zoom, t) });
    if (t === 1) this.glide = null;
    this.stage.redraw();
  }

  get goal(): Pose {
    return this.glide?.to ?? this.pose;
  }

  private go(to: Pose): void {
    this.glide = { from: this.pose, to, start: performance.now() };
    this.stage.redraw();
  }

  private steer({ centre, zoom }: Pose): void {
    const { left, top, right, bottom } = this.limits;
    this.steered.value = true;
    this.jump({ x: clamp(centre.x, left, right), y: clamp(centre.y, top, bottom) }, zoom);
    this.stage.redraw();
  }

  private set(pose: Pose): void {
    const middle = middleOf(this.free);
    this.pose = pose;
    this.origin = { x: middle.x - pose.centre.x * pose.zoom, y: middle.y - pose.centre.y * pose.zoom };
  }
}
