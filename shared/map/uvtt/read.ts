import { describeFault } from "../../engine/faults.ts";
import { refuse } from "../../engine/refusal.ts";
import { textOf } from "../../engine/text.ts";
import type { Cell } from "../../engine/values.ts";
import { type Blueprint, FLOORS, type Point, type Segment } from "../model.ts";
import { rounded } from "../segments.ts";
import { bareBlueprint } from "./bare.ts";
import { unboxed } from "./boxes.ts";
import { type UvttFile, uvttFile } from "./format.ts";
import { unframed } from "./frames.ts";
import { checkCounts } from "./limits.ts";
import { upgradedMap } from "./upgrades.ts";

export interface Uvtt {
  readonly blueprint: Blueprint;
  /** In base64. It covers `span` from the map's top left corner. */
  readonly picture: string | null;
  /** The map's size in cells as the file gives it, which may end inside a cell. */
  readonly span: Point;
  readonly fog: boolean;
}

const CANDLE = "#ffb060";
const NEITHER = "The file is not a PNG, JPEG, WebP, AVIF, GIF or TIFF picture, nor a Universal VTT map in UTF-8.";

/** The part of a segment that lies on the map, if it has any length (Liang and Barsky). */
function clipped([x1, y1, x2, y2]: Segment, size: Point): Segment[] {
  let [enter, leave] = [0, 1];
  for (const [from, to, limit] of [
    [x1, x2, size.x],
    [y1, y2, size.y],
  ] as const) {
    if (Math.max(from, to) < 0 || Math.min(from, to) > limit) return [];
    if (from === to) continue;
    const [near, far] = [-from / (to - from), (limit - from) / (to - from)];
    enter = Math.max(enter, Math.min(near, far));
    leave = Math.min(leave, Math.max(near, far));
  }
  const x = (t: number): number => rounded(Math.min(size.x, Math.max(0, x1 + (x2 - x1) * t)));
  const y = (t: number): number => rounded(Math.min(size.y, Math.max(0, y1 + (y2 - y1) * t)));
  const hasLength = enter < leave && Math.hypot(x(leave) - x(enter), y(leave) - y(enter)) > 0;
  return hasLength ? [[x(enter), y(enter), x(leave), y(leave)]] : [];
}

function parsed(text: string): UvttFile {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    if (!/^\s*\{/.test(text)) refuse(NEITHER);
    refuse(`The map's JSON is damaged or cut short (${(error as Error).message.replace(/\s+/g, " ").slice(0, 120)}).`);
  }
  const file = uvttFile.safeParse(upgradedMap(json));
  return file.success ? file.data : refuse(`The file is not a Universal VTT map (${describeFault(file.error)}).`);
}

const rgbOf = (argb?: string | null): string | undefined =>
  /^#?(?:[\da-f]{2})?([\da-f]{6})$/i.exec(argb?.trim() ?? "")?.[1];

/** A map with no lights is never dark, since nothing in it could be seen. */
function ambientOf(file: UvttFile, lights: number): Blueprint["ambient"] {
  const channels = (rgbOf(file.environment?.ambient_light) ?? "ffffff").match(/../g) ?? [];
  const level = Math.max(...channels.map((hex) => Number.parseInt(hex, 16))) / 255;
  if (level > 0.75 || lights === 0) return "bright";
  return level > 0.25 ? "dim" : "dark";
}

/** The format has no entrance. A door is the one sign of where people can stand, so take the outermost one's inside. */
function entranceOf({ portals, lights, width, height, entrance }: Blueprint): Cell {
  const outward = ({ x, y }: Point): number => Math.hypot(x - width / 2, y - height / 2);
  const insides = portals
    .filter(({ kind }) => kind === "door")
    .map(({ line: [x1, y1, x2, y2] }) => {
      const reach = 0.9 / Math.hypot(x2 - x1, y2 - y1);
      const side = (by: number): Point => ({ x: (x1 + x2) / 2 + (y2 - y1) * by, y: (y1 + y2) / 2 - (x2 - x1) * by });
      return outward(side(reach)) < outward(side(-reach)) ? side(reach) : side(-reach);
    });
  const { x, y } = insides.sort((a, b) => outward(b) - outward(a))[0] ?? lights[0] ?? entrance;
  const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(value)));
  return { x: within(x, width), y: within(y, height) };
}

/** Some exporters put the path of a picture here, and it is never opened. Base64 has no full stop. */
function pictureOf({ image }: UvttFile): string | null {
  if (!image?.trim() || /\.\w{2,5}\s*$/.test(image.slice(-10))) return null;
  return image.startsWith("data:") ? image.slice(image.indexOf(",") + 1) : image;
}

/** Refuses a file that is not Universal VTT or is past a limit. */
export function readUvtt(bytes: Uint8Array, name: string): Uvtt {
  const file = parsed(textOf(bytes, NEITHER));
  const span = file.resolution.map_size;
  const whole = (cells: number): number => Math.max(1, Math.ceil(cells - 0.01));
  const bare = bareBlueprint(name, whole(span.x), whole(span.y));
  const size = { x: bare.width, y: bare.height };
  const origin = file.resolution.map_origin ?? { x: 0, y: 0 };
  // Exporters write 32-bit floats, so 7 may come as 6.9999995.
  const shifted = ({ x, y }: Point): [number, number] => [rounded(x - origin.x), rounded(y - origin.y)];

  const walls = [...(file.line_of_sight ?? []), ...(file.objects_line_of_sight ?? [])].flatMap((points) =>
    points.slice(1).flatMap((to, index) => clipped([...shifted(points[index] ?? to), ...shifted(to)], size)),
  );
  const edges = (file.portals ?? []).map(({ bounds: [from, to], closed, ossuary }) => ({
    ...(ossuary ?? ({ kind: closed === false ? "window" : "door", open: false, locked: false } as const)),
    line: [...shifted(from), ...shifted(to)] satisfies Segment as Segment,
  }));
  const portals = (file.ossuary ? edges : unboxed(edges)).flatMap((edge) =>
    clipped(edge.line, size).map((line) => ({ ...edge, line })),
  );
  const lights = (file.lights ?? []).flatMap(({ position, range, color }) => {
    const [x, y] = shifted(position);
    if (range <= 0 || x < 0 || y < 0 || x > size.x || y > size.y) return [];
    const rgb = rgbOf(color)?.toLowerCase();
    return { x, y, radius: Math.min(60, Math.max(1, rounded(range))), color: rgb ? `#${rgb}` : CANDLE };
  });

  const found: Blueprint = { ...bare, walls, portals, lights, ambient: ambientOf(file, lights.length) };
  checkCounts(found);

  const own = file.ossuary;
  if (own?.floor.length === size.y && own.floor.every((row) => row.length === size.x)) {
    const looksDrawn = own.wallStyle !== "none" && !own.floor.some((row) => row.includes(FLOORS.bare));
    const { fog, isPlan = looksDrawn, ...extras } = own;
    const picture = isPlan ? null : pictureOf(file);
    return { blueprint: { ...found, ...extras, name: own.name || name }, picture, span, fog };
  }
  const picture = pictureOf(file);
  const floor = bare.floor.map((row) => (picture ? row : row.replaceAll(FLOORS.bare, FLOORS.stone)));
  const wallStyle = picture ? "none" : "stone";
  const map: Blueprint = { ...found, floor, wallStyle, portals: unframed(portals) };
  return { blueprint: { ...map, entrance: entranceOf(map) }, picture, span, fog: true };
}
