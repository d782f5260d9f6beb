import type { Face } from "../../../shared/engine/face.ts";
import type { Traits } from "../../../shared/faces/traits.ts";
import { type Drawing, drawFace } from "./draw.ts";
import { svgOf } from "./svg.ts";

const MOST_KEPT = 600;

function cached<T>(make: (face: Face, setting: Traits["setting"]) => T): typeof make {
  const kept = new Map<string, T>();
  return (face, setting) => {
    const key = `${face} ${setting}`;
    const value = kept.get(key) ?? make(face, setting);
    kept.delete(key);
    kept.set(key, value);
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);
    return value;
  };
}

export const drawingOf = cached<Drawing>(drawFace);

export const faceUrl = cached(
  (face, setting) => `data:image/svg+xml,${svgOf(drawingOf(face, setting)).replaceAll("#", "%23")}`,
);
