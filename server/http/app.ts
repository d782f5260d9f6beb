import { join } from "node:path";
import express, { type ErrorRequestHandler, type Express } from "express";
import precompressed from "express-static-gzip";
import helmet from "helmet";
import type { Problem } from "../../shared/protocol/contract.ts";
import { log } from "../log.ts";
import { pictureRoutes } from "../pictures/routes.ts";
import { PlainError } from "../problem.ts";
import type { Context } from "./access.ts";
import { hostRoutes } from "./host.ts";
import { seatRoutes } from "./seats.ts";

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

function plainly(error: unknown): PlainError {
  if (error instanceof PlainError) return error;
  const { status = 500, type, limit } = error as { status?: number; type?: string; limit?: number };
  if (type === "entity.too.large") return new PlainError("limit", `That is over the limit of ${limit} bytes.`, 413);
  if (type === "entity.parse.failed") return new PlainError("input", "The request's body is not valid JSON.");
  if (status < 500) return new PlainError("input", "That request was not understood.", status);
  log.error({ err: error }, "a request failed");
  return new PlainError("fault", "The server could not do that just now. Try again in a moment.");
}

const report: ErrorRequestHandler = (error, _request, response, _next) => {
  const { status, code, message } = plainly(error);
  if (response.headersSent) response.destroy();
  else response.status(status).json({ code, error: message } satisfies Problem);
};

export function createApp(context: Context, pageFolder: string): Express {
  const keepFor = (path: string): string =>
    path.includes("assets") ? "public, max-age=31536000, immutable" : "no-cache";
  return express()
    .use(policy)
    .get("/healthz", (_request, response) => void response.type("text").send("ok"))
    .use("/api", (_request, response, next) => {
      response.set("cache-control", "no-store");
      next();
    })
    .use("/api", seatRoutes(context), pictureRoutes(context))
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
        serveStatic: { setHeaders: (response, path) => response.setHeader("cache-control", keepFor(path)) },
      }),
    )
    .use(() => {
      throw new PlainError("missing", "There is nothing at this address.");
    })
    .use(report);
}
