import { spawn } from "node:child_process";
import { createServer } from "vite";

const API = "127.0.0.1:2567";

const page = await createServer({
  server: {
    host: "127.0.0.1",
    // A room's socket is at /<process>/<room>?sessionId=…
    proxy: {
      "/api": { target: `http://${API}` },
      "^/[\\w-]+/[\\w-]+\\?sessionId=": { target: `ws://${API}`, ws: true },
    },
  },
});
await page.listen();

const serve = [
  "server/cli/main.ts",
  "serve",
  "--demo",
  "--port",
  "2567",
  "--public-url",
  page.resolvedUrls?.local[0] ?? "",
];
const server = spawn(process.execPath, ["node_modules/tsx/dist/cli.mjs", "watch", ...serve], { stdio: "inherit" });
server.on("exit", (code) => process.exit(code));
for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => server.kill(signal));
