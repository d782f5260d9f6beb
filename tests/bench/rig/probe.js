// Loaded into each server under test, to say what its process has used.
process.on("message", (question) => {
  if (question !== "usage" && question !== "memory") return;
  if (question === "memory") globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { heapUsed, external, rss } = process.memoryUsage();
  process.send({ cpu: user + system, heap: heapUsed + external, rss });
});
process.on("disconnect", () => process.exit());
