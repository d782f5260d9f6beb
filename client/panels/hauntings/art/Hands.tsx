import type { VNode } from "preact";
import { fingers, Limb } from "../../thresholds/art/Figures.tsx";
import { scatter, times } from "../../thresholds/art/scatter.ts";
import { figure, type LookProps, Posed } from "./parts.tsx";

const FINGERS = "M-27-18Q-40-48-45-74M-11-30Q-17-66-18-100M7-32Q9-72 11-108M23-24Q33-60 38-94M26 22Q52 8 68-22";

/** What touches the pane is sharp, and the rest is lost in it. */
function Hand({ salt }: { salt: number }): VNode {
  return (
    <g transform={`scale(${salt % 2 ? -1 : 1} 1)`}>
      <ellipse cy="120" rx="46" ry="170" fill="url(#haunt-dark)" opacity="0.55" />
      <g opacity="0.86">
        <path d="M-35-22Q0-46 32-26Q42 20 24 48Q0 60-24 48Q-38 20-35-22Z" fill="#060a10" />
        <path d={FINGERS} fill="none" stroke="#060a10" stroke-width="16" stroke-linecap="round" />
      </g>
    </g>
  );
}

/** Ferns of frost, which grow inwards from all round. */
const FROST = times(46, (index) => {
  const angle = (2 * Math.PI * index) / 46;
  let [x, y, way] = [840 * Math.cos(angle), 520 * Math.sin(angle) - 40, angle + Math.PI + scatter(index, 1) - 0.5];
  const knots = 8 + Math.floor(12 * scatter(index, 2));
  return times(knots, (knot) => {
    const line = (turn: number, length: number): string =>
      `M${x.toFixed()} ${y.toFixed()}l${(length * Math.cos(way + turn)).toFixed()} ${(length * Math.sin(way + turn)).toFixed()}`;
    const barb = 4.5 * (knots - knot) * (0.5 + scatter(knot, index));
    const lines = line(0, 20) + line(0.8, barb) + line(-0.8, barb);
    x += 19 * Math.cos(way);
    y += 19 * Math.sin(way);
    way += 0.12 * (scatter(index, 3) - 0.5);
    return lines;
  }).join("");
}).join("");

const PLACES = times(22, (index) => {
  const [far, angle] = [index && 130 * Math.sqrt(index + 2), index * 2.4];
  return {
    at: [1.25 * far * Math.cos(angle), 0.52 * far * Math.sin(angle) - 50] as const,
    size: index ? 0.62 + 0.4 * scatter(index, 5) : 1.3,
  };
});
const PRESSED = [1, 10, 22, 0];

export function Hands({ stage }: LookProps): VNode {
  return (
    <>
      <ellipse cy="-40" rx="940" ry="560" fill="url(#haunt-pane)" />
      <Posed shown={stage === 1 || stage === 2}>
        {times(7, (index) => (
          <path
            key={index}
            d={figure(index)}
            transform={`translate(${190 * index - 560} ${90 * scatter(index, 7) - 210}) scale(1.3)`}
            fill="url(#haunt-sink)"
            opacity="0.17"
            filter="url(#haunt-blur)"
          />
        ))}
      </Posed>
      {PLACES.map(({ at, size }, index) => (
        <g key={index} style={{ "--late": `${stage === 3 ? 0 : (index % 9) * 0.4}s` }}>
          <Posed shown={index < (PRESSED[stage] ?? 0)} at={at} size={size} turn={50 * scatter(index, 6) - 25}>
            <Hand salt={index} />
          </Posed>
        </g>
      ))}
      <Posed shown={stage === 3} at={[0, stage === 3 ? 560 : 760]} turn={180}>
        <g class="haunt-limb haunt-sway">
          <Limb girth={60} bones={[[400, 0, 0]]}>
            {fingers(96, 17, 2)}
          </Limb>
        </g>
      </Posed>
      <path d={FROST} fill="none" stroke="#e6f2ff" stroke-width="1.4" opacity="0.4" />
    </>
  );
}
