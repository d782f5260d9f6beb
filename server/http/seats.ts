import { Router } from "express";
import * as z from "zod";
import { attempt } from "../../shared/engine/refusal.ts";
import { personName } from "../../shared/engine/values.ts";
import { checkPlayerName } from "../../shared/rules/table/names.ts";
import { PlainError } from "../problem.ts";
import { tokenFor } from "../table/links.ts";
import { random } from "../world.ts";
import { type Context, fail, parsed, signedLink, smallJson } from "./access.ts";

/** The only ways into a room. Colyseus's own matchmaking routes are never mounted. */
export function seatRoutes(context: Context): Router {
  const { directory, gate, build } = context;
  return Router()
    .get("/invitation", async (request, response) => {
      const { table, claim } = await signedLink(context, request);
      const standing = await directory.admit(table.id, claim);
      if ("error" in standing && standing.code === "link") fail(standing);
      response.json({ table: table.name });
    })
    .post("/seats", smallJson, async (request, response) => {
      const { table, claim } = await signedLink(context, request);
      const { name } = parsed(z.object({ name: personName }), request.body);
      const standing = await directory.admit(table.id, claim);
      if (!("error" in standing)) throw new PlainError("closed", "Only the players' link can make a seat.");
      if (standing.code !== "name") fail(standing);
      const checked = attempt(() => checkPlayerName(name));
      if (!checked.ok) throw new PlainError("input", checked.reason);
      const seat = `s_${random(10)}`;
      const result = await directory.run(table.id, { type: "addSeat", seat, name });
      if (!result.ok) throw new PlainError("limit", result.reason);
      response.status(201).json({ token: tokenFor(table, { links: {} }, seat) });
    })
    .post("/join", async (request, response) => {
      const { table, claim } = await signedLink(context, request);
      const reservation = await gate.joining(request, async () => {
        const seat = await directory.reserve(table.id, claim);
        return "error" in seat ? fail(seat) : seat;
      });
      response.json({ reservation, build });
    });
}
