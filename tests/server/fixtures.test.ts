import { readFileSync, writeFileSync } from "node:fs";
import { join as pathOf } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { applyChanges } from "../../shared/engine/changes.ts";
import { linkTo, readToken } from "../../shared/protocol/links.ts";
import { type Notes, summaryOf } from "../fixtures/summary.ts";
import { sit } from "../support/hall.ts";
import { must } from "../support/orders.ts";
import { asHost, ossuary, ServerProcess } from "../support/process.ts";

describe.each([1])("a table of format %i", (format) => {
  const file = (name: string) => pathOf(import.meta.dirname, "../fixtures", `format-${format}`, name);
  const { token, picture, steps }: Notes = JSON.parse(readFileSync(file("notes.json"), "utf8"));

  /** Each resolves with the GM's link. */
  const WAYS_IN = {
    async store(server: ServerProcess) {
      writeFileSync(pathOf(server.data, "ossuary.db"), gunzipSync(readFileSync(file("ossuary.db.gz"))));
      return linkTo((await server.start()).origin, token);
    },
    async backup(server: ServerProcess) {
      await ossuary(["restore", file("store.backup"), "--data", server.data]);
      return linkTo((await server.start()).origin, token);
    },
    async export(server: ServerProcess) {
      const body = new Uint8Array(readFileSync(file("table.ossuary")));
      const answer = await (await asHost((await server.start()).origin, "/import", "POST", body)).json();
      expect(answer.error).toBeUndefined();
      return answer.links.gm as string;
    },
  };

  test.each(["store", "backup", "export"] as const)("opens from its %s, replays, undoes and plays on", async (way) => {
    const server = new ServerProcess();
    onTestFinished(() => server.stop());
    const gm = await sit(await WAYS_IN[way](server));
    expect(summaryOf(gm.view)).toEqual(steps.at(-1));
    const address = picture.replace(readToken(token)!.table, readToken(gm.token)!.table);
    expect((await fetch(server.origin + address)).status).toBe(200);
    expect((await gm.older(Number.MAX_SAFE_INTEGER)).entries).toContainEqual(
      expect.objectContaining({ text: "Is anyone down there?" }),
    );

    let { view, frames } = await gm.footage(0);
    const replayed = frames.map(({ changes }) => {
      view = applyChanges(view, changes);
      return summaryOf(view);
    });
    expect([...new Set(replayed.map((it) => JSON.stringify(it)))].map((it) => JSON.parse(it))).toEqual(steps);

    await must(gm, { type: "restoreSavePoint", point: gm.view.table.the.savePoints[0]!.id });
    expect(summaryOf(gm.view)).toEqual(steps[0]);
    for (const step of steps.toReversed()) {
      await must(gm, { type: "undo", step: gm.desk.undo!.seq });
      expect(summaryOf(gm.view)).toEqual(step);
    }
    await must(gm, { type: "startFight", scene: gm.view.spotlight.the.scene!, initiative: "set" });
  });
});
