import { type Blueprint, FLOORS, type Floor, PROPS } from "../../../shared/map/model.ts";

const FLOOR_COLORS: Record<Floor, string> = {
  stone: "#4b4a4c",
  earth: "#4a3b2d",
  wood: "#64472c",
  tile: "#66645e",
  cobble: "#43464c",
  grass: "#2f4430",
  sand: "#75633f",
  water: "#1c5059",
  bare: "#333333",
};
const PORTAL_COLORS = { door: "#e0a458", window: "#9cc4e4", secret: "#3fd6b0" };

function floorsOf({ floor }: Blueprint): string[] {
  return (Object.keys(FLOORS) as Floor[]).map((name) => {
    const runs = floor.flatMap((row, y) =>
      [...row.matchAll(/(.)\1*/g)]
        .filter((run) => run[1] === FLOORS[name])
        .map((run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`),
    );
    return `<path d="${runs.join("")}" fill="${FLOOR_COLORS[name]}"/>`;
  });
}

function propsOf({ props }: Blueprint): string[] {
  return props.map(({ kind, x, y, turn }) => {
    if (kind === "sigil")
      return `<circle cx="${x}" cy="${y}" r="1.4" fill="none" stroke="#3fd6b0" stroke-width=".15"/>`;
    const { size, solid } = PROPS[kind];
    const [width, height] = size.map((side) => side - (solid ? 0.25 : 0.45)) as [number, number];
    const box = `x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}" rx=".2"`;
    const paint = solid ? 'fill="#17181b"' : 'fill="#cfc6b0" opacity=".45"';
    return `<rect ${box} ${paint} transform="translate(${x} ${y}) rotate(${turn})"/>`;
  });
}

function lightsOf({ lights }: Blueprint): string[] {
  return lights.map(
    ({ x, y, radius, color }, index) =>
      `<radialGradient id="l${index}"><stop stop-color="${color}" stop-opacity=".45"/>` +
      `<stop offset="1" stop-color="${color}" stop-opacity="0"/></radialGradient>` +
      `<circle cx="${x}" cy="${y}" r="${radius * 0.6}" fill="url(#l${index})"/>`,
  );
}

/** A small picture of a whole map, as the address of an SVG. */
export function thumbnailOf(blueprint: Blueprint): string {
  const { width, height, walls, portals } = blueprint;
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">`,
    ...floorsOf(blueprint),
    ...lightsOf(blueprint),
    ...propsOf(blueprint),
    `<path d="${walls.map((wall) => `M${wall}`).join("")}" stroke="#a39d92" stroke-width=".3" stroke-linecap="round"/>`,
    ...portals.map(({ kind, line }) => `<path d="M${line}" stroke="${PORTAL_COLORS[kind]}" stroke-width=".4"/>`),
    "</svg>",
  ].join("");
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
