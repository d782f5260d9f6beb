import { randomFillSync } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import sharp from "sharp";
import { join, type Table } from "../../client/net/library.ts";
import { polyline, uvtt } from "../support/maps.ts";
import { ServerProcess } from "../support/process.ts";

const MEGABYTE = 1024 * 1024;

const walls = (count: number, size: number) =>
  Array.from({ length: count }, (_, index) => {
    const [x, y] = [(index * 7.3) % (size - 1), ((index * (size - 1)) / count) % size];
    return polyline([x, y], [x + 0.7, y + (index % 3) * 0.4]);
  });

/** 60×60 cells at 100 pixels each, as a PNG with just enough grain to make a file of about 50 MB. */
async function heavyMap() {
  const side = 6000;
  const grain = randomFillSync(Buffer.alloc(side * side));
  const data = Buffer.alloc(side * side * 3);
  for (let pixel = 0; pixel < grain.length; pixel++) {
    const shade = 60 + ((pixel % side) >> 7) + (grain[pixel]! % 48);
    data[pixel * 3] = shade + 20;
    data[pixel * 3 + 1] = shade + 10;
    data[pixel * 3 + 2] = shade;
  }
  const png = await sharp(data, { raw: { width: side, height: side, channels: 3 } })
    .png({ compressionLevel: 3 })
    .toBuffer();
  return uvtt({ line_of_sight: walls(2000, 60), image: png.toString("base64") }, [60, 60]);
}

/** The slowest answer that a table gets while some work goes on, at twenty commands a second. */
async function worstDuring(table: Table, work: Promise<unknown>) {
  let [isDone, worst] = [false, 0];
  const finish = () => {
    isDone = true;
  };
  work.then(finish, finish);
  while (!isDone) {
    const start = performance.now();
    const result = await table.send({ type: "say", text: "Still here" });
    if (!result.ok) throw new Error(result.reason);
    worst = Math.max(worst, performance.now() - start);
    await sleep(50);
  }
  return worst;
}

export async function bench(): Promise<Record<string, number>> {
  const [heavy, walled] = [await heavyMap(), uvtt({ line_of_sight: walls(20_000, 256) }, [256, 256])];
  const server = await new ServerProcess().start();
  const seat = async () => join((await server.createTable("blank")).links.gm);
  const [gm, other] = [await seat(), await seat()];
  async function timeImport(body: Buffer) {
    const start = performance.now();
    const headers = { authorization: `Bearer ${gm.token}` };
    const done = fetch(`${server.origin}/api/maps`, { method: "POST", headers, body }).then(async (response) => {
      if (response.status !== 201) throw new Error(await response.text());
      return (performance.now() - start) / 1000;
    });
    const [seconds, worst] = await Promise.all([done, worstDuring(other, done)]);
    return { seconds, worst };
  }
  try {
    await worstDuring(other, sleep(500));
    const idle = await worstDuring(other, sleep(2000));
    const [picture, lines] = [await timeImport(heavy), await timeImport(walled)];
    return {
      mapMegabytes: heavy.length / MEGABYTE,
      importSeconds: picture.seconds,
      otherTableWorstMs: picture.worst,
      mostWallsImportSeconds: lines.seconds,
      mostWallsOtherTableWorstMs: lines.worst,
      otherTableIdleWorstMs: idle,
    };
  } finally {
    gm.leave();
    other.leave();
    await server.stop();
  }
}
