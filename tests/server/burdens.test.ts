import { once } from "node:events";
import { get, type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { callApi } from "../../client/net/api.ts";
import type { Table } from "../../client/net/library.ts";
import { OVER_BUDGET } from "../../server/store/budgets.ts";
import { notesIn } from "../../shared/rules/memory/notes.ts";
import { named, started, useHall } from "../support/hall.ts";
import { painted } from "../support/maps.ts";
import { answerTo, must } from "../support/orders.ts";
import { metricsOf } from "../support/process.ts";

const { server, sit, demo, stored } = useHall();
const face = await painted(8, 8, () => [90, 90, 90])
  .png()
  .toBuffer();

async function playerOf(link: string, name: string, key: string) {
  const player = await sit(link, name);
  await must(player, { type: "takeReadyMade", key });
  const [creature] = player.view.seats[player.desk.viewer.seat!]!.owns;
  return { player, portrait: `/api/pictures?use=portrait&creature=${creature}` };
}

/** Starts to upload `face`, and sends none of it. It resolves once the server has the request. */
async function begun(seat: Table, path: string) {
  const headers = { authorization: `Bearer ${seat.token}`, "content-length": face.length, expect: "100-continue" };
  const upload = request(seat.origin + path, { method: "POST", headers, agent: false });
  onTestFinished(() => void upload.destroy());
  const answer = once(upload, "response").then(
    async ([response]) => ({ status: response.statusCode, ...((await json(response)) as object) }),
    () => "cut off",
  );
  await once(upload, "continue");
  return { upload, answer };
}

async function uploaded(seat: Table, path: string) {
  const { upload, answer } = await begun(seat, path);
  upload.end(face);
  return answer;
}

test("a player's stalled uploads take only their own share, and nothing lands once they are removed", async () => {
  const { gm, links } = await demo();
  const [mira, tom] = [await playerOf(links.player, "Mira", "isaut"), await playerOf(links.player, "Tom", "odo")];
  const stalled = await Promise.all([1, 2, 3, 4].map(() => begun(mira.player, mira.portrait)));
  expect(await Promise.race(stalled.map(({ answer }) => answer))).toMatchObject({ status: 429 });
  expect(await uploaded(tom.player, tom.portrait)).toMatchObject({ status: 201 });
  expect((await (await callApi(`${gm.origin}/api/export`, gm.token)).arrayBuffer()).byteLength).toBeGreaterThan(1000);

  await must(gm, { type: "removeSeat", seat: mira.player.desk.viewer.seat! });
  for (const { upload } of stalled) upload.end(face);
  const answers = await Promise.all(stalled.map(({ answer }) => answer));
  expect(answers).toContainEqual(expect.objectContaining({ status: 401 }));
  expect(named(gm, /Isaut/).portrait).toBeNull();
});

test("an upload that stalls is cut off and frees its share, and a slow one goes on while bytes arrive", async () => {
  const hasty = await started({ nodeArgs: ["--import", new URL("../support/mock-haste.js", import.meta.url).href] });
  const { player, portrait } = await playerOf((await hasty.createTable()).links.player, "Mira", "isaut");
  expect(await (await begun(player, portrait)).answer).toBe("cut off");

  const { upload, answer } = await begun(player, portrait);
  for (const byte of face) {
    upload.write(Uint8Array.of(byte));
    await sleep(2500 / face.length);
  }
  upload.end();
  expect(await answer).toMatchObject({ status: 201 });
});

test("fifty listeners who are slow to take a 10 MB loop do not each hold a copy of it", async () => {
  const { gm } = await demo();
  const body = Buffer.alloc(9_900_000, "ID3 and then some sound");
  const path = `${gm.origin}/api/loops`;
  const sent = await callApi(`${path}?scene=${gm.view.spotlight.the.scene}&name=Rain`, gm.token, {
    method: "POST",
    body,
  });
  const url = `${path}/${(await sent.json()).batch}`;
  const resident = async () => Number(/^process_resident_memory_bytes (\d+)/m.exec(await metricsOf(server.origin))![1]);
  const before = await resident();
  const listen = async (): Promise<IncomingMessage> =>
    (await once(get(url, { headers: { authorization: `Bearer ${gm.token}` } }), "response"))[0];
  const listeners = await Promise.all(Array.from({ length: 50 }, listen));
  expect((await resident()) - before).toBeLessThan(80e6);
  for (const listener of listeners) expect(Buffer.concat(await listener.toArray()).equals(body)).toBe(true);
  expect((await resident()) - before).toBeLessThan(80e6);
});

test("a host key may be in any alphabet, and a wrong one is called wrong", async () => {
  const { origin } = await started({ env: { OSSUARY_HOST_KEY: "тайный ключ склепа" } });
  const list = (key: string) => callApi(`${origin}/api/tables`, key).then((response) => response.json());
  expect(await list("тайный ключ склепа".normalize("NFD"))).toEqual({ tables: [] });
  await expect(list("чужой ключ")).rejects.toThrow("That is not the host key");
});

test("a note that is rewritten without end is counted at its true size, and spends only its writer's budget", async () => {
  const { id, gm, links } = await demo();
  const { player } = await playerOf(links.player, "Mira", "isaut");
  const sizes = () =>
    stored(
      "select bytes, (page_count - freelist_count) * page_size as disk from tables, pragma_page_count, pragma_freelist_count, pragma_page_size where id = ?",
      id,
    )[0] as { bytes: number; disk: number };
  const before = sizes();
  const rewrite = (count: number) => {
    const [note] = notesIn(player.view);
    const text = "骨髑"[count % 2]!.repeat(8000);
    const over = note ? { note: note.id, revision: note.revision } : null;
    return answerTo(player, { type: "writeNote", title: "Bones", text, shared: false, over });
  };
  let count = 0;
  for (; count < 600; count++) {
    const result = await rewrite(count);
    if (!result.ok && result.reason === OVER_BUDGET) break;
  }
  expect(count).toBeGreaterThan(300);
  expect(count).toBeLessThan(600);
  const after = sizes();
  expect(after.disk - before.disk).toBeLessThan(20e6);
  expect((after.bytes - before.bytes) / (after.disk - before.disk)).toBeCloseTo(1, 0.7);

  await must(gm, { type: "say", text: "Play on" });
  await must(player, { type: "setPaused", paused: true });
});
