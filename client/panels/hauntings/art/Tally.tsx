import type { VNode } from "preact";
import { fingers, Limb } from "../../thresholds/art/Figures.tsx";
import { scatter, times } from "../../thresholds/art/scatter.ts";
import { Glow, type LookProps, Mortar, Posed } from "./parts.tsx";

/** They spread outwards from the first. */
const FIVES = times(15 * 6, (index) => {
  const [x, y] = [118 * ((index % 15) - 7) + 26 * scatter(index, 1) - 50, 92 * Math.floor(index / 15) - 440];
  const wobble = (salt: number): number => 12 * scatter(index, salt) - 6;
  const strokes = times(4, (it) => `M${x + 18 * it} ${y + wobble(it)}q${wobble(it + 4)} 30 ${wobble(it + 8)} 62`);
  const far = Math.hypot(x + 40, 1.5 * (y + 130)) + 90 * scatter(index, 2);
  return { d: `${strokes.join("")}M${x - 12} ${y + 50}l82 ${wobble(12) - 36}`, far };
});
const REACH = [250, 520, 1100, 1100];
const HAND = [
  [520, -690],
  [760, -640],
  [470, -560],
  [640, -440],
] as const;
const ARM = [
  [260, 16, 0],
  [230, -24, 0],
  [90, 10, 0],
] as const;

export function Tally({ stage }: LookProps): VNode {
  return (
    <>
      <Glow y={-90} wide={980} high={620} bright={0.5} />
      <Mortar />
      {FIVES.filter(({ far }) => far < (REACH[stage] ?? 0)).map(({ d, far }) => (
        <g
          key={d}
          class="haunt-scratch"
          opacity={Math.max(0.1, 1.15 - far / 760)}
          style={{ "--late": `${(far % 300) / 70}s` }}
        >
          <path d={d} pathLength={1} stroke-width="11" opacity="0.14" />
          <path d={d} pathLength={1} stroke-width="3.4" />
        </g>
      ))}
      {stage === 3 && (
        <g class="haunt-scratch" style={{ "--late": "1s" }}>
          <path
            d="M-390 104Q0 94 390 108M-380 118Q0 110 370 120M-170 200Q0 194 170 202"
            pathLength={1}
            stroke-width="5"
          />
        </g>
      )}
      <Posed at={HAND[stage]} turn={42}>
        <g class="haunt-limb haunt-sway">
          <Limb girth={34} bones={ARM}>
            {fingers(52, 10, 3)}
          </Limb>
        </g>
      </Posed>
    </>
  );
}
