import type { VNode } from "preact";
import { scatter, times } from "../../thresholds/art/scatter.ts";
import { Glow, KEYHOLE, type LookProps, Posed } from "./parts.tsx";

function keyOf(salt: number): string {
  const length = 150 + 90 * scatter(salt, 1);
  const wards = times(3, (ward) => `M0 ${length - 13 * ward}h${12 + 20 * scatter(ward, salt)}`).join("");
  return `M0 26A17 17 0 1 1 0.1 26V${length}${wards}`;
}

function Eye(): VNode {
  return (
    <g class="haunt-gaze">
      <circle r="31" fill="#5d7691" stroke="#020305" stroke-width="2.5" />
      {times(70, (ray) => (
        <path
          key={ray}
          d={`M0 10V${20 + 10 * scatter(ray, 2)}`}
          transform={`rotate(${5.14 * ray})`}
          stroke={ray % 3 ? "#dcecff" : "#020305"}
          stroke-width="0.5"
          opacity={scatter(ray, 3)}
        />
      ))}
      <path d={KEYHOLE} transform="translate(0 -6) scale(0.2)" fill="#020305" />
      <circle cx="-11" cy="-13" r="3" fill="#fff" />
    </g>
  );
}

export function Keyhole({ stage }: LookProps): VNode {
  return (
    <>
      <Posed shown={stage > 0} at={[0, -70]} turn={14 * stage}>
        <g fill="none" stroke="#8fa6bf" stroke-width="6" opacity="0.42">
          <circle r="310" />
          {times(34, (key) => (
            <path key={key} d={keyOf(key)} transform={`rotate(${10.6 * key + 5 * scatter(key, 4)}) translate(0 300)`} />
          ))}
        </g>
      </Posed>
      <Posed shown={stage !== 2}>
        <Glow y={-70} wide={620} bright={0.85} />
        <path d="M-84 150H84L520 800H-520Z" fill="url(#haunt-fall)" opacity="0.6" />
      </Posed>
      <Posed at={[0, stage === 2 ? -90 : -150]} size={stage === 2 ? 3.9 : 2.3}>
        <clipPath id="haunt-keyhole">
          <path d={KEYHOLE} />
        </clipPath>
        <path
          d={KEYHOLE}
          fill="#f2f8ff"
          stroke="#cfe4fa"
          stroke-width="7"
          stroke-opacity="0.18"
          stroke-linejoin="round"
        />
        <g clip-path="url(#haunt-keyhole)">
          <Posed shown={stage === 2} at={[0, stage === 2 ? 0 : -90]}>
            <Eye />
            <path d="M-60-60H60V0Q0-52-60 0ZM-60 4Q0 56 60 4V140H-60Z" fill="#0a0f16" />
            <path
              d="M-40 27Q0 50 40 27M-40 38Q0 62 40 38M-40-22Q0-44 40-22"
              fill="none"
              stroke="#5d7691"
              stroke-width="0.6"
            />
          </Posed>
        </g>
        <Posed class="haunt-limb" shown={stage === 3} turn={stage === 3 ? -32 : 0}>
          <path d="M-8 20A22 22 0 1 1 8 20V52H22V64H8V76H27V88H16V98H24V112H-8Z" stroke-width="0.6" />
        </Posed>
      </Posed>
    </>
  );
}
