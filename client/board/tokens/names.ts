import type { CreatureId } from "../../../shared/engine/values.ts";
import type { Frame } from "../contract.ts";
import { type Box, clamp, overlap } from "../maths.ts";
import { BONE, TONES } from "../palette.ts";
import type { Pen } from "../pen.ts";
import { type Figure, RADIUS } from "./figures.ts";

/** Below this many CSS pixels to a cell, only the tokens that matter just now are named. */
const NAMING_ZOOM = 26;
/** In a larger crowd names cannot be read, and each costs a draw call. */
const MAX_NAMES = 60;

/** Names go under their tokens, the most telling first. One that would cover another is left out. */
export function drawNames(pen: Pen, figures: readonly Figure[], frame: Frame, pointed: CreatureId | null): void {
  const { zoom } = pen.easel.camera;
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
