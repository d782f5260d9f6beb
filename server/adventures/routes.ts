import { json, Router } from "express";
import * as z from "zod";
import { cover } from "../../shared/adventures/adventure.ts";
import { withFreshIds } from "../../shared/adventures/lay.ts";
import { reportOn } from "../../shared/adventures/problems.ts";
import { READY_ADVENTURES } from "../../shared/content/adventures/index.ts";
import { newTable } from "../../shared/content/templates.ts";
import { sceneId } from "../../shared/engine/values.ts";
import { ADVENTURE_EXTENSION, type ReadyListing } from "../../shared/protocol/adventures.ts";
import { checkRoomFor } from "../../shared/rules/adventures/lay.ts";
import { MAX_SCENES } from "../../shared/rules/scenes/records.ts";
import { tableName } from "../../shared/rules/table/records.ts";
import { type Context, parsed, requireHost, requireSeat } from "../http/access.ts";
import { checkRunsAlone, withLinks } from "../http/host.ts";
import { withRoomFor } from "../http/receive.ts";
import { longBreath, nextSlice } from "../pace.ts";
import { Batch } from "../pictures/batch.ts";
import { refusals } from "../pictures/routes.ts";
import { readyMade } from "../ready-adventures.ts";
import { pack } from "../transfer/lines.ts";
import { random, worldNow } from "../world.ts";
import { type Arrived, receiveAdventure } from "./receive.ts";
import { leftBehind, linesOf, prepared } from "./save.ts";

const body = json({ limit: "16kb", type: () => true });

const order = cover.extend({ scenes: z.array(sceneId).min(1, "is empty").max(MAX_SCENES), first: sceneId.optional() });
const draft = order.extend({ title: cover.shape.title.catch("") });
const tableQuery = z.object({ name: tableName.optional(), gm: z.stringbool().default(true) });

const LISTING: readonly ReadyListing[] = READY_ADVENTURES.map(({ id, title, author, licence, pitch }) => ({
  ...{ id, title, author, licence, pitch },
}));

async function readyArrival(id: string): Promise<Arrived> {
  const made = await readyMade(id);
  await nextSlice();
  return { adventure: withFreshIds(made, (prefix) => `${prefix}_${random(10)}`), report: reportOn(made) };
}

export function adventureRoutes(context: Context): Router {
  const { store } = context;
  return Router()
    .get("/adventures", (_request, response) => void response.json({ adventures: LISTING }))
    .post("/adventures/check", body, async (request, response) => {
      const { game } = await requireSeat(context, request, "gm");
      const { scenes, first = scenes[0] as never, ...about } = parsed(draft, request.body);
      const adventure = await prepared(game, scenes, { ...about, first });
      response.json({ ...reportOn(adventure), leftBehind: leftBehind(game, adventure) });
    })
    .post("/adventures/export", body, async (request, response) => {
      const visit = await requireSeat(context, request, "gm");
      const { scenes, first = scenes[0] as never, ...about } = parsed(order, request.body);
      await withRoomFor(visit, async () => {
        const lines = await linesOf(
          store.blobs,
          visit.table.id,
          await prepared(visit.game, scenes, { ...about, first }),
        );
        await pack(lines, response.attachment(`${about.title}${ADVENTURE_EXTENSION}`));
      });
    })
    .post("/adventures/import", async (request, response) => {
      const visit = await requireSeat(context, request, "gm");
      const batch = new Batch(visit);
      const place = async ({ adventure: { title, first, records }, report }: Arrived): Promise<void> => {
        checkRoomFor(visit.game, records);
        await batch.commit(context, { type: "placeAdventure", title, records }, () => !response.closed);
        response.status(201).json({ ...report, scene: first });
      };
      const { ready } = request.query;
      await withRoomFor(visit, async () =>
        ready === undefined ? receiveAdventure(request, batch, place) : place(await readyArrival(String(ready))),
      );
    })
    .post("/tables/adventure", async (request, response) => {
      requireHost(context, request);
      const { name, gm } = parsed(tableQuery, request.query);
      const blank = await store.blankRow("");
      const batch = new Batch({ table: blank });
      await receiveAdventure(request, batch, async ({ adventure }) => {
        if (!gm) checkRunsAlone(adventure);
        const { game, news } = newTable(name ?? adventure.title, adventure, worldNow(), !gm);
        await longBreath();
        await store.reserve(blank);
        try {
          await batch.write(store.blobs, () => !response.closed);
          const table = await store.create(game, news, blank);
          response.status(201).json(await withLinks(context, request, table, false, game));
        } catch (error) {
          await store.erase(blank.id);
          throw error;
        }
      });
    })
    .use(refusals);
}
