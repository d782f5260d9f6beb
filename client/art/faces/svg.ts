import { type Drawing, LIGHT, ROUND } from "./draw.ts";

/** Upright, as four to five. Cropped to a square from its middle, it shows what a round frame should. */
export function svgOf({ ground, engraving, layers }: Drawing): string {
  const { x, y, radius } = ROUND;
  const stops = ground.map((color, index) => `<stop offset="${index / 2}" stop-color="${color}"/>`);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${x - radius} ${y - radius * 1.25} ${radius * 2} ${radius * 2.5}">`,
    `<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="${LIGHT.x}" cy="${LIGHT.y}" r="${LIGHT.radius}">`,
    `${stops.join("")}</radialGradient><path d="M0-20H200V230H0Z" fill="url(#g)"/>`,
    ...[...engraving, ...layers].map(({ path, color }) => `<path d="${path}" fill="${color}"/>`),
    "</svg>",
  ].join("");
}
