import type { VNode } from "preact";
import { Jailer } from "../../thresholds/art/Figures.tsx";
import { scatter, times } from "../../thresholds/art/scatter.ts";
import { figure, type LookProps, Mortar, Posed } from "./parts.tsx";

const MOST = 7;

export function Shadows({ stage, party }: LookProps): VNode {
  const count = Math.min(MOST, party);
  const gap = Math.min(165, 700 / (count + 1));
  const xOf = (place: number): number => gap * (place - count / 2);
  return (
    <>
      <ellipse cy="-20" rx="860" ry="540" fill="url(#haunt-pane)" />
      <Mortar />
      <g filter="url(#haunt-blur)" fill="url(#haunt-sink)">
        {times(count, (place) => (
          <Posed key={place} at={[xOf(place), 40 * scatter(place, 4) - 30]} turn={2 * (place - count / 2)}>
            <path d={figure(place)} />
          </Posed>
        ))}
        <Posed
          shown={stage < 2}
          at={[xOf(count), stage === 0 ? -20 : -130]}
          size={stage === 0 ? 1 : 1.2}
          turn={stage === 0 ? 3 : -7}
        >
          <path d={figure(9)} />
        </Posed>
      </g>
      <Posed
        class="haunt-shade"
        shown={stage >= 2}
        at={stage === 3 ? [40, -190] : [xOf(count) - 60, -190]}
        turn={stage === 3 ? -8 : -24}
        size={stage === 3 ? 1.15 : 1}
      >
        <Jailer x={0} y={0} size={1} salt={stage === 3 ? 4 : 1} />
      </Posed>
    </>
  );
}
