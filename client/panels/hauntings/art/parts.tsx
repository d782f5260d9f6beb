import type { ComponentChildren, VNode } from "preact";
import { pathThrough, scatter, times } from "../../thresholds/art/scatter.ts";

export interface LookProps {
  /** How far the haunting has come, from 0 to 3. */
  readonly stage: number;
  /** How many Necromancers are there. */
  readonly party: number;
}

interface PoseProps {
  readonly children: ComponentChildren;
  readonly shown?: boolean;
  readonly at?: readonly [x: number, y: number];
  readonly size?: number;
  readonly turn?: number;
  readonly class?: string;
}

/** It moves slowly to each new pose, and fades in and out. */
export function Posed({ children, shown = true, at: [x, y] = [0, 0], size = 1, turn = 0, ...rest }: PoseProps): VNode {
  const transform = `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${size})`;
  return (
    <g class={`haunt-posed ${rest.class ?? ""}`} style={{ transform, opacity: Number(shown) }}>
      {children}
    </g>
  );
}

export const Glow = ({ x = 0, y = 0, wide, high = wide, bright = 1 }: GlowProps): VNode => (
  <ellipse cx={x} cy={y} rx={wide} ry={high} opacity={bright} fill="url(#haunt-glow)" stroke="none" />
);

type GlowProps = { readonly wide: number } & Partial<Record<"x" | "y" | "high" | "bright", number>>;

export function Inks(): VNode {
  const stops = (colour: string, ...pairs: [offset: number, opacity: number][]): VNode[] =>
    pairs.map(([offset, opacity]) => <stop key={offset} offset={offset} stop-color={colour} stop-opacity={opacity} />);
  return (
    <defs>
      <radialGradient id="haunt-glow">{stops("#c4dcf5", [0, 0.9], [0.25, 0.42], [0.6, 0.11], [1, 0])}</radialGradient>
      <radialGradient id="haunt-pane">{stops("#d3e5f7", [0, 0.96], [0.4, 0.72], [0.75, 0.2], [1, 0])}</radialGradient>
      <radialGradient id="haunt-dark">{stops("#020305", [0.3, 1], [1, 0])}</radialGradient>
      <linearGradient id="haunt-fall" x2="0" y2="1">
        {stops("#d3e5f7", [0, 0.85], [0.35, 0.3], [1, 0])}
      </linearGradient>
      <linearGradient id="haunt-sink" x2="0" y2="1">
        {stops("#020305", [0, 1], [0.6, 0.85], [1, 0])}
      </linearGradient>
      <filter id="haunt-blur" x="-50%" y="-50%" width="200%" height="200%">
        <feGaussianBlur stdDeviation="3" />
      </filter>
    </defs>
  );
}

const COURSES = times(17, (row) => {
  const y = 62 * row - 520;
  const joints = times(15, (stone) => `M${128 * (stone + (row % 2) / 2) - 960 + 30 * scatter(stone, row)} ${y}v62`);
  return pathThrough(times(25, (knot) => [80 * knot - 960, y + 3 * scatter(knot, row)])) + joints.join("");
}).join("");

/** Dark mortar, which shows only where a light lies behind it. */
export const Mortar = (): VNode => <path d={COURSES} fill="none" stroke="#020305" stroke-width="3" opacity="0.3" />;

/** Someone standing, with the head at the origin and the hem 520 below. */
export function figure(salt: number): string {
  const head = 27 + 4 * scatter(salt, 1);
  const shoulder = 56 + 16 * scatter(salt, 2);
  const side = (way: number): string =>
    `M0-40C${way * head * 1.3}-40 ${way * head * 1.2} 16 ${way * 15} 36Q${way * 12} 56 ${way * (shoulder - 18)} 66` +
    `Q${way * (shoulder + 4)} 72 ${way * (shoulder + 6)} 130L${way * (shoulder + 10)} 270L${way * (shoulder - 8)} 290L${way * shoulder} 520H${-way}V-40Z`;
  return side(1) + side(-1);
}

/** Its eye is at the origin, and its foot 110 below. */
export const KEYHOLE = "M-17 36A40 40 0 1 1 17 36L36 130H-36Z";
