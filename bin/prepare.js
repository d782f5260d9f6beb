// Installs when the lockfile has changed, and builds when the sources have. It runs before anything is installed,
// so it imports only Node, and it prints only to stderr, because stdout belongs to the command that it runs before.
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

function run(command, env = process.env) {
  if (spawnSync(command, { cwd: root, env, shell: true, stdio: ["ignore", 2, 2] }).status === 0) return;
  console.error(`Ossuary could not finish "${command}". The lines above say why.`);
  process.exit(1);
}

function whenChanged(stamp, sources, work) {
  const file = join(root, stamp);
  const now = digest(sources);
  if (existsSync(file) && readFileSync(file, "utf8") === now) return;
  work();
  writeFileSync(file, now);
}

whenChanged("node_modules/.installed", ["package-lock.json"], () => {
  console.error("Installing what Ossuary needs…");
  // npm passes its own flags down, and under `npm install -g` or `npm pack --dry-run` they would misdirect this one.
  const inherited = /^npm_config_(global|prefix|local_prefix|dry_run)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  run("npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error", env);
});

const sources = ["client", "server", "shared", "bin", "package-lock.json", "tsconfig.json", "vite.config.ts"];
whenChanged("dist/.built", sources, () => {
  console.error("Building Ossuary…");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  const env = { ...process.env, NODE_ENV: "production" };
  run("node node_modules/typescript/bin/tsc -p tsconfig.build.json", env);
  run("node node_modules/vite/bin/vite.js build --logLevel warn", env);
});
