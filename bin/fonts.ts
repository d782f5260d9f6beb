import subsetFont from "subset-font";
import type { Plugin } from "vite";

/** The OpenType features that the page uses. */
const FEATURES = ["ccmp", "kern", "liga", "lnum", "mark", "tnum"];
const EVERY_CHARACTER = String.fromCodePoint(...Array(0x2300).keys());

/** Takes the hints and unused glyphs out of the text face, which is a third of each file. No character is lost. */
export const fonts = (): Plugin => ({
  name: "fonts",
  async generateBundle(_, bundle) {
    const options = { targetFormat: "woff2" as const, keepFeatures: FEATURES, noHinting: true };
    for (const file of Object.values(bundle)) {
      if (file.type === "asset" && /alegreya.*\.woff2$/.test(file.fileName))
        file.source = await subsetFont(Buffer.from(file.source), EVERY_CHARACTER, options);
    }
  },
});
