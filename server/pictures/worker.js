// A worker thread does not inherit the loader that reads TypeScript. In a build, worker.ts takes this file's place.
import { tsImport } from "tsx/esm/api";

await tsImport("./worker.ts", import.meta.url);
