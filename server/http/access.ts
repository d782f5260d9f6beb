import { json, type Request } from "express";
import type * as z from "zod";
import { faultSentence } from "../../shared/engine/faults.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import type { Viewer } from "../../shared/engine/viewer.ts";
import type { Problem } from "../../shared/protocol/http.ts";
import { readToken } from "../../shared/protocol/links.ts";
import type { Address } from "../address.ts";
import type { Gate } from "../gate.ts";
import { PlainError } from "../problem.ts";
import { type Directory, unopened } from "../rooms/directory.ts";
import type { TableRow } from "../store/schema.ts";
import type { Store } from "../store/store.ts";
import { admission, type Claim, DEAD_LINK, IN_BIN, isSigned, sameSecret } from "../table/links.ts";

/** What every route is given. */
export interface Context {
  readonly store: Store;
  readonly directory: Directory;
  readonly hostKey: string;
  readonly address: Address;
  readonly gate: Gate;
  /** Changes with each build of the page. */
  readonly build: string;
}

/** Whatever its stated type, since `curl -d` calls JSON a form. */
export const smallJson = json({ limit: "2kb", type: () => true });

const bearerOf = (request: Request): string => /^Bearer\s+(.+)$/i.exec(request.get("authorization") ?? "")?.[1] ?? "";

export function fail({ code, error }: Problem): never {
  throw new PlainError(code, error);
}

export function parsed<Shape extends z.ZodType>(shape: Shape, value: unknown): z.infer<Shape> {
  const result = shape.safeParse(value);
  if (!result.success) throw new PlainError("input", faultSentence(result.error, shape));
  return result.data;
}

/** A key this long, like the one that the server makes, is never held up, so nobody can lock its host out. */
const UNGUESSABLE_LENGTH = 20;

export function requireHost({ hostKey, gate }: Context, request: Request): void {
  // Node reads a header as Latin-1, which is how a bare `fetch` writes one. Our page and curl write UTF-8.
  const readings = [bearerOf(request), Buffer.from(bearerOf(request), "latin1").toString()];
  const isRight = readings.some((given) => sameSecret(given.normalize(), hostKey.normalize()));
  if (!isRight || hostKey.length < UNGUESSABLE_LENGTH) gate.noteHostKey(request, isRight);
  if (isRight) return;
  throw new PlainError(
    "host",
    "That is not the host key: use OSSUARY_HOST_KEY, or the file host-key in the data folder.",
  );
}

/** Checks the signature of the link in `Authorization: Bearer`, but not whether it has been replaced. */
export async function signedLink(
  { store, gate }: Context,
  request: Request,
): Promise<{ table: TableRow; claim: Claim }> {
  const token = readToken(bearerOf(request));
  const table =
    token && (await store.findEvenInBin(token.table).catch((error) => Promise.reject(unopened(token.table, error))));
  // Everyone who sat at a table that has been erased may come here, and none of them is guessing.
  if (token && !table) fail(DEAD_LINK);
  if (!token || !table || !isSigned(table, token)) {
    gate.noteWrongLink(request);
    fail(DEAD_LINK);
  }
  if (table.deleted_at !== null) fail(IN_BIN);
  return { table, claim: { holder: token.holder, generation: token.generation } };
}

export interface Visit {
  readonly table: TableRow;
  readonly viewer: Viewer;
  /** The game as it is now, secrets and all. */
  readonly game: Game;
}

/** Lets in only a link that is good now, a spectator's too. It reads no map. */
export async function requireLink(context: Context, request: Request): Promise<Omit<Visit, "game">> {
  const { table, claim } = await signedLink(context, request);
  const viewer = admission((await context.store.latest(table, [])).game, claim);
  return "error" in viewer ? fail(viewer) : { table, viewer };
}

/** Lets in only a link that holds a seat of one of the given roles. With `scenes`, the game may lack other maps. */
export async function requireSeat(
  context: Context,
  request: Request,
  role: "gm" | "seated",
  scenes?: readonly SceneId[],
): Promise<Visit> {
  const { table, viewer } = await requireLink(context, request);
  if (viewer.role === "spectator") throw new PlainError("closed", "Spectators can only watch.");
  if (role === "gm" && viewer.role !== "gm") throw new PlainError("closed", "Only the GM can do that.");
  return { table, viewer, game: (await context.store.latest(table, scenes)).game };
}
