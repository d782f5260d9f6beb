import { fork } from "node:child_process";
import { randomFillSync } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import sharp from "sharp";
import { join } from "../../client/net/library.ts";
import { MEGABYTE } from "../../shared/map/uvtt/limits.ts";
import { polyline, uvtt } from "../support/maps.ts";
import { ServerProcess } from "../support/process.ts";
import { type Figures, median, timed } from "./rig/measure.ts";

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

export async function bench(): Promise<Figures> {
  const [heavy, walled] = [await heavyMap(), uvtt({ line_of_sight: walls(20_000, 256) }, [256, 256])];
  const server = await new ServerProcess().start();
  const link = async () => (await server.createTable("blank")).links.gm;
  const gm = await join(await link());
  const bystander = fork(new URL("scenes/bystander.ts", import.meta.url), [await link()]);
  const heard = async () => (await once(bystander, "message"))[0] as number[];

  async function during(name: string, work: () => Promise<unknown>): Promise<Figures> {
    bystander.send("times");
    await heard();
    const time = await timed(work);
    bystander.send("times");
    const times = await heard();
    return {
      [`${name} (s)`]: time / 1000,
      [`${name}: another table's median answer (ms)`]: median(times),
      [`${name}: its slowest (ms)`]: Math.max(...times),
    };
  }

  const upload = (body: Buffer) => async () => {
    const headers = { authorization: `Bearer ${gm.token}` };
    const response = await fetch(`${server.origin}/api/maps`, { method: "POST", headers, body });
    if (response.status !== 201) throw new Error(await response.text());
  };

  try {
    await heard();
    await sleep(1000);
    return {
      ...(await during("no import", () => sleep(2000))),
      ...(await during(`a map of ${Math.round(heavy.length / MEGABYTE)} MB`, upload(heavy))),
      ...(await during("a map of 20,000 walls", upload(walled))),
    };
  } finally {
    bystander.kill();
    gm.leave();
    await server.stop();
  }
}
