import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../bin/ossuary.js", import.meta.url));

const [folder] = process.argv.slice(2);
const maps = folder
  ? readdirSync(folder).filter((name) => /\.(dd2vtt|uvtt|df2vtt|png|jpe?g|webp|avif|gif|tiff?)$/i.test(name))
  : [];
if (!folder || maps.length === 0) {
  console.error("Give a folder that holds maps: tsx tests/check-maps.ts FOLDER");
  process.exit(1);
}

for (const name of maps) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, "check-map", join(folder, name)], {
    encoding: "utf8",
  });
  console.log(`${name} ${(status === 0 ? stdout : stderr).trim()}`);
  if (status !== 0) process.exitCode = 1;
}
