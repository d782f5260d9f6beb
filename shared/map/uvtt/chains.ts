import type { Point, Segment } from "../model.ts";

interface Joint {
  readonly at: Point;
  /** The far end of each wall that meets here and is in no chain yet. */
  readonly links: Joint[];
}

/** Joins walls that meet end to end into polylines. A ring ends where it began. */
export function chained(walls: readonly Segment[]): Point[][] {
  const joints = new Map<string, Joint>();
  const jointAt = (x: number, y: number): Joint => {
    const joint = joints.get(`${x} ${y}`) ?? { at: { x, y }, links: [] };
    joints.set(`${x} ${y}`, joint);
    return joint;
  };
  for (const [x1, y1, x2, y2] of walls) {
    const [from, to] = [jointAt(x1, y1), jointAt(x2, y2)];
    from.links.push(to);
    to.links.push(from);
  }

  const chains: Point[][] = [];
  const follow = (start: Joint): void => {
    const chain = [start.at];
    for (let here = start, next = here.links.shift(); next; here = next, next = here.links.shift()) {
      next.links.splice(next.links.indexOf(here), 1);
      chain.push(next.at);
    }
    chains.push(chain);
  };
  // A chain that began in the middle of a run would cut it in two, so loose ends come first and rings last.
  for (const joint of joints.values()) if (joint.links.length % 2 === 1) follow(joint);
  for (const joint of joints.values()) if (joint.links.length > 0) follow(joint);
  return chains;
}
