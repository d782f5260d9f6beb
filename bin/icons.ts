import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const FOLDER = "client/public/icons";

/** Writes a white SVG for each "gi:name" in the source. The page fetches only those that it shows. */
export function writeIcons(): void {
  const set: { icons: Record<string, { body: string }> } = createRequire(import.meta.url)(
    "@iconify-json/game-icons/icons.json",
  );
  mkdirSync(FOLDER, { recursive: true });
  for (const top of ["client", "shared"]) {
    for (const file of readdirSync(top, { recursive: true, encoding: "utf8" }).filter((it) => /\.tsx?$/.test(it))) {
      for (const [, name = ""] of readFileSync(join(top, file), "utf8").matchAll(/"gi:([a-z0-9-]+)"/g)) {
        const body = set.icons[name]?.body.replaceAll("currentColor", "#fff");
        if (!body) throw new Error(`${join(top, file)} names the icon "${name}", which game-icons does not have.`);
        const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${body}</svg>`;
        writeFileSync(join(FOLDER, `${name}.svg`), svg);
      }
    }
  }
}
