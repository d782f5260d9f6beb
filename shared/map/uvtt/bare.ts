import { type Cell, line } from "../../engine/values.ts";
import { type Blueprint, FLOORS } from "../model.ts";
import { checkCells } from "./limits.ts";

/** A file's name as a scene's: "lich_tomb.DD2VTT" gives "Lich tomb". */
export function nameFromFile(file: string, longest = 60): string {
  const words = line(Number.POSITIVE_INFINITY).parse(file.replace(/\.\w{1,8}$/, "").replace(/[_-]+/g, " "));
  const name = words.replace(/^./u, (first) => first.toUpperCase());
  return name.slice(0, longest).toWellFormed().trim() || "Untitled";
}

/** An open floor with nothing drawn on it, to lie under a picture. */
export function bareBlueprint(name: string, width: number, height: number): Blueprint {
  checkCells(width, height);
  const entrance: Cell = { x: Math.floor(width / 2), y: Math.floor(height / 2) };
  return {
    name,
    width,
    height,
    wallStyle: "none",
    ambient: "bright",
    entrance,
    floor: Array.from({ length: height }, () => FLOORS.bare.repeat(width)),
    walls: [],
    props: [],
    portals: [],
    lights: [],
    marks: [],
    dens: [],
  };
}
