import type { Backdrop } from "../../../../shared/rules/scenes/records.ts";
import { astral } from "./astral.ts";
import { crypt, sewer } from "./below.ts";
import type { Svg } from "./brush.ts";
import { chapel, parlour } from "./indoors.ts";
import { cemetery, desert, street } from "./outdoors.ts";

const PAINTERS: Record<Backdrop, () => Svg> = { crypt, cemetery, street, parlour, chapel, sewer, desert, astral };

const painted = new Map<string, string>();

/** The address of a scene's backdrop, built in or uploaded. */
export function backdropUrl(backdrop: string): string {
  if (!Object.hasOwn(PAINTERS, backdrop)) return backdrop;
  const url =
    painted.get(backdrop) ??
    URL.createObjectURL(new Blob([PAINTERS[backdrop as Backdrop]()], { type: "image/svg+xml" }));
  painted.set(backdrop, url);
  return url;
}
