import { centreOf } from "../../shared/map/cells.ts";
import type { LairMap, Point } from "../../shared/map/model.ts";
import type { Creature } from "../../shared/rules/creatures/records.ts";
import type { Frame } from "./contract.ts";
import type { Lens } from "./lens.ts";
import { inScene, knownBox } from "./map/survey.ts";
import { apart, around, type Box, clamp, grown, middleOf, union } from "./maths.ts";

/** In CSS pixels to a cell: the least at which tokens can be played with, and the least at which they look well. */
const PLAYABLE_ZOOM = 34;
const HANDSOME_ZOOM = 48;
/** Creatures within so many cells of the one that matters most are kept in view with it. */
const COMPANY = 13;
/** The view holds still for a change of the panels that is smaller than this, in CSS pixels. */
const TRIFLE = 40;

const wholeOf = (map: LairMap): Box => ({ left: 0, top: 0, right: map.width, bottom: map.height });
const knownOf = ({ view }: Frame, map: LairMap): Box => grown(knownBox(view, map.id) ?? wholeOf(map), 0.6);
const differ = (a: Box, b: Box | null, by: number): boolean =>
  !b || (["left", "top", "right", "bottom"] as const).some((side) => Math.abs(a[side] - b[side]) > by);

/** Whoever acts, or else the viewer's own character. */
const leadOf = ({ view, acting, own }: Frame, map: LairMap): Creature | undefined =>
  [...acting, ...own].map((id) => view.creatures[id]).find((creature) => creature?.scene === map.id);

/** The box around the action. */
function actionOf(frame: Frame, map: LairMap): Box {
  const present = inScene(frame.view.creatures, map.id).filter(({ hidden, state }) => !hidden && state !== "gone");
  const heart = centreOf(leadOf(frame, map) ?? present.find(({ kind }) => kind === "necromancer") ?? map.entrance);
  const company = present.map(centreOf).filter((at) => apart(at, heart) < COMPANY);
  return company.reduce((box, at) => union(box, around(at, 1.5)), around(heart, 3));
}

/** Moves the view for the viewer: onto a new map, out as more is explored, and after whoever acts. */
export class Framing {
  private readonly lens: Lens;
  private scene: string | null = null;
  private known: Box | null = null;
  private free: Box | null = null;
  private followed = "";

  constructor(lens: Lens) {
    this.lens = lens;
  }

  fit(frame: Frame, map: LairMap): void {
    const known = knownOf(frame, map);
    this.lens.steered = true;
    this.lens.focus(middleOf(known), this.lens.zoomFor(known));
  }

  update(frame: Frame, map: LairMap): void {
    const { lens } = this;
    const known = knownOf(frame, map);
    const isNew = this.scene !== map.id;
    const resized = differ(lens.free, this.free, TRIFLE);
    // The GM's map grows only under their own pointer, where it must keep still.
    const grew = !frame.omniscient && differ(known, this.known, 0) && lens.zoom > HANDSOME_ZOOM;
    lens.limits = wholeOf(map);
    lens.steered &&= !isNew;
    if (isNew) lens.jump(...this.overview(frame, map, known));
    else if ((resized || grew) && !lens.steered) lens.focus(...this.overview(frame, map, known));
    if (isNew || resized) this.free = lens.free;

    const lead = leadOf(frame, map);
    const followed = `${lead?.id} ${lead?.x} ${lead?.y}`;
    if (lead && !frame.building && (followed !== this.followed || (resized && !lens.steered)))
      lens.reveal(centreOf(lead));
    Object.assign(this, { scene: map.id, known, followed });
  }

  /** All of the known map, or where that would be too small to play on, as much as fits around the action. */
  private overview(frame: Frame, map: LairMap, known: Box): [centre: Point, zoom: number] {
    const { lens } = this;
    const fitted = Math.min(lens.zoomFor(known), frame.building ? PLAYABLE_ZOOM : Number.POSITIVE_INFINITY);
    if (!inScene(frame.view.creatures, map.id).some(({ side }) => side === "cult"))
      return [middleOf(known), Math.min(fitted, HANDSOME_ZOOM)];
    const action = actionOf(frame, map);
    const zoom = Math.max(fitted, clamp(lens.zoomFor(action), PLAYABLE_ZOOM, HANDSOME_ZOOM));
    const { left, top, right, bottom } = lens.free;
    const within = (value: number, from: number, to: number, pixels: number): number => {
      const half = Math.min(pixels / zoom, to - from) / 2;
      return clamp(value, from + half, to - half);
    };
    const { x, y } = middleOf(action);
    return [
      { x: within(x, known.left, known.right, right - left), y: within(y, known.top, known.bottom, bottom - top) },
      zoom,
    ];
  }
}
