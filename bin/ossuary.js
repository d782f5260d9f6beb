#!/usr/bin/env node
import "./check-node.js";
import { existsSync } from "node:fs";

// Only a checkout has this script. An installed package comes built.
const prepare = new URL("prepare.js", import.meta.url);
if (existsSync(prepare)) await import(prepare.href);
await import("../dist/server/cli/main.js");
