/** Backdrops are 1600 by 900, and are written as SVG text so that the browser draws each once, as a picture. */
export type Svg = string;

export const AMBER = "#ffb257";
export const VERDIGRIS = "#4fd6b0";

/** A fixed value from `low` to `high` for each whole number, so that a backdrop is the same for everybody. */
export function scatter(index: number, low = 0, high = 1): number {
  const wave = Math.sin(index * 127.1 + 311.7) * 43758.5453;
  return low + (wave - Math.floor(wave)) * (high - low);
}

export const times = (count: number, draw: (index: number) => Svg): Svg =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");

export function mix(from: string, to: string, share: number): string {
  const channel = (color: string, at: number): number => Number.parseInt(color.slice(at, at + 2), 16);
  const blended = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
  return `rgb(${blended})`;
}

export const shape = (path: string, fill: string, opacity = 1): Svg =>
  `<path d="${path}" fill="${fill}" opacity="${opacity}" fill-rule="evenodd"/>`;

export const stroke = (path: string, color: string, width: number, opacity = 1): Svg =>
  `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}" opacity="${opacity}" stroke-linecap="round"/>`;

export const box = (x: number, y: number, width: number, height: number, fill: string, opacity = 1): Svg =>
  shape(`M${x} ${y}h${width}v${height}h${-width}z`, fill, opacity);

export const ring = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

export const disc = (x: number, y: number, radius: number, fill: string, opacity = 1): Svg =>
  shape(ring(x, y, radius), fill, opacity);

export const placed = (x: number, y: number, scale: number, content: Svg, turn = 0): Svg =>
  `<g transform="translate(${x} ${y}) scale(${scale}) rotate(${turn})">${content}</g>`;

export const mirrored = (content: Svg): Svg => `${content}<g transform="scale(-1 1)">${content}</g>`;

const stopsOf = (stops: readonly (readonly [number, string, number])[]): Svg =>
  stops
    .map(([at, color, opacity]) => `<stop offset="${at}" stop-color="${color}" stop-opacity="${opacity}"/>`)
    .join("");

export function glow(x: number, y: number, across: number, down: number, color: string, opacity: number): Svg {
  const id = `glow${color.slice(1)}`;
  const stops = stopsOf([1, 0.55, 0.26, 0.1, 0.025, 0].map((level, index) => [index / 5, color, level]));
  const ellipse = `cx="${x}" cy="${y}" rx="${across}" ry="${down}" opacity="${opacity}"`;
  return `<radialGradient id="${id}">${stops}</radialGradient><ellipse ${ellipse} fill="url(#${id})"/>`;
}

/** A shape that runs through some colours from its top to its foot. "none" fades the first colour out. */
export function wash(path: string, colors: readonly [string, ...string[]], opacity = 1): Svg {
  const id = `wash${colors.join("").replaceAll("#", "")}`;
  const stops = colors.map(
    (it, index) => [index / (colors.length - 1), it === "none" ? colors[0] : it, it === "none" ? 0 : 1] as const,
  );
  return `<linearGradient id="${id}" x2="0" y2="1">${stopsOf(stops)}</linearGradient>${shape(path, `url(#${id})`, opacity)}`;
}

export const band = (top: number, foot: number): string => `M0 ${top}H1600V${foot}H0z`;

export const blurred = (by: number, content: Svg): Svg =>
  `<filter id="blur${by}" x="-50%" y="-50%" width="200%" height="200%"><feGaussianBlur stdDeviation="${by}"/></filter><g filter="url(#blur${by})">${content}</g>`;

/** Noise as a wash of one colour: fog, nebula or the stains on stone. It thins out towards the top and the foot. */
export function cloud(top: number, foot: number, color: string, opacity: number, frequency: string, seed = 1): Svg {
  const id = `cloud${seed}`;
  const noise = `<feTurbulence type="fractalNoise" baseFrequency="${frequency}" numOctaves="4" seed="${seed}"/>`;
  const alpha = `<feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 3 0 0 0 -1.15"/><feComposite in="SourceGraphic" operator="in"/>`;
  const stops = stopsOf([0, 1, 1, 0].map((level, index) => [index / 3, color, level]));
  return `<filter id="${id}" x="0" y="0" width="1" height="1">${noise}${alpha}</filter>
    <linearGradient id="${id}g" x2="0" y2="1">${stops}</linearGradient>
    <path d="${band(top, foot)}" fill="url(#${id}g)" filter="url(#${id})" opacity="${opacity}"/>`;
}

export const canvas = (...layers: Svg[]): Svg =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="1600" height="900" viewBox="0 0 1600 900" color-interpolation-filters="sRGB">${layers.join("")}</svg>`;
