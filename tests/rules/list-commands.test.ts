import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { listCommands } from "../../bin/lists.js";
import { COMMANDS } from "../../shared/engine/subjects.ts";
import { scratchFolder } from "../support/process.ts";

test("every command that the rules export is listed, however it is written", () => {
  const files = Object.values(import.meta.glob<object>("../../shared/rules/*/**/*.ts", { eager: true }));
  const commands = files.flatMap(Object.entries).filter(([, it]) => it?.shape && it.plan && it.apply);
  expect(Object.keys(COMMANDS).sort()).toEqual(commands.map(([name]) => name).sort());
});

test("two commands of one name stop the build", () => {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const subject of ["cult", "time"]) {
    mkdirSync(join(folder, subject));
    writeFileSync(join(folder, subject, "wail.ts"), "export const wail = command({});\r\n");
  }
  expect(() => listCommands(folder)).toThrow("Two commands are called wail: in cult/wail.ts and time/wail.ts.");
});
