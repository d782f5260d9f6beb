import { Router } from "express";
import * as z from "zod";
import { attempt } from "../../shared/engine/refusal.ts";
import { personName, sceneId } from "../../shared/engine/values.ts";
import { CLASSES_DIGEST } from "../../shared/protocol/classes.ts";
import { PROTOCOL } from "../../shared/protocol/messages.ts";
import { checkPlayerName } from "../../shared/rules/table/names.ts";
import { PlainError } from "../problem.ts";
import { tokenFor } from "../table/links.ts";
import { random } from "../world.ts";
import { type Context, fail, parsed, signedLink, smallJson } from "./access.ts";

/** "link" is the one code at which the first client library stops trying, and shows why. */
const outdated = (): PlainError =>
  new PlainError(
    "link",
    `This program is for another version of Ossuary. Upgrade its ossuary package to the server's version, or, with a Colyseus SDK, ask for /api/join?protocol=${PROTOCOL}.`,
    426,
  );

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
      // Only a browser sends an origin. An older page is let in, and reloads itself when it sees the new build.
      if (request.query.protocol !== String(PROTOCOL) && !request.get("origin")) throw outdated();
      const scene = parsed(sceneId.optional(), request.query.scene);
      const { publicAddress, ...reservation } = await gate.joining(request, async () => {
        const seat = await directory.reserve(table.id, { ...claim, scene });
        return "error" in seat ? fail(seat) : seat;
      });
      // In a cluster, a proxy finds the room's process by its path. Any SDK puts this after the server's own address.
      if (publicAddress) reservation.processId = `${publicAddress}/${reservation.processId}`;
      response.json({ reservation, build, classes: CLASSES_DIGEST });
    });
}
