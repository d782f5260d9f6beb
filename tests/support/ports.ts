import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";

// Systems give out ports from 32768 up by themselves, so one of those can be taken while its server restarts.
const FIRST = 20_000;
const COUNT = 6000;

function listenAt(port: number) {
  const server = createServer().unref();
  return once(server.listen(port, "127.0.0.1"), "listening").then(
    () => server,
    (error: NodeJS.ErrnoException) => (error.code === "EADDRINUSE" ? null : Promise.reject(error)),
  );
}

/** A free port that no other test takes until it is released. The claim is a listener on its twin, `COUNT` higher. */
export async function claimPort() {
  for (;;) {
    const port = FIRST + randomInt(COUNT);
    const twin = await listenAt(port + COUNT);
    const trial = twin && (await listenAt(port));
    if (!trial) {
      twin?.close();
      continue;
    }
    await once(trial.close(), "close");
    return { port, release: () => void twin.close() };
  }
}
