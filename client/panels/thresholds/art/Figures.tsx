import type { VNode } from "preact";
import { SHEET } from "./Rift.tsx";
import { pathThrough, scatter, times } from "./scatter.ts";

interface LimbProps {
  /** Each bone's length, and its bend in degrees when open and when closed. */
  readonly bones: readonly (readonly [length: number, open: number, closed: number])[];
  readonly girth: number;
  /** Drawn at its far end. A limb with nothing there ends in a claw. */
  readonly children?: VNode[] | VNode;
}

/** Hangs straight down from the origin. Each bone is nested in the last, so that CSS can bend every joint. */
function Limb({ bones: [bone, ...rest], girth, children }: LimbProps): VNode {
  if (!bone) return <g>{children}</g>;
  const [length, open, closed] = bone;
  const next = rest.length > 0 || children ? girth * 0.8 : 0;
  const waist = next * 0.3;
  return (
    <g class="doom-joint" style={{ "--open": `${open}deg`, "--closed": `${closed}deg` }}>
      <path
        d={`M${-girth} 0A${girth} ${girth} 0 0 1 ${girth} 0Q${waist} ${length / 2} ${next} ${length}H${-next}Q${-waist} ${length / 2} ${-girth} 0Z`}
      />
      <g transform={`translate(0 ${length})`}>
        <Limb bones={rest} girth={next}>
          {children}
        </Limb>
      </g>
    </g>
  );
}

const fingers = (length: number, girth: number, salt: number): VNode[] =>
  times(5, (index) => {
    const spread = index - 2;
    const bone = length * (1 - 0.09 * Math.abs(spread) + 0.15 * scatter(index, salt));
    const joints = times(4, (joint) => [bone * (1 - 0.1 * joint), -3.5 * spread + 3, -11.5 * spread + 2] as const);
    return <Limb girth={girth} bones={[[bone * 1.2, 21 * spread, 27 * spread], ...joints]} />;
  });

function robe(salt: number): string {
  const hem = times(23, (index): [number, number] => [
    118 - (236 * index) / 22 + 10 * scatter(index, salt),
    index % 2 ? 520 + 90 * scatter(index, salt + 1) : 660 + 110 * scatter(index, salt + 2),
  ]);
  const right =
    "M0-92C22-64 44-30 43 14C42 42 32 56 36 70C58 76 86 74 104 52C100 96 78 130 66 190C54 280 84 420 112 560";
  const left =
    "L-112 560C-84 420-54 280-66 190C-78 130-100 96-104 52C-86 74-58 76-36 70C-32 56-42 42-43 14C-44-30-22-64 0-92Z";
  return `${right}L${pathThrough(hem).slice(1)}${left}`;
}

const KEY = "M0 0V14M-7 21A7 7 0 1 0 7 21A7 7 0 1 0-7 21M0 28V84H11M0 74H8";

/** Its face is a keyhole, and its crown is the ring on which the keys hang. */
function Jailer({ x, y, size, salt }: Record<"x" | "y" | "size" | "salt", number>): VNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <g class="doom-jailer" style={{ "--late": `${0.35 * salt}s` }}>
        <g class="doom-iron">
          <circle r="104" cy="-8" />
          {times(9, (index) => (
            <path d={KEY} transform={`translate(0 -8) rotate(${100 + 20 * index}) translate(0 104) scale(0.72)`} />
          ))}
        </g>
        {[-1, 1].map((side) => (
          <g key={side} transform={`scale(${side} 1) translate(78 92)`}>
            <Limb
              girth={15}
              bones={times(3, (joint) => {
                const bend = [-30, 20, -20][joint] ?? 0;
                return [105, bend * (0.6 + scatter(joint + side, salt)), 0] as const;
              })}
            >
              {fingers(27, 4.6, salt + side)}
            </Limb>
          </g>
        ))}
        <path d={robe(salt)} />
        <path
          class="doom-folds"
          d="M-20 90Q-12 300-48 560M18 96Q8 320 40 590M0 120Q4 330-4 520M-40 110Q-30 200-44 330"
        />
        <path class="doom-face" d="M-5.5 6A12 12 0 1 1 5.5 6L11 42H-11Z" />
      </g>
    </g>
  );
}

export function Procession(): VNode {
  return (
    <svg class="doom-sheet doom-figures" viewBox={SHEET} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Jailer x={-520} y={-50} size={0.52} salt={5} />
      <Jailer x={530} y={-60} size={0.55} salt={4} />
      <Jailer x={-280} y={-140} size={0.76} salt={3} />
      <Jailer x={285} y={-150} size={0.78} salt={2} />
      <Jailer x={0} y={-230} size={1.1} salt={1} />
    </svg>
  );
}

/** Arms that reach in from the window's edges, with their hands around its middle. */
export function Grasp(): VNode {
  const arm = [
    [250, 12, 9],
    [220, -27, -20],
    [190, 24, 18],
    [70, -9, -7],
  ] as const;
  return (
    <svg class="doom-sheet doom-grasp" viewBox={SHEET} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side} 1) rotate(-70) translate(14 -1030)`}>
          <g class="doom-arm">
            <Limb girth={40} bones={arm}>
              {fingers(56, 11, side)}
            </Limb>
          </g>
        </g>
      ))}
    </svg>
  );
}
