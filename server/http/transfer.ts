import { Router } from "express";
import { PlainError } from "../problem.ts";
import { exportPresent, exportTable } from "../transfer/export.ts";
import { importTable } from "../transfer/import.ts";
import { pack } from "../transfer/lines.ts";
import { type Context, requireSeat } from "./access.ts";
import { withLinks } from "./host.ts";
import { withRoomFor } from "./receive.ts";

/** A GM needs no host key to make a copy, and so may not make them without end. */
const MAX_COPIES = 10;

export function transferRoutes(context: Context): Router {
  const { store } = context;
  return Router()
    .get("/export", async (request, response) => {
      const visit = await requireSeat(context, request, "gm");
      await withRoomFor(visit, () =>
        pack(exportTable(store, visit.table), response.attachment(`${visit.table.name}.ossuary`)),
      );
    })
    .post("/copy", async (request, response) => {
      const visit = await requireSeat(context, request, "gm");
      const first = visit.table.copy_of ?? visit.table.id;
      const query = store.db.selectFrom("tables").select("id").where("copy_of", "=", first);
      const copies = await query.where((row) => row.or([row("deleted_at", "is", null), row("seq", "=", 0)])).execute();
      if (copies.length >= MAX_COPIES) {
        throw new PlainError("limit", `This table has its ${MAX_COPIES} copies. Ask the host to delete one.`);
      }
      await withRoomFor(visit, async () => {
        const copy = await importTable(store, exportPresent(store, visit.table, visit.game), first);
        response.status(201).json(await withLinks(context, request, copy, true));
      });
    });
}
