import type { Problem } from "../shared/protocol/http.ts";

const STATUS: Record<Problem["code"], number> = {
  input: 400,
  link: 401,
  deleted: 401,
  host: 401,
  knocking: 403,
  closed: 403,
  missing: 404,
  name: 409,
  limit: 429,
  fault: 500,
  damaged: 500,
  store: 503,
};

/** A failure that is told to a person as it stands, in one sentence that says what to do. */
export class PlainError extends Error {
  readonly code: Problem["code"];
  readonly status: number;

  constructor(code: Problem["code"], message: string, status = STATUS[code]) {
    super(message);
    this.code = code;
    this.status = status;
  }
}
