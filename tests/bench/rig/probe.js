// Loaded into each server under test, to say what its process has used.
process.on("message", (question) => {
  if (question !== "usage" && question !== "memory") return;
  if (question === "memory") globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { heapUsed, external, rss } = process.memoryUsage();
  const sent = process
    ._getActiveHandles()
    .reduce((sum, handle) => sum + (handle.remotePort ? handle.bytesWritten : 0), 0);
  process.send({ cpu: user + system, sent, heap: heapUsed + external, rss });
});
process.on("disconnect", () => process.exit());
