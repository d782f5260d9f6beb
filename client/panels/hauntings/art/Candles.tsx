import type { VNode } from "preact";
import { Jailer } from "../../thresholds/art/Figures.tsx";
import { scatter, times } from "../../thresholds/art/scatter.ts";
import { Glow, type LookProps, Posed } from "./parts.tsx";

const FLAME = "M0 0C-17-6-15-30-6-50Q-1-62 0-80Q3-60 8-48C16-28 16-6 0 0Z";

function Candle({ salt, isLit }: { salt: number; isLit: boolean }): VNode {
  const drips = times(3, (it) => `M${11 * it - 11} 40V${6 - 26 * scatter(it, salt) * Math.abs(it - 1)}`).join("");
  return (
    <>
      <rect x="-15" y="10" width="30" height="330" rx="5" fill="url(#haunt-fall)" opacity={isLit ? 1 : 0.22} />
      <path d={drips} stroke="#d3e5f7" stroke-width="6" stroke-linecap="round" opacity={isLit ? 0.7 : 0.12} />
      <Posed shown={!isLit}>
        <path class="haunt-smoke" d="M0 4C-14-30 18-56 2-92S-22-150 4-200" />
      </Posed>
      <Posed shown={isLit}>
        <Glow y={-30} wide={150} bright={0.6} />
        <path class="haunt-flame" style={{ "--late": `${-3 * scatter(salt, 1)}s` }} d={FLAME} />
      </Posed>
    </>
  );
}

/** From the right, which is the order in which they go out. The nearest is spared. */
const ROW = times(18, (index) => {
  const x = 95 * (8.5 - index) + 40 * scatter(index, 2) - 20;
  return { x: x + Math.sign(x) * 50, y: 90 * scatter(index, 3) - Math.abs(x) / 9, size: 0.95 - Math.abs(x) / 1900 };
});
const OUT = [0, 8, 18, 18];
const STOOPING = [
  [820, -300],
  [250, -150],
  [150, -170],
  [235, -150],
] as const;

export function Candles({ stage }: LookProps): VNode {
  return (
    <>
      <Posed shown={stage > 0} at={STOOPING[stage]} turn={-38} size={stage === 3 ? 1.5 : 1.1}>
        <Glow y={40} wide={330} bright={0.3} />
        <Jailer x={0} y={0} size={1} salt={1} />
      </Posed>
      {ROW.map(({ x, y, size }, index) => (
        <Posed key={x} at={[x, y]} size={size}>
          <Candle salt={index} isLit={index >= (OUT[stage] ?? 0)} />
        </Posed>
      ))}
      <Posed at={stage === 3 ? [-70, 50] : [0, 70]} size={stage === 3 ? 3.4 : 1.15}>
        <Candle salt={20} isLit />
        <Posed shown={stage === 3}>
          <path d="M-6-13V-29A6 6 0 0 1 6-29V-13Z" fill="#0c131c" />
          <path d="M0-35V-13M-6-25H6" stroke="#f2f8ff" stroke-width="0.7" />
          <path d="M1-13Q1-17 2.6-17.4A1.6 1.9 0 1 1 4-17.4Q5.4-17 5.4-13Z" fill="#8fa6bf" />
        </Posed>
      </Posed>
    </>
  );
}
