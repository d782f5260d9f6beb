import type { VNode } from "preact";
import { SHEET } from "./Rift.tsx";
import { pathThrough, scatter, times } from "./scatter.ts";

const polar = (radius: number, turn: number): [number, number] => [
  radius * Math.sin(2 * Math.PI * turn),
  -radius * Math.cos(2 * Math.PI * turn),
];

/** A cut stone with nine sides, and its light. */
const stone = (): VNode[] => [
  ...times(72, (index) => (
    <path d={pathThrough([polar(270, index / 72), polar(380 + 620 * scatter(index, 1), index / 72)])} opacity="0.22" />
  )),
  ...[1, 2, 4].map((stride) => (
    <path
      key={stride}
      d={pathThrough(times(10, (corner) => polar(235, (corner * stride) / 9)))}
      stroke-width={stride === 1 ? 4 : 1.3}
      opacity={1 / Math.sqrt(stride)}
    />
  )),
  <circle key="ring" r="252" opacity="0.6" />,
];

/** The trails of stars about a still point. */
const stars = (): VNode[] =>
  times(170, (index) => {
    const radius = 135 + 4.8 * index;
    const from = scatter(index, 2);
    const [x, y] = polar(radius, from + 0.04 + 0.16 * scatter(index, 3));
    const d = `${pathThrough([polar(radius, from)])}A${radius} ${radius} 0 0 1 ${x} ${y}`;
    return <path d={d} stroke-linecap="round" stroke-width={0.6 + 2 * scatter(index, 4)} opacity={scatter(index, 5)} />;
  });

/** A tunnel, seen from its mouth. */
const tunnel = (): VNode[] =>
  times(16, (ring) => {
    const radius = 135 * 1.14 ** ring;
    const wall = times(46, (knot) => polar(radius * (0.95 + 0.1 * scatter(knot, ring)), knot / 46));
    return <path d={`${pathThrough(wall)}Z`} stroke-width={1 + ring / 2.5} opacity={0.12 + ring / 36} />;
  });

const dial = (): VNode[] => [
  ...[190, 262, 270].map((radius) => <circle key={radius} r={radius} opacity="0.55" />),
  ...times(60, (tick) => (
    <path
      d={pathThrough([polar(tick % 5 ? 240 : 205, tick / 60), polar(254, tick / 60)])}
      stroke-width={tick % 5 ? 1 : 4}
    />
  )),
];

/** Pins in a map, and the threads between them. */
const threads = (): VNode[] =>
  times(26, (index) => {
    const turn = (index + scatter(index, 6)) / 26;
    const [x, y] = polar(260 + 520 * scatter(index, 7), turn);
    return (
      <g opacity={0.3 + 0.5 * scatter(index, 8)}>
        <path d={pathThrough([polar(120, turn), [x, y]])} />
        <circle cx={x} cy={y} r="7" stroke-width="3" />
      </g>
    );
  });

const EMBLEMS = { stone, stars, tunnel, dial, threads };
export type EmblemName = keyof typeof EMBLEMS;

export function Emblem({ name }: { name: EmblemName }): VNode {
  return (
    <svg class="doom-sheet doom-emblem" viewBox={SHEET} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {EMBLEMS[name]()}
    </svg>
  );
}
