import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { iconUrl } from "../client/art/icons.ts";
import { ICONS } from "../shared/engine/icons.ts";

/** A white SVG for each listed icon, by its address. */
function drawIcons(): Map<string, string> {
  const set: { icons: Record<string, { body: string }> } = createRequire(import.meta.url)(
    "@iconify-json/game-icons/icons.json",
  );
  return new Map(
    ICONS.map((icon) => {
      const body = set.icons[icon.slice("gi:".length)]?.body.replaceAll("currentColor", "#fff");
      if (!body) throw new Error(`shared/engine/icons.ts lists "${icon}", which game-icons does not have.`);
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${body}</svg>`;
      return [iconUrl(icon), svg];
    }),
  );
}

/** Each icon is a file of its own, so that the page fetches only those that it shows. */
export const icons = (): Plugin => ({
  name: "icons",
  generateBundle() {
    for (const [url, source] of drawIcons()) this.emitFile({ type: "asset", fileName: url.slice(1), source });
  },
  configureServer({ middlewares }) {
    const drawn = drawIcons();
    middlewares.use(({ url = "" }, response, next) =>
      drawn.has(url) ? response.setHeader("content-type", "image/svg+xml").end(drawn.get(url)) : next(),
    );
  },
});
