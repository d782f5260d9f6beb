import { Option, program } from "commander";
import { Venue } from "../support/browser.ts";
import { takeFilm } from "../support/tour/film.ts";
import { LEG_NAMES } from "../support/tour/legs.ts";
import { PICTURE_NAMES, takePicture } from "../support/tour/manual.ts";
import { takeSheets } from "../support/tour/sheets.ts";

const SCREENS = "instead, set every screen side by side at four sizes, in test-results/screens";
const { screens, film, only } = program
  .description("Retakes the pictures in docs/images.")
  .addOption(new Option("--only <pages...>", "only those of these pages").choices(PICTURE_NAMES))
  .addOption(new Option("--screens [legs...]", SCREENS).choices(LEG_NAMES))
  .option("--film", "instead, film the README's fight")
  .parse()
  .opts<{ film?: true; only?: typeof PICTURE_NAMES; screens?: true | typeof LEG_NAMES }>();

const venue = await Venue.open();
try {
  if (film) await takeFilm(venue);
  else if (!screens) for (const name of only ?? PICTURE_NAMES) await takePicture(name, venue);
  else for (const leg of screens === true ? LEG_NAMES : screens) await takeSheets(leg, venue);
} finally {
  await venue.close();
}
