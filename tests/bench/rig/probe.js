// Loaded into each server under test, to say what its process has used.
function cpuSoFar() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

let [hold, watching] = [0, undefined];

/** The lesser of two clocks: the wall's counts other programs, and the CPU's counts other threads. */
function watch() {
  let [cpu, wall] = [cpuSoFar(), performance.now()];
  watching = setInterval(() => {
    const [cpuNow, wallNow] = [cpuSoFar(), performance.now()];
    hold = Math.max(hold, Math.min(cpuNow - cpu, (wallNow - wall) * 1000));
    [cpu, wall] = [cpuNow, wallNow];
  }, 1);
}

process.on("message", (question) => {
  if (!["usage", "memory", "watch"].includes(question)) return;
  if (question === "memory") globalThis.gc();
  const cpu = cpuSoFar();
  const { heapUsed, external, rss } = process.memoryUsage();
  process.send({ cpu, heap: heapUsed + external, rss, hold });
  clearInterval(watching);
  hold = 0;
  if (question === "watch") watch();
});
process.on("disconnect", () => process.exit());
