import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { callApi } from "../../client/net/api.ts";
import { mangled, scratched } from "../fuzz/mangle.ts";
import { sit, uploadPortrait, useHall } from "../support/hall.ts";
import { base64Png, painted, twoRooms } from "../support/maps.ts";
import { Monkey } from "../support/monkey.ts";
import { must } from "../support/orders.ts";
import { asHost } from "../support/process.ts";

const MEMORY_CAP = "--max-old-space-size=256";
const TIME_CAP_MS = 180_000;
const { server, demo, stored } = useHall({ nodeArgs: [MEMORY_CAP] });

const storeNow = () =>
  stored(
    "select (select count(*) from tables) as tables, (select count(*) from journal) as commits, (select count(*) from blobs) as blobs",
  );

/** A file is taken or refused in words, and a refused one leaves the store as it was. Resolves with what was made. */
async function offer(send: () => Promise<Response>) {
  const before = storeNow();
  const response = await send();
  const answer = await response.json();
  if (response.status === 201) return answer;
  expect([response.status, answer.code, storeNow()], answer.error).toEqual([400, "input", before]);
}

test(
  "no command or ruleset throws, half applies, or leaves a record outside its shape",
  async () => {
    const args = [MEMORY_CAP, "--import", "tsx", "tests/fuzz/rules.ts", "1", "4", "1500"];
    const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: TIME_CAP_MS });
    const { accepted, faults } = JSON.parse(stdout);
    expect(faults).toEqual([]);
    expect(accepted).toBeGreaterThan(500);
  },
  TIME_CAP_MS,
);

test(
  "a mangled map is imported whole or not at all",
  async () => {
    const { gm } = await demo();
    const monkey = new Monkey(1);
    const picture = painted(320, 160, (x, y) => [x % 256, y, 0]);
    const [map, png] = [twoRooms(await base64Png(picture)), await picture.png().toBuffer()];
    const outcomes = new Set();
    for (let count = 0; count < 16; count++) {
      const file =
        count % 4
          ? JSON.stringify(mangled(JSON.parse(map.toString()), monkey))
          : scratched(count % 8 ? map : png, monkey);
      const request = { method: "POST", body: file, headers: { authorization: `Bearer ${gm.token}` } };
      outcomes.add((await offer(() => fetch(`${server.origin}/api/maps`, request))) ? "taken" : "refused");
    }
    expect(outcomes.size).toBe(2);
    await must(gm, { type: "say", text: "Still here" });
  },
  TIME_CAP_MS,
);

test(
  "a mangled table is refused, or else it opens and plays",
  async () => {
    const { links, gm } = await demo();
    await sit(links.player, "Mira");
    await uploadPortrait(gm);
    await must(gm, { type: "startFight", scene: gm.view.spotlight.the.scene!, initiative: "set" });
    const file = Buffer.from(await (await callApi(`${server.origin}/api/export`, gm.token)).arrayBuffer());
    const lines = gunzipSync(file)
      .toString()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const monkey = new Monkey(1);
    const outcomes = new Set();
    for (let count = 0; count < 100; count++) {
      const text = [mangled(lines, monkey)]
        .flat()
        .map((line) => `${JSON.stringify(line)}\n`)
        .join("");
      const made = await offer(() =>
        asHost(server.origin, "/import", "POST", count % 10 ? gzipSync(text) : scratched(file, monkey)),
      );
      outcomes.add(made ? "taken" : "refused");
      if (!made) continue;
      const there = await sit(made.links.gm);
      await must(there, { type: "say", text: "It plays" });
      if (there.desk.undo) await must(there, { type: "undo", step: there.desk.undo.seq });
      there.leave();
    }
    expect(outcomes.size).toBe(2);
    expect(server.output).not.toContain('"level":50');
  },
  TIME_CAP_MS,
);
