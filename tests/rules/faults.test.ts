import { expect, test } from "vitest";
import * as z from "zod";
import { questionBefore } from "../../client/words/questions.ts";
import { describeFault } from "../../shared/engine/faults.ts";
import { GM } from "../../shared/engine/viewer.ts";
import { COMMANDS, type Intent } from "../../shared/game.ts";
import { BESTIARY } from "../../shared/rules/creatures/built-in.ts";
import { LocalTable } from "../support/local-table.ts";

const { id: _, ...entry } = BESTIARY.find(({ weapons }) => weapons.length > 0)!;
const saving = (fields: object) => ({ type: "saveBestiaryEntry", kind: null, entry: { ...entry, ...fields } });

test.each([
  [saving({ weapons: [{ ...entry.weapons[0], name: " " }] }), "The name of weapon 1 is empty."],
  [saving({ called: "" }), "“Each one is called” is empty."],
  [saving({ armor: "plate" }), "The armor must be one of none, light, heavy."],
  [saving({ unique: undefined }), "The unique is missing."],
  [{ type: "openPoll", question: "Who?", options: [..."abcdefg"] }, "The options can be no more than 6 in all."],
  [{ type: "say", text: "Psst", too: "s_gm" }, 'It has no field called "too".'],
])("a refused field is named in a person's words: %#", (intent, reason) => {
  expect(new LocalTable().refusal(GM, intent as Intent)).toBe(reason);
});

test("no field of any command is refused in the words of the library", () => {
  const reasons = Object.values(COMMANDS).flatMap(({ shape }) =>
    Object.entries(shape.shape).flatMap(([field, one]) =>
      [undefined, null, "", "?".repeat(9000), -1e9, 0.5, [], [{}], Array(999).fill("a"), {}].flatMap((value) => {
        const alone = z.object({ [field]: one });
        const { error } = alone.safeParse({ [field]: value });
        return error ? describeFault(error, alone) : [];
      }),
    ),
  );
  expect(reasons.length).toBeGreaterThan(2000);
  expect(
    reasons.filter((reason) => /expected|Invalid|Too (big|small)|[<>]=|\w\.\w+[.:]|undefined/.test(reason)),
  ).toEqual([]);
});

test("a change of the rules asks first only if it ends someone, and names them", () => {
  const table = new LocalTable("demo", 1);
  const odo = Object.values(table.game.profiles).find(({ name }) => name.includes("Odo"))!;
  const short = { type: "setRule", path: ["thresholds", "length"], value: "short" };
  expect(questionBefore(short, table.view(GM), GM)).toBeNull();
  table.gm({ type: "correctSheet", creature: odo.id, depravity: table.game.ruleset.the.thresholds.short.ghoul });
  expect(questionBefore(short, table.view(GM), GM)?.text).toContain(`${odo.name} goes below as a Ghoul`);
});
