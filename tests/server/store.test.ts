import { rmSync } from "node:fs";
import { afterAll } from "vitest";
import { scratchFolder } from "../support/process.ts";
import { storeSuite } from "../support/store-suite.ts";

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

storeSuite(() => ({ kind: "sqlite", folder }));
