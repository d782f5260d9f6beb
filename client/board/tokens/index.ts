import type { CreatureId } from "../../../shared/engine/values.ts";
import type { Point } from "../../../shared/map/model.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import type { Frame } from "../contract.ts";
import { apart, type Box, clamp, grown, hash, holds, overlap, toward } from "../maths.ts";
import { BONE, TONES } from "../palette.ts";
import type { Pen } from "../pen.ts";
import { reducedMotion } from "../stage.ts";
import { COLLAR_CELLS, collarOf } from "./collar.ts";
import { FACE_CELLS, faceOf, isEthereal } from "./face.ts";
import { drawJailer } from "./jailer.ts";
import { placeOf, presenceOf, type Token, type Troupe } from "./troupe.ts";

const RADIUS = 0.46;
/** Below this many CSS pixels to a cell, only the tokens that matter just now are named. */
const NAMING_ZOOM = 26;
/** In a larger crowd names cannot be read, and each costs a draw call. */
const MAX_NAMES = 60;
const JAILER_FRAME_MS = 60;

/** A token where it stands in this frame. */
export interface Figure {
  readonly creature: Creature;
  readonly at: Point;
  readonly scale: number;
  readonly alpha: number;
}

/** The higher lie over the lower, and are found first by the pointer. */
function rankOf({ state, carrier, nature }: Creature): number {
  if (nature === "jailer") return 4;
  if (carrier) return 3;
  return state === "dead" ? 0 : state === "up" ? 2 : 1;
}

/** The tokens on screen, from the lowest up. Those that share a cell step aside, so that each can be seen and picked. */
export function figuresOf(troupe: Troupe, shown: Box, now: number): Figure[] {
  const near = grown(shown, 2);
  const taken = new Map<number, number>();
  const figureOf = (token: Token): Figure => {
    const { creature } = token;
    const at = placeOf(token, now);
    const alpha =
      presenceOf(token, now) * (creature.hidden ? 0.55 : isEthereal(creature) || creature.state === "dead" ? 0.82 : 1);
    if (creature.carrier) return { creature, alpha, at: toward(at, -2.4, 0.42), scale: 0.58 };
    const cell = Math.floor(at.y) * 1024 + Math.floor(at.x);
    const above = taken.get(cell) ?? 0;
    taken.set(cell, above + 1);
    if (above > 0) return { creature, alpha, at: toward(at, above * 1.6 - 2.4, 0.36), scale: 0.66 };
    return { creature, alpha, at, scale: creature.nature === "jailer" ? 1.6 : creature.state === "dead" ? 0.82 : 1 };
  };
  return [...troupe.tokens.values()]
    .filter((token) => holds(near, placeOf(token, now)))
    .sort((a, b) => rankOf(b.creature) - rankOf(a.creature))
    .map(figureOf)
    .reverse();
}

/** The token under a point, or else the uppermost in its cell. */
export function figureAt(figures: readonly Figure[], point: Point): CreatureId | null {
  const inCell = ({ creature }: Figure): boolean =>
    !creature.carrier && creature.x === Math.floor(point.x) && creature.y === Math.floor(point.y);
  const found = figures.findLast(({ at, scale }) => apart(at, point) < RADIUS * scale) ?? figures.findLast(inCell);
  return found?.creature.id ?? null;
}

/** Names go under their tokens, the most telling first. One that would cover another is left out. */
function drawNames(pen: Pen, figures: readonly Figure[], frame: Frame, pointed: CreatureId | null): void {
  const { zoom } = pen.easel.lens;
  const size = clamp(Math.round(zoom * 0.25), 11, 17);
  const keen = new Set([pointed, ...frame.acting, ...frame.selected, ...frame.own]);
  const weight = ({ creature }: Figure): number => (creature.id === pointed ? 2 : Number(keen.has(creature.id)));
  const terse = zoom < NAMING_ZOOM || figures.length > MAX_NAMES;
  const written: Box[] = [];
  for (const figure of figures
    .toReversed()
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, MAX_NAMES)) {
    const { creature, at, scale, alpha } = figure;
    const minor = creature.state === "dead" || scale < 0.8;
    if (creature.id !== pointed && (minor || (terse && weight(figure) === 0))) continue;
    const color = frame.acting.includes(creature.id) ? TONES.you : BONE;
    const under = { x: at.x, y: at.y + RADIUS * scale + (size * 0.42) / zoom };
    const name = creature.id === pointed ? creature.name : shortened(creature.name);
    const label = pen.text(name, under, { size, color }, { alpha: Math.min(1, alpha * 1.4) });
    const [halfWidth, halfHeight] = [label.width / 2 - label.height * 0.36, label.height * 0.25];
    const box = {
      left: label.x - halfWidth,
      right: label.x + halfWidth,
      top: label.y - halfHeight,
      bottom: label.y + halfHeight,
    };
    if (written.some((other) => overlap(box, other))) label.setVisible(false);
    else written.push(box);
  }
}

/** A long name keeps its number, by which people tell one Ghoul from the next: "Feral Ghoul 3" becomes "Feral 3". */
function shortened(name: string): string {
  if (name.length <= 11) return name;
  const [, first, number] = /^(?:The )?(\S+) (?:.* )?(\d+)$/.exec(name) ?? [];
  if (number) return `${first} ${number}`;
  const letters = [...name];
  return letters.length > 18 ? `${letters.slice(0, 17).join("").trimEnd()}…` : name;
}

export function drawTokens(
  pen: Pen,
  figures: readonly Figure[],
  frame: Frame,
  pointed: CreatureId | null,
  now: number,
): void {
  const { lens, textures, stage } = pen.easel;
  const pixels = clamp(2 ** (Math.ceil(Math.log2(lens.scale * FACE_CELLS) * 2) / 2), 32, 512);
  const [own, acting, selected] = [new Set(frame.own), new Set(frame.acting), new Set(frame.selected)];
  for (const { creature, at, scale, alpha } of figures) {
    const { id } = creature;
    const standing = {
      acting: acting.has(id),
      selected: selected.has(id),
      pointed: id === pointed,
      warded: creature.wards > 0,
    };
    if (standing.acting) pen.glow(at, 1.45 * scale, { color: "#ff9d2e", alpha });
    if (standing.warded) pen.glow(at, 0.85 * scale, { color: TONES.magick, alpha });
    if (Object.values(standing).includes(true))
      pen.stamp(collarOf(textures, standing, Math.round(pixels)), at, COLLAR_CELLS * scale, { alpha });
    if (creature.nature !== "jailer") {
      pen.stamp(faceOf(textures, creature, own.has(id), Math.round(pixels)), at, FACE_CELLS * scale, { alpha });
      continue;
    }
    drawJailer(
      pen,
      at,
      hash(id.charCodeAt(id.length - 1), id.charCodeAt(id.length - 2)),
      reducedMotion() ? 0 : now,
      alpha,
    );
    if (!reducedMotion()) stage.redrawIn(JAILER_FRAME_MS);
  }
  drawNames(pen, figures, frame, pointed);
}
