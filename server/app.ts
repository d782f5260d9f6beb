import { join } from "node:path";
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from "express";
import precompressed from "express-static-gzip";
import helmet from "helmet";
import type { Problem } from "../shared/protocol/http.ts";
import { adventureRoutes } from "./adventures/routes.ts";
import { type Context, requireHost } from "./http/access.ts";
import { hostRoutes } from "./http/host.ts";
import { mapRoutes } from "./http/maps.ts";
import { seatRoutes } from "./http/seats.ts";
import { transferRoutes } from "./http/transfer.ts";
import { log } from "./log.ts";
import { metrics } from "./metrics.ts";
import { pictureRoutes } from "./pictures/routes.ts";
import { PlainError } from "./problem.ts";
import { isFull } from "./store/database.ts";
import { Damaged } from "./store/journal.ts";

const policy = helmet({
  contentSecurityPolicy: {
    // The defaults would upgrade every request to https, which leaves the page blank for friends on a LAN.
    useDefaults: false,
    directives: {
      "default-src": ["'self'"],
      // Phaser's loader hands pictures over as blobs, and has a few built in as data.
      "img-src": ["'self'", "blob:", "data:"],
      "object-src": ["'none'"],
      "base-uri": ["'none'"],
      "form-action": ["'none'"],
      "frame-ancestors": ["'none'"],
    },
  },
  // Browsers ignore these two over plain http, and say so in the console.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** Our own icons, fonts and styles run nothing, and a first visit fetches dozens, each lighter without the policy. */
const INERT = /^\/(icons\/[\w-]+\.svg|assets\/[\w-]+\.(woff2?|css))$/;

const exceptFor =
  (paths: RegExp, handler: RequestHandler): RequestHandler =>
  (request, response, next) =>
    paths.test(request.path) ? next() : handler(request, response, next);

function plainly(error: unknown): PlainError {
  if (error instanceof PlainError) return error;
  const { status = 500, type, limit } = error as { status?: number; type?: string; limit?: number };
  if (type === "entity.too.large") return new PlainError("limit", `That is over the limit of ${limit} bytes.`, 413);
  if (type === "entity.parse.failed") return new PlainError("input", "The request's body is not valid JSON.");
  if (status < 500) return new PlainError("input", "That request was not understood.", status);
  log.error({ err: error }, "a request failed");
  if (error instanceof Damaged) return new PlainError("damaged", error.message);
  if (isFull(error)) return new PlainError("store", "The server's store is full. Ask the host to make room.");
  return new PlainError("fault", "The server could not do that just now. Try again in a moment.");
}

const report: ErrorRequestHandler = (error, request, response, _next) => {
  // A browser reads no answer until its upload has been taken.
  request.resume();
  const { status, code, message } = plainly(error);
  if (response.headersSent) response.destroy();
  else response.status(status).json({ code, error: message } satisfies Problem);
};

export function createApp(context: Context, pageFolder: string): Express {
  const keepFor = (path: string): string =>
    path.includes("assets") ? "public, max-age=31536000, immutable" : "no-cache";
  return express()
    .set("trust proxy", context.gate.trusts)
    .use(exceptFor(INERT, policy))
    .get("/healthz", (_request, response) => void response.type("text").send("ok"))
    .get("/metrics", async (request, response) => {
      requireHost(context, request);
      response
        .set("cache-control", "no-store")
        .type("text/plain; version=0.0.4")
        .send(await metrics());
    })
    .use("/api", (_request, response, next) => {
      response.set("cache-control", "no-store");
      next();
    })
    .use("/api", seatRoutes(context), mapRoutes(context), pictureRoutes(context), transferRoutes(context))
    .use("/api", adventureRoutes(context))
    .use("/api/tables", hostRoutes(context))
    .get(["/", "/table"], (_request, response) => {
      response.sendFile(join(pageFolder, "index.html"), {
        dotfiles: "allow",
        headers: { "cache-control": "no-cache" },
      });
    })
    .use(
      precompressed(pageFolder, {
        index: false,
        enableBrotli: true,
        orderPreference: ["br"],
        serveStatic: { setHeaders: (response, path) => response.setHeader("cache-control", keepFor(path)) },
      }),
    )
    .use(() => {
      throw new PlainError("missing", "There is nothing at this address.");
    })
    .use(report);
}
