import { Venue } from "../support/browser.ts";
import { arrival } from "./page/arrival.ts";
import { feedback } from "./page/feedback.ts";
import { slowed } from "./page/slowed.ts";
import type { Figures } from "./rig/measure.ts";

export async function bench(): Promise<Figures> {
  const venue = await Venue.open();
  try {
    const figures: Figures = {};
    for (const part of [feedback, arrival, slowed]) Object.assign(figures, await part(venue));
    return figures;
  } finally {
    await venue.close();
  }
}
