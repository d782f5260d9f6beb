// Installs when the lockfile has changed, and builds when the sources have. It runs before anything is installed,
// so it imports only Node, and it prints only to stderr, because stdout belongs to the command that it runs before.
import "./check-node.js";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

function digest(paths) {
  const hash = createHash("sha256");
  const add = (path) => {
    const full = join(root, path);
    if (statSync(full).isDirectory()) for (const name of readdirSync(full).sort()) add(join(path, name));
    else hash.update(path).update(readFileSync(full));
  };
  paths.forEach(add);
  return hash.digest("hex");
}

function stop(why) {
  console.error(why);
  process.exit(1);
}

function run(command, env = process.env) {
  if (spawnSync(command, { cwd: root, env, shell: true, stdio: ["ignore", 2, 2] }).status === 0) return;
  stop(`Ossuary could not finish "${command}". The lines above say why.`);
}

function whenChanged(stamp, sources, work) {
  const file = join(root, stamp);
  const now = digest(sources);
  if (existsSync(file) && readFileSync(file, "utf8") === now) return;
  work();
  writeFileSync(file, now);
}

// The bundler reads a path as if it were a URL.
const [sign] = /[#?]/.exec(root) ?? [];
if (sign) stop(`Ossuary cannot be built in ${root}, which has a "${sign}" in its path. Move or rename the folder.`);

// npm picks native packages for one Node and one kind of computer, and does not pick again.
const machine = `node ${Number.parseInt(process.versions.node, 10)} ${process.platform} ${process.arch}`;
const installedFor = join(root, "node_modules/.installed-for");
if (existsSync(installedFor) && readFileSync(installedFor, "utf8") !== machine) {
  rmSync(join(root, "node_modules"), { recursive: true });
}

whenChanged("node_modules/.installed", ["package-lock.json"], () => {
  console.error("Installing what Ossuary needs…");
  // npm passes its own flags down, and under `npm install -g` or `npm pack --dry-run` they would misdirect this one.
  const inherited = /^npm_config_(global|prefix|local_prefix|dry_run|allow_scripts)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  run("npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error", env);
});
if (!existsSync(installedFor)) writeFileSync(installedFor, machine);

const sources = ["client", "server", "shared", "bin", "package-lock.json", "tsconfig.json", "vite.config.ts"];
whenChanged("dist/.built", sources, () => {
  console.error("Building Ossuary…");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  const env = { ...process.env, NODE_ENV: "production" };
  run("node node_modules/typescript/bin/tsc -p tsconfig.build.json", env);
  run("node node_modules/vite/bin/vite.js build --logLevel warn", env);
});
