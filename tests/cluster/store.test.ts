import { afterAll } from "vitest";
import { storeSuite } from "../support/store-suite.ts";
import { startPostgres } from "./services.ts";

const postgres = await startPostgres();
afterAll(() => postgres.stop());

storeSuite(() => ({ kind: "postgres", url: postgres.url }));
