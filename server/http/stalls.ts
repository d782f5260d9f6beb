import { createServer, type RequestListener, type Server } from "node:http";

const STALL_MS = 30_000;
const HEADERS_MS = 60_000;

/** A transfer may take as long as it likes while its bytes move, either way. One that stalls is cut off. */
export function createPatientServer(listener: RequestListener): Server {
  // Node would end any request at five minutes, and with that switched off would wait for headers for ever.
  return createServer({ requestTimeout: 0, headersTimeout: HEADERS_MS }, (request, response) => {
    response.setTimeout(STALL_MS, () => {
      const isSenderSilent = !request.complete && request.readableLength === 0;
      if (isSenderSilent || response.writableLength > 0) response.destroy();
      // The silence is the server's own, as when an import waits for its turn.
      else response.setTimeout(STALL_MS);
    });
    listener(request, response);
  });
}
