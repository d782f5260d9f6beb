import { type Request, Router } from "express";
import * as z from "zod";
import type { Adventure } from "../../shared/adventures/adventure.ts";
import { newTable, TEMPLATES, type Template } from "../../shared/content/templates.ts";
import type { Game } from "../../shared/engine/game.ts";
import { GM } from "../../shared/engine/viewer.ts";
import type { HostLinks } from "../../shared/protocol/links.ts";
import { runsItself } from "../../shared/rules/table/no-gm.ts";
import { tableName } from "../../shared/rules/table/records.ts";
import { PlainError } from "../problem.ts";
import { readyMade } from "../ready-adventures.ts";
import type { TableRow } from "../store/schema.ts";
import { linksOf } from "../table/links.ts";
import { importTable } from "../transfer/import.ts";
import { unpack } from "../transfer/lines.ts";
import { worldNow } from "../world.ts";
import { type Context, parsed, requireHost, smallJson } from "./access.ts";

const tableOrder = z.object({
  name: tableName,
  template: z.enum(TEMPLATES).default("blank"),
  /** A ready adventure's id, in place of the template. */
  adventure: z.string().optional(),
  gm: z.boolean().default(true),
});

const noSuchTable = (): PlainError => new PlainError("missing", "There is no such table on this server.");

/** G1. With nothing to set its story going, a table with no GM would wait for ever. */
export function checkRunsAlone(template: Template | Adventure): void {
  if (template === "blank")
    throw new PlainError("input", "A blank table has no story to run by itself. Pick an adventure, or have a GM.");
  if (typeof template !== "object") return;
  if (!template.records.triggers?.some((it) => it.when === "arrive" && it.scene === template.first))
    throw new PlainError("input", `${template.title} is written for a GM, and cannot run by itself.`);
}

/** Links point at the public address if there is one, or else at wherever the caller found this server. */
export async function withLinks(
  context: Context,
  request: Request,
  table: TableRow,
  isForGm = false,
  known?: Game,
): Promise<{ id: string; links: HostLinks }> {
  const { origin, isGiven } = context.address;
  const game = known ?? (await context.store.latest(table, [])).game;
  const base = isGiven ? origin : `${request.protocol}://${request.host}`;
  const { gm, ...open } = linksOf(base, table, game);
  return { id: table.id, links: runsItself(game) && !isForGm ? open : { gm, ...open } };
}

/** What the holder of the host key can do: make, import, list, reopen and delete tables. */
export function hostRoutes(context: Context): Router {
  const { store, directory } = context;
  const find = async (id: string): Promise<TableRow> => (await store.find(id)) ?? Promise.reject(noSuchTable());

  return Router()
    .use((request, _response, next) => {
      requireHost(context, request);
      next();
    })
    .get("/", async (_request, response) => {
      response.json({ tables: await store.list() });
    })
    .post("/", smallJson, async (request, response) => {
      const { name, adventure, gm, ...order } = parsed(tableOrder, request.body);
      const template = adventure === undefined ? order.template : await readyMade(adventure);
      if (!gm) checkRunsAlone(template);
      const { game, news } = newTable(name, template, worldNow(), !gm);
      const table = await store.create(game, news);
      response.status(201).json(await withLinks(context, request, table));
    })
    .post("/import", async (request, response) => {
      // Left open on a refusal, so that the answer can still be sent.
      const table = await importTable(store, unpack(request.iterator({ destroyOnReturn: false }), "an exported table"));
      response.status(201).json(await withLinks(context, request, table));
    })
    .param("id", (_request, _response, next, id: string) => next(/^\w{12}$/.test(id) ? undefined : noSuchTable()))
    .post("/:id/erase", async ({ params: { id } }, response) => {
      if (await store.find(id)) throw new PlainError("input", "Delete that table first. Only then can it be erased.");
      await store.erase(id);
      response.status(204).end();
    })
    .get("/:id", async (request, response) => {
      response.json(await withLinks(context, request, await find(request.params.id)));
    })
    .post("/:id/gm-link", async (request, response) => {
      const { id } = await find(request.params.id);
      await directory.run(id, { type: "replaceLink", holder: GM.seat });
      response.json(await withLinks(context, request, await find(id), true));
    })
    .post("/:id/take-over", async (request, response) => {
      const { id } = await find(request.params.id);
      await directory.run(id, { type: "setRunsItself", on: false });
      response.json(await withLinks(context, request, await find(id), true));
    })
    .delete("/:id", async (request, response) => {
      if (!(await store.setDeleted(request.params.id, true))) throw noSuchTable();
      directory.evict(request.params.id);
      response.status(204).end();
    })
    .post("/:id/restore", async (request, response) => {
      if (!(await store.setDeleted(request.params.id, false))) throw noSuchTable();
      response.json(await withLinks(context, request, await find(request.params.id)));
    });
}
