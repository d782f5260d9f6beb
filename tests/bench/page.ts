import { Venue } from "../support/browser.ts";
import { arrival } from "./page/arrival.ts";
import { feedback } from "./page/feedback.ts";
import { crowd, vast } from "./page/frames.ts";
import { memory } from "./page/memory.ts";
import type { Figures } from "./rig/measure.ts";

export async function bench(): Promise<Figures> {
  const venue = await Venue.open();
  try {
    const figures: Figures = {};
    for (const part of [arrival, crowd, vast, feedback, memory]) Object.assign(figures, await part(venue));
    return figures;
  } finally {
    await venue.close();
  }
}
