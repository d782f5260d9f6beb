import { Option, program } from "commander";
import { Venue } from "../support/browser.ts";
import { LEG_NAMES } from "../support/tour/legs.ts";
import { takeManual } from "../support/tour/manual.ts";
import { takeSheets } from "../support/tour/sheets.ts";

const SCREENS = "instead, set every screen side by side at four sizes, in test-results/screens";
const { screens } = program
  .description("Retakes the pictures in docs/images.")
  .addOption(new Option("--screens [legs...]", SCREENS).choices(LEG_NAMES))
  .parse()
  .opts<{ screens?: true | typeof LEG_NAMES }>();

const venue = await Venue.open();
try {
  if (!screens) await takeManual(venue);
  else for (const leg of screens === true ? LEG_NAMES : screens) await takeSheets(leg, venue);
} finally {
  await venue.close();
}
