import type { VNode } from "preact";
import { FOLDS, JAILERS, pathOf, ROBE } from "../../../art/faces/jailers.ts";
import { SHEET } from "./Rift.tsx";
import { scatter, times } from "./scatter.ts";

interface LimbProps {
  /** Each bone's length, and its bend in degrees when open and when closed. */
  readonly bones: readonly (readonly [length: number, open: number, closed: number])[];
  readonly girth: number;
  /** Drawn at its far end. A limb with nothing there ends in a claw. */
  readonly children?: VNode[] | VNode;
}

/** Hangs straight down from the origin. Each bone is nested in the last, so that CSS can bend every joint. */
export function Limb({ bones: [bone, ...rest], girth, children }: LimbProps): VNode {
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

export const fingers = (length: number, girth: number, salt: number): VNode[] =>
  times(5, (index) => {
    const spread = index - 2;
    const bone = length * (1 - 0.09 * Math.abs(spread) + 0.15 * scatter(index, salt));
    const joints = times(4, (joint) => [bone * (1 - 0.1 * joint), -3.5 * spread + 3, -11.5 * spread + 2] as const);
    return <Limb girth={girth} bones={[[bone * 1.2, 21 * spread, 27 * spread], ...joints]} />;
  });

/** Its face is a keyhole, and its crown is of iron. */
export function Jailer({ x, y, size, salt }: Record<"x" | "y" | "size" | "salt", number>): VNode {
  const { crown, keyhole, arms } = JAILERS[salt - 1] as (typeof JAILERS)[number];
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <g class="doom-jailer" style={{ "--late": `${0.35 * salt}s` }}>
        <path class="doom-iron" d={pathOf(crown)} />
        {arms.flatMap((raised) =>
          [-1, 1].map((side) => (
            <g key={side * raised} transform={`scale(${side} 1) translate(78 92) rotate(${(30 - raised) * 0.8})`}>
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
          )),
        )}
        <path d={pathOf(ROBE)} />
        <path class="doom-folds" d={FOLDS} />
        <path class="doom-face" d={pathOf(keyhole)} />
      </g>
    </g>
  );
}

export function Procession(): VNode {
  return (
    <svg class="doom-sheet doom-figures" viewBox={SHEET} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Jailer x={530} y={-90} size={0.66} salt={4} />
      <Jailer x={-530} y={-90} size={0.66} salt={3} />
      <Jailer x={200} y={-190} size={0.92} salt={2} />
      <Jailer x={-190} y={-210} size={1} salt={1} />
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
