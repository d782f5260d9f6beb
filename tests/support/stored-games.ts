import { expect, onTestFinished, test } from "vitest";
import { callApi } from "../../client/net/api.ts";
import { sentenceOf } from "../../client/net/library.ts";
import { type Location, openDatabase } from "../../server/store/database.ts";
import { BEGINNING, versionAfter } from "../../server/store/snapshots.ts";
import { Store } from "../../server/store/store.ts";
import { entry as entryShape } from "../../server/transfer/entries.ts";
import { applyChanges } from "../../shared/engine/changes.ts";
import type { Addressed } from "../../shared/engine/chronicle.ts";
import type { Records } from "../../shared/engine/game.ts";
import type { StoredChange } from "../../shared/engine/upgrader.ts";
import { CATALOGUE, specOf } from "../../shared/game.ts";
import { verifyLedger } from "../../shared/protocol/ledger.ts";
import { linkTo, readToken } from "../../shared/protocol/links.ts";
import { actingIn } from "../../shared/rules/combat/order.ts";
import { RICH, richFile, richPath } from "../fixtures/rich.ts";
import type { Frozen } from "../fixtures/shapes.ts";
import { summaryOf } from "../fixtures/summary.ts";
import { sit } from "./hall.ts";
import { must, pass } from "./orders.ts";
import { asHost, ossuary, ServerProcess } from "./process.ts";

/** A database for one test. */
export interface Site {
  readonly location: Location;
  /** Fills it as the released build left it. */
  lay(): unknown;
}

const upgradesOf = (of: string) => CATALOGUE.UPGRADES.filter((step) => step.of === of);

/** The fields of an old record or entry that no written upgrade answers for, which must come through as they were. */
function untouched(of: string, old: object) {
  const covered = upgradesOf(of).flatMap(({ covers }) => covers.map((path) => path.split(".")[0]));
  return covered.includes("*")
    ? null
    : Object.fromEntries(Object.entries(old).filter(([name]) => !covered.includes(name)));
}

