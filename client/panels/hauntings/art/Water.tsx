import type { VNode } from "preact";
import { Jailer } from "../../thresholds/art/Figures.tsx";
import { scatter, times } from "../../thresholds/art/scatter.ts";
import { figure, Glow, type LookProps, Posed } from "./parts.tsx";

function Drowned({ salt, speaks }: { salt: number; speaks: boolean }): VNode {
  return (
    <g transform={`rotate(${14 * scatter(salt, 3) - 7})`}>
      <path d={figure(salt)} fill="url(#haunt-sink)" />
      <path d={figure(salt)} fill="url(#haunt-fall)" opacity="0.2" />
      <path d="M0-34C30-34 27 6 16 22Q0 44-16 22C-27 6-30-34 0-34Z" fill="#c2d6ea" />
      <path d="M-20-8Q-13-18-4-10Q-8 4-18 0ZM20-8Q13-18 4-10Q8 4 18 0ZM-2 8L0 2L2 8Z" fill="#060a10" />
      <ellipse cy="21" rx="5" ry={speaks ? 8 : 1} fill="#060a10" />
    </g>
  );
}

/** The furthest first. */
const ROWS = times(4, (row) => ({
  y: 60 + 26 * row * (row + 1.4),
  size: 0.42 + 0.1 * row * (1 + row / 2),
  count: 21 - 4 * row,
}));
const LEVELS = [50, -90, -270, -210];

export function Water({ stage }: LookProps): VNode {
  const level = LEVELS[stage] ?? 0;
  return (
    <Posed at={[0, level]}>
      <Glow wide={1100} high={330} bright={0.6} />
      <rect x="-2000" width="4000" height="900" fill="url(#haunt-fall)" opacity="0.2" />
      <Glow wide={1200} high={7} />
      {times(4, (ring) => (
        <ellipse key={ring} class="haunt-ring" rx="620" ry="46" style={{ "--late": `${-1.5 * ring}s` }} />
      ))}
      <Posed shown={stage === 3} at={[stage === 3 ? 130 : 420, -10]} size={0.8}>
        <Jailer x={0} y={0} size={1} salt={3} />
      </Posed>
      <Posed shown={stage > 0}>
        {ROWS.map(({ y, size, count }, row) =>
          times(count, (place) => {
            const [salt, x] = [row * 30 + place, 165 * size * (place - count / 2 + 0.5 * scatter(place, row) + 0.25)];
            return (
              <Posed
                key={salt}
                shown={stage < 3 || scatter(salt, 9) > 0.22}
                at={[x, y + 20 * scatter(salt, 1)]}
                size={size}
              >
                <g opacity={(0.4 + 0.2 * row) * Math.max(0.1, 1 - Math.abs(x) / 900)}>
                  <Drowned salt={salt} speaks={stage > 1} />
                </g>
              </Posed>
            );
          }),
        )}
      </Posed>
      {times(16, (drop) => (
        <path
          key={drop}
          class="haunt-drop"
          d={`M${1300 * scatter(drop, 2) - 650} 0c-9-22 9-22 0 0`}
          style={{ "--late": `${-7 * scatter(drop, 4)}s` }}
        />
      ))}
    </Posed>
  );
}
