import { MAX_COUNT } from "./records.ts";

export const asCount = (value: number): number => Math.min(MAX_COUNT, Math.max(0, value));
