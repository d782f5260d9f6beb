// Plays at another table, twenty commands a second, and answers each message with its answers' times since the last.
// It is a process of its own, so that the GM's uploading and decoding are not counted as the server's delay.
import { setTimeout as sleep } from "node:timers/promises";
import { join } from "../../../client/net/library.ts";
import { timed } from "../rig/measure.ts";

const table = await join(process.argv[2]!);
const times: number[] = [];
let answered: Promise<unknown> = Promise.resolve();
process.on("message", () => answered.then(() => process.send!(times.splice(0))));
process.on("disconnect", () => process.exit());
process.send!("ready");

async function say() {
  const result = await table.send({ type: "say", text: "Still here" });
  if (!result.ok) throw new Error(result.reason);
}

for (;;) {
  answered = timed(say).then((time) => times.push(time));
  await answered;
  await sleep(50);
}
