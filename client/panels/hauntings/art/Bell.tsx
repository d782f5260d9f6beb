import type { VNode } from "preact";
import { scatter, times } from "../../thresholds/art/scatter.ts";
import { figure, Glow, KEYHOLE, type LookProps, Posed } from "./parts.tsx";

const BELL =
  "M0 0C-110 0-128 60-134 170C-140 290-190 340-250 400Q0 340 250 400C190 340 140 290 134 170C128 60 110 0 0 0Z";
const BANDS = "M-124 86Q0 58 124 86M-128 112Q0 84 128 112M-172 306Q0 262 172 306M-190 332Q0 284 190 332";

/** Those who have answered, each with a hand up. */
const CROWD = times(44, (index) => ({
  at: [1700 * scatter(index, 1) - 850, 190 + 3.4 * index] as const,
  size: 0.26 + index / 150,
}));

export function Bell({ stage }: LookProps): VNode {
  return (
    <>
      <Glow y={-80} wide={820} high={600} bright={0.8} />
      <Posed shown={stage < 3} at={[0, -330 - 20 * stage]} size={0.9 + 0.12 * stage}>
        <g transform="translate(0 300)">
          {times(3, (ring) => (
            <circle key={ring} class="haunt-ring" r="820" style={{ "--late": `${-2 * ring}s` }} />
          ))}
        </g>
        <g class="haunt-swing haunt-limb">
          <path d="M-9-600H9V4H-9Z" />
          <ellipse cy="400" rx="250" ry="44" fill="#cfe2f6" />
          <path d="M-7 360H7V420A26 26 0 1 1-7 420Z" />
          <path d={BELL} />
          <path d={BANDS} fill="none" stroke-opacity="0.35" />
          <path d={KEYHOLE} transform="translate(0 160) scale(0.6)" fill="#f2f8ff" />
        </g>
      </Posed>
      <Posed shown={stage === 3} at={[0, -70]} size={stage === 3 ? 1 : 0.6}>
        <Glow wide={520} />
        <g class="haunt-limb">
          {times(9, (ring) => (
            <circle
              key={ring}
              r={270 * 0.84 ** ring}
              cy={-3 * ring}
              stroke-opacity={0.9 * 0.7 ** ring}
              stroke-width={ring ? 1.5 : 5}
            />
          ))}
        </g>
        {times(72, (mark) => (
          <path
            key={mark}
            d={mark % 6 === 5 ? "M4-258L-96-220" : "M0-260V-236"}
            transform={`rotate(${5 * mark})`}
            stroke="#cfe4fa"
            opacity="0.6"
          />
        ))}
        <Glow y={-10} wide={120} bright={0.5} />
        <path d={KEYHOLE} transform="translate(0 -40) scale(0.55)" fill="#f2f8ff" />
      </Posed>
      {CROWD.map(({ at, size }, index) => (
        <Posed key={index} shown={index % 3 <= stage} at={at} size={size}>
          <g opacity="0.55">
            <path d={figure(index)} fill="url(#haunt-fall)" />
            <path
              d="M58 90Q92 20 80-110"
              fill="none"
              stroke="#a9bdd3"
              stroke-width="20"
              stroke-linecap="round"
              opacity="0.7"
            />
          </g>
        </Posed>
      ))}
    </>
  );
}
