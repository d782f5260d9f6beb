import type { Segment, Terrain } from "./model.ts";

export const wallsOf = (chunk: Terrain): readonly Segment[] => chunk.walls;
