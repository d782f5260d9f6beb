import type { Problem } from "../../shared/protocol/http.ts";

/** The server said no. `message` is a sentence for the person who asked. */
export class Declined extends Error {
  readonly code: Problem["code"];

  constructor({ code, error }: Problem) {
    super(error);
    this.code = code;
  }
}

/** Ossuary's own 413 names its limit, so one that is not in JSON came from a proxy. */
export const TOO_LARGE_FOR_PROXY: Problem = {
  code: "limit",
  error: "The file is too large for the proxy in front of the server. Ask the host to raise the proxy's limit.",
};

export interface Call {
  readonly method?: string;
  readonly json?: unknown;
  readonly body?: BodyInit;
  readonly signal?: AbortSignal;
}

/** Calls the HTTP API with a link's token or the host key. Rejects with `Declined` when the server says why not. */
export async function callApi(url: string, secret: string, { json, ...call }: Call = {}): Promise<Response> {
  // A header holds bytes, and a host key may be in any alphabet.
  const bytes = String.fromCharCode(...new TextEncoder().encode(secret));
  const headers = { authorization: `Bearer ${bytes}`, ...(json ? { "content-type": "application/json" } : {}) };
  const response = await fetch(url, { body: JSON.stringify(json), ...call, headers });
  if (response.ok) return response;
  const problem = response.json() as Promise<Problem>;
  throw new Declined(await (response.status === 413 ? problem.catch(() => TOO_LARGE_FOR_PROXY) : problem));
}

/** Turns the players' link and a name into a seat, and resolves with that seat's own token. */
export async function takeSeat(origin: string, invite: string, name: string): Promise<string> {
  const response = await callApi(`${origin}/api/seats`, invite, { method: "POST", json: { name } });
  return ((await response.json()) as { token: string }).token;
}

/** A sentence for any failure of `callApi`. */
export const reasonFor = (error: unknown): string =>
  error instanceof Declined ? error.message : "The server cannot be reached. Check that it is running, and try again.";
