import { centreOf } from "../../shared/map/cells.ts";
import type { LairMap, Point } from "../../shared/map/model.ts";
import type { Frame } from "./contract.ts";
import type { Lens } from "./lens.ts";
import { knownBox } from "./map/survey.ts";
import { type Box, clamp, grown, middleOf } from "./maths.ts";

/** Below this many CSS pixels to a cell, tokens are too small to play with. */
const PLAYABLE_ZOOM = 36;

const wholeOf = (map: LairMap): Box => ({ left: 0, top: 0, right: map.width, bottom: map.height });
const knownOf = ({ view }: Frame, map: LairMap): Box => grown(knownBox(view, map.id) ?? wholeOf(map), 0.7);

/** Where the viewer would look first: at whoever acts, or their own character, or any Necromancer. */
function interestOf({ view, acting, own }: Frame, map: LairMap): Point {
  const cult = Object.values(view.creatures).filter(({ nature }) => nature === "necromancer");
  const candidates = [...[...acting, ...own].map((id) => view.creatures[id]), ...cult];
  return centreOf(candidates.find((creature) => creature?.scene === map.id) ?? map.entrance);
}

/** All of the known map, or where that would be too small to play on, as much as fits around the action. */
function overview(lens: Lens, frame: Frame, map: LairMap): [centre: Point, zoom: number] {
  const known = knownOf(frame, map);
  const fitted = lens.zoomFor(known);
  if (fitted >= PLAYABLE_ZOOM * 0.8) return [middleOf(known), fitted];
  const { left, top, right, bottom } = lens.free;
  const within = (value: number, from: number, to: number, pixels: number): number => {
    const half = Math.min(pixels / PLAYABLE_ZOOM, to - from) / 2;
    return clamp(value, from + half, to - half);
  };
  const { x, y } = interestOf(frame, map);
  const centre = {
    x: within(x, known.left, known.right, right - left),
    y: within(y, known.top, known.bottom, bottom - top),
  };
  return [centre, PLAYABLE_ZOOM];
}

/** Moves the view for the viewer: onto a new map, out as more is explored, and after whoever acts. */
export class Framing {
  private readonly lens: Lens;
  private scene: string | null = null;
  private framed = "";
  private followed = "";

  constructor(lens: Lens) {
    this.lens = lens;
  }

  fit(frame: Frame, map: LairMap): void {
    const known = knownOf(frame, map);
    this.lens.steered = this.lens.zoomFor(known) < PLAYABLE_ZOOM * 0.8;
    this.lens.focus(middleOf(known), this.lens.zoomFor(known));
  }

  update(frame: Frame, map: LairMap): void {
    const { lens } = this;
    lens.limits = wholeOf(map);
    const framed = JSON.stringify([knownOf(frame, map), lens.free]);
    if (this.scene !== map.id) {
      lens.steered = false;
      lens.jump(...overview(lens, frame, map));
    } else if (framed !== this.framed && !lens.steered) lens.focus(...overview(lens, frame, map));
    const actor = [...frame.acting, ...frame.own]
      .map((id) => frame.view.creatures[id])
      .find((it) => it?.scene === map.id);
    const followed = `${actor?.id} ${actor?.x} ${actor?.y}`;
    if (actor && followed !== this.followed) lens.reveal(centreOf(actor));
    Object.assign(this, { scene: map.id, framed, followed });
  }
}
