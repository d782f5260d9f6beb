import type { Side } from "../../shared/rules/creatures/records.ts";
import type { Tone } from "./contract.ts";

export const NIGHT = "#000000";
export const BEDROCK = "#1c1b20";
export const ASH = "#b8b2a4";
export const BONE = "#ece4d0";

/** The glow around the Veil's white. */
export const COLD = "#8fb8ff";

export const TONES: Record<Tone, string> = {
  you: "#f2b457",
  harm: "#e2584e",
  magick: "#58d0b0",
  veil: "#e6f2ff",
  plain: BONE,
};

export const SIDE_COLORS: Record<Side, string> = {
  cult: "#8db4e2",
  ghouls: "#cc4f48",
  outsiders: "#c9884d",
  bystanders: "#b3ab98",
  veil: TONES.veil,
};

export const DISPLAY_FONT = "Cinzel, serif";
export const PLAIN_FONT = '"Alegreya Sans", sans-serif';

/** "#rrggbb" as the number that Phaser takes. */
export const hex = (color: string): number => Number.parseInt(color.slice(1), 16);

/** A "#rrggbb" colour made lighter or darker by a factor, for a canvas. */
export function tone(color: string, factor: number, alpha = 1): string {
  const value = hex(color);
  const channels = [value >> 16, (value >> 8) & 255, value & 255].map((it) => Math.min(255, Math.round(it * factor)));
  return `rgba(${channels.join(",")},${alpha})`;
}

export const black = (alpha: number): string => `rgba(0,0,0,${alpha})`;
export const white = (alpha: number): string => `rgba(255,255,255,${alpha})`;