/** What the released build stored, in tests/fixtures/format-1-rich, must do on any database. */
export function storedGamesSuite(siteFor: (server: ServerProcess) => Site | Promise<Site>) {
  async function unstarted() {
    const server = new ServerProcess();
    onTestFinished(() => server.stop());
    const site = await siteFor(server);
    if (site.location.kind === "postgres") server.env = { DATABASE_URL: site.location.url };
    return { server, ...site };
  }

  test("every record and entry that format 1 stored has today's shape, at every moment, and has lost nothing", async () => {
    const { location, lay } = await unstarted();
    await lay();
    const store = new Store(await openDatabase(location));
    onTestFinished(() => store.db.destroy());
    const met = new Set<string>();
    for (const table of await store.db.selectFrom("tables").selectAll().execute()) {
      const rows = await store.db
        .selectFrom("journal")
        .selectAll()
        .where("table_id", "=", table.id)
        .orderBy("seq")
        .execute();
      let version = BEGINNING;
      for (const [index, commit] of (await store.journal.read(table.id, 1, table.seq)).entries()) {
        for (const { collection, key, before, after } of commit.changes) {
          // Undo writes `before` back, so it must be just what was there.
          expect(before).toEqual((version.game as Records)[collection][key] ?? null);
          if (after) expect(specOf(collection).shape.parse(after)).toEqual(after);
        }
        version = versionAfter(version, [commit]);
        const game: Record<string, Record<string, unknown> | undefined> = version.game;
        for (const { collection, key, after } of JSON.parse(rows[index]!.changes) as StoredChange[]) {
          const of = `records.${collection}`;
          const [kept, now] = [after && untouched(of, after), game[collection]?.[key]];
          if (after) met.add(of);
          if (kept && (now || upgradesOf(of).length === 0)) expect(now).toMatchObject(kept);
        }
        for (const [place, { entry: old }] of (JSON.parse(rows[index]!.news) as Addressed[]).entries()) {
          const { entry } = commit.news[place]!;
          met.add(`entries.${old.kind}`);
          expect(entryShape.parse(entry)).toEqual(entry);
          expect(entry).toMatchObject(untouched(`entries.${old.kind}`, old) ?? { id: old.id });
          expect(String(sentenceOf(entry))).not.toMatch(/undefined|\[object/);
        }
      }
      const loaded = await store.snapshots.load(table.id, table.seq);
      expect(loaded.game).toEqual(version.game);
      if (table.id === readToken(RICH.night.gm)!.table) expect(loaded.replayed).toBeLessThan(table.seq);
    }
    const { shapes }: Frozen = JSON.parse(richFile("shapes.json").toString());
    expect(Object.keys(shapes).filter((name) => /^(records|entries)\./.test(name) && !met.has(name))).toEqual([]);
  });

  /** Each resolves with the GM's link. */
  const WAYS_IN = {
    async store({ server, lay }: Awaited<ReturnType<typeof unstarted>>) {
      await lay();
      return linkTo((await server.start()).origin, RICH.night.gm);
    },
    async backup({ server }: { server: ServerProcess }) {
      const { output } = await ossuary(["restore", richPath("store.backup"), "--data", server.data], server.env);
      expect(output).toContain("Restored 3 tables");
      return linkTo((await server.start()).origin, RICH.night.gm);
    },
    async export({ server }: { server: ServerProcess }) {
      const body = new Uint8Array(richFile("table.ossuary"));
      const answer = await (await asHost((await server.start()).origin, "/import", "POST", body)).json();
      expect(answer.error).toBeUndefined();
      return answer.links.gm as string;
    },
  };

  test.each(["store", "backup", "export"] as const)(
    "a last stand opens from its %s, replays, undoes and plays on",
    async (way) => {
      const site = await unstarted();
      const gm = await sit(await WAYS_IN[way](site));
      const { steps } = RICH;
      expect([summaryOf(gm.view), gm.view.veil.the.phase]).toEqual([steps.at(-1), "stand"]);
      for (const picture of RICH.pictures) {
        const address = picture.replace(readToken(RICH.night.gm)!.table, readToken(gm.token)!.table);
        expect((await fetch(gm.origin + address)).status).toBe(200);
      }

      const released = JSON.parse(richFile("dice.json").toString());
      const ledger = await gm.ledger(Object.values(gm.view.reels).find(({ session }) => session === 1)!.id);
      expect(ledger).toMatchObject({ events: released.events, seal: released.seal });
      expect([verifyLedger(ledger).ok, verifyLedger(released).ok]).toEqual([true, true]);

      const point = gm.view.table.the.savePoints[0]!;
      expect(summaryOf((await gm.footage(point.at)).view)).toEqual(RICH.atSavePoint);
      const { entries } = await gm.older(Number.MAX_SAFE_INTEGER);
      let { view, frames } = await gm.footage(entries.findLast(({ kind }) => kind === "lastStand")!.at);
      const replayed = frames.map(({ changes }) => {
        view = applyChanges(view, changes);
        return summaryOf(view);
      });
      for (const step of [...steps, RICH.redone]) expect(replayed).toContainEqual(step);

      await must(gm, { type: "redo", step: gm.desk.redo!.seq });
      expect(summaryOf(gm.view)).toEqual(RICH.redone);
      // The rolls that waited: one for its choice, and one for its dice.
      const [called, thrown] = Object.values(gm.view.rolls).sort((a, b) => a.faces.length - b.faces.length);
      await must(gm, { type: "settleRoll", roll: thrown!.id, option: "pure" });
      expect(gm.heard).toContainEqual(expect.objectContaining({ kind: "spellCast", effect: "ward" }));
      await must(gm, { type: "throwCalledRoll", roll: called!.id });
      expect(gm.heard.map(sentenceOf).join()).toContain("tries to hold the door");
      await must(gm, { type: "restoreSavePoint", point: point.id });
      expect(summaryOf(gm.view)).toEqual(RICH.atSavePoint);

      for (const step of [RICH.redone, RICH.redone, RICH.redone, ...steps.toReversed()]) {
        await must(gm, { type: "undo", step: gm.desk.undo!.seq });
        expect(summaryOf(gm.view)).toEqual(step);
      }
      expect(gm.view.rolls).toEqual({});

      // Its journal now has rows of both formats, and goes out and comes in again.
      const body = await (await callApi(`${gm.origin}/api/export`, gm.token)).arrayBuffer();
      const { links } = await (await asHost(gm.origin, "/import", "POST", body)).json();
      expect(summaryOf((await sit(links.gm)).view)).toEqual(steps[0]);

      // J3. Its Jailers show their quarry from the first step on, and play out the stand by today's rules.
      const scene = Object.values(gm.view.turns)[0]!.id;
      await pass(gm, scene);
      const shown = Object.values(gm.view.jailers);
      expect([shown.length > 1, shown.every(({ quarry }) => quarry), gm.view.veil.the.roundsLeft]).toEqual([
        true,
        true,
        3,
      ]);
      while (gm.view.turns[scene]) {
        const jailer = actingIn(gm.view, scene).find(({ nature }) => nature === "jailer");
        await (jailer ? must(gm, { type: "jailerStrikes", creature: jailer.id }) : pass(gm, scene));
      }
      expect(gm.heard.map(({ kind }) => kind)).toContain("jailerWorked");
    },
  );
}
