import type { Icon } from "../../../shared/engine/values.ts";
import type { Point } from "../../../shared/map/model.ts";
import {
  apart,
  bearing,
  between,
  chanceAt,
  clamp,
  easeOut,
  hash,
  mix,
  phase,
  swell,
  TAU,
  times,
  toward,
} from "../maths.ts";
import { NIGHT } from "../palette.ts";
import type { Pen } from "../pen.ts";
import { reducedMotion } from "../timing.ts";

/** Something passing, drawn for a time from 0 to 1. */
export interface Effect {
  readonly duration: number;
  /** It says something, so it is shown even when motion is reduced. */
  readonly telling?: true;
  draw(pen: Pen, t: number): void;
}

const fading = (t: number, from = 0.6): number => Math.min(phase(t, 0, 0.08), 1 - phase(t, from, 1));

/** A word or a number that rises from a token. `line` stacks it above others. */
export const word = (at: Point, text: string, color: string, size = 20, line = 0): Effect => ({
  duration: 1700,
  telling: true,
  draw(pen, t) {
    const still = reducedMotion();
    const rise = (12 + line * 28 + (still ? 10 : easeOut(t) * 22)) / pen.easel.camera.zoom;
    const label = pen.text(
      text,
      { x: at.x, y: at.y - 0.4 - rise },
      { size, color, grand: true },
      { alpha: fading(t, 0.75) },
    );
    if (!still) label.setScale(1 + 0.5 * (1 - easeOut(phase(t, 0, 0.14))));
  },
});

export const flare = (at: Point, color: string, radius: number, duration = 500): Effect => ({
  duration,
  draw: (pen, t) => pen.glow(at, radius * mix(0.7, 1, easeOut(t)), { color, alpha: fading(t, 0.15) * 0.9 }),
});

/** A ring that goes from one radius to another. */
export const ripple = (at: Point, color: string, from: number, to: number, duration = 650): Effect => ({
  duration,
  draw: (pen, t) => pen.ring(at, mix(from, to, easeOut(t)), { color, alpha: fading(t, 0.2), width: 0.1 * (1 - t) }),
});

/** Sparks thrown out about an angle, or all round. */
export const sparks = (at: Point, color: string, count: number, angle = 0, spread = TAU): Effect => ({
  duration: 560,
  draw(pen, t) {
    const chance = chanceAt(at.x, at.y + count);
    times(count, () => {
      const way = angle + chance(-0.5, 0.5) * spread;
      const place = toward(at, way, 0.25 + easeOut(t) * chance(0.35, 1.1));
      pen.glow(place, chance(0.14, 0.3) * (1 - t * 0.6), {
        color,
        angle: way,
        aspect: 0.3,
        alpha: 1 - t * t,
        shine: false,
      });
    });
  },
});

/** Specks that drift up from a place, or down onto it when `rise` is negative. */
export const motes = (at: Point, color: string, rise: number, count = 16): Effect => ({
  duration: 1400,
  draw(pen, t) {
    const chance = chanceAt(at.x + count, at.y);
    times(count, () => {
      const start = chance(0, 0.4);
      const life = phase(t, start, start + 0.6);
      const x = at.x + chance(-0.5, 0.5) + Math.sin(life * 5 + start * 30) * 0.07;
      const y = at.y + chance(-0.2, 0.35) + Math.min(0, rise) - rise * life;
      pen.glow({ x, y }, chance(0.08, 0.18), { color, alpha: swell(life) });
    });
  },
});

/** Cuts drawn across a token: one for a blade, three for claws. */
export const slash = (at: Point, angle: number, cuts: number): Effect => ({
  duration: 420,
  draw(pen, t) {
    const across = angle + 1;
    times(cuts, (i) => {
      const middle = toward(
        toward(at, across + Math.PI / 2, (i - (cuts - 1) / 2) * 0.2),
        across,
        (easeOut(t) - 0.7) * 0.5,
      );
      const look = { angle: across, alpha: 1 - t * t };
      pen.glow(middle, 0.95, { ...look, color: "#ff5040", aspect: 0.16 });
      pen.glow(middle, 0.85, { ...look, color: "#ffffff", aspect: 0.06 });
    });
  },
});

export const shot = (from: Point, to: Point, color: string, duration: number): Effect => ({
  duration,
  draw(pen, t) {
    const look = { color, angle: bearing(from, to) };
    pen.glow(between(from, to, t), 0.6, { ...look, aspect: 0.14 });
    pen.glow(between(from, to, t), 0.2, { ...look, color: "#ffffff", aspect: 0.5 });
  },
});

/** A winding stream of light from one place to another. */
export const stream = (from: Point, to: Point, color: string, duration = 900): Effect => ({
  duration,
  draw(pen, t) {
    const [across, count] = [bearing(from, to) + Math.PI / 2, clamp(Math.round(apart(from, to) * 9), 16, 60)];
    times(count, (i) => {
      const life = phase(t, (i / count) * 0.5, (i / count) * 0.5 + 0.5);
      const place = toward(between(from, to, life), across, Math.sin(life * 7 + i * 2.4) * 0.3 * swell(life));
      pen.glow(place, 0.1 + hash(i, 0) * 0.18, { color, alpha: Math.min(1, swell(life) * 2) });
    });
  },
});

/** An icon that swells out of a place and fades, rising by so many cells. */
export const emblem = (at: Point, icon: Icon, color: string, rise = 0, size = 1.1): Effect => ({
  duration: 1100,
  draw(pen, t) {
    const place = { x: at.x, y: at.y - rise * easeOut(t) };
    pen.glow(place, size, { color: NIGHT, alpha: fading(t, 0.4), shine: false });
    pen.icon(icon, place, size * mix(0.6, 1, easeOut(phase(t, 0, 0.4))), { color, alpha: fading(t, 0.4) * 0.92 });
  },
});

export const ping = (at: Point, name: string, color: string): Effect => ({
  duration: 2200,
  telling: true,
  draw(pen, t) {
    // The same size on the screen at any zoom.
    const unit = 50 / pen.easel.camera.zoom;
    const alpha = fading(t, 0.8);
    times(3, (i) => {
      const wave = reducedMotion() ? (i + 1) / 4 : phase(t, i * 0.18, i * 0.18 + 0.55);
      pen.ring(at, easeOut(wave) * 1.3 * unit, { color, alpha: Math.min(alpha, 1 - wave), width: 0.07 * unit });
    });
    pen.glow(at, 0.5 * unit, { color, alpha });
    pen.text(name, { x: at.x, y: at.y - 0.8 * unit }, { size: 15, color, plated: true }, { alpha });
  },
});
