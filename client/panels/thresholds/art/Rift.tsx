import type { VNode } from "preact";
import { pathThrough, scatter, times } from "./scatter.ts";

/** Every picture here is drawn about the middle of the window, on a sheet 1600 by 900. */
export const SHEET = "-800 -450 1600 900";

const REACH = 520;
const KNOTS = 64;

/** 1 at the tear's waist and 0 at its ends. */
const swell = (y: number): number => Math.max(0, Math.cos((Math.min(1, Math.abs(y) / REACH) * Math.PI) / 2)) ** 1.7;
const drift = (y: number): number => 14 * Math.sin(y / 130) + 6 * Math.sin(y / 41);

function lip(side: number, width: number, salt: number): [number, number][] {
  return times(KNOTS + 1, (knot) => {
    const y = REACH * ((2 * knot) / KNOTS - 1) + 12 * scatter(knot, salt + side);
    const fray = 0.72 + 0.42 * scatter(knot, salt + 7 * side) * scatter(Math.floor(knot / 3), salt + side);
    return [drift(y) + side * (0.8 + width * swell(y) * fray), y];
  });
}

const tear = (width: number, salt: number): string =>
  `${pathThrough([...lip(-1, width, salt), ...lip(1, width, salt).reverse()])}Z`;

/** The Veil's own warp, pushed aside by what comes through. */
const THREADS = times(90, (index) => {
  const side = index % 2 ? 1 : -1;
  const out = 6 + 820 * (index / 90) ** 1.9 + 8 * scatter(index, 1);
  const push = 125 * Math.exp(-out / 330);
  const points = times(33, (knot): [number, number] => {
    const y = -480 + 30 * knot;
    return [side * (out + push * swell(y)) + drift(y) * Math.exp(-out / 200) + 5 * Math.sin(y / 90 + index), y];
  });
  return { d: pathThrough(points), opacity: (0.08 + 0.5 * scatter(index, 2)) * Math.exp(-out / 260) + 0.025 };
});

const CRACKS = times(14, (index) => {
  const side = index % 2 ? 1 : -1;
  let y = 640 * scatter(index, 3) - 320;
  let x = drift(y) + side * 70 * swell(y);
  const slope = y / 420;
  return pathThrough(
    times(6 + Math.floor(9 * scatter(index, 4)), (knot) => {
      const point = [x, y] as const;
      x += side * (14 + 34 * scatter(knot, index));
      y += 20 * slope + 44 * (scatter(knot, index + 40) - 0.5);
      return point;
    }),
  );
});

/** Drifting ash. Each is an element of its own, so that moving it repaints nothing. */
export function Motes(): VNode {
  return (
    <div class="doom-sheet doom-motes">
      {times(28, (index) => (
        <i
          style={{
            left: `${100 * scatter(index, 5)}%`,
            top: `${100 * scatter(index, 6)}%`,
            scale: `${0.5 + scatter(index, 7)}`,
            animationDelay: `${-9 * scatter(index, 8)}s`,
          }}
        />
      ))}
    </div>
  );
}

/** The tear in the Veil. Its width is the CSS variable `--gape`, which each beat sets. */
export function Rift(): VNode {
  return (
    <svg class="doom-sheet doom-rift" viewBox={SHEET} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <radialGradient id="doom-halo">
        <stop offset="0" stop-color="#e6f3ff" stop-opacity="0.75" />
        <stop offset="0.3" stop-color="#a9c8e8" stop-opacity="0.26" />
        <stop offset="0.65" stop-color="#6f93bb" stop-opacity="0.07" />
        <stop offset="1" stop-color="#6f93bb" stop-opacity="0" />
      </radialGradient>
      <g class="doom-threads">
        {THREADS.map(({ d, opacity }) => (
          <path key={d} d={d} stroke-opacity={opacity} />
        ))}
      </g>
      <g class="doom-cracks">
        {CRACKS.map((d) => (
          <path key={d} d={d} pathLength={1} />
        ))}
      </g>
      <g class="doom-tear">
        <ellipse rx="520" ry="700" fill="url(#doom-halo)" />
        <path d={tear(150, 11)} opacity="0.13" />
        <path d={tear(122, 23)} opacity="0.3" />
        <path d={tear(98, 37)} />
      </g>
    </svg>
  );
}
