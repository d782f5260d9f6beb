// Usage: tsx tests/fuzz/rules.ts <first seed> <tables> <commands at each>. Its last line is JSON.
import { isDeepStrictEqual } from "node:util";
import { changesBetween } from "../../shared/engine/changes.ts";
import { describeFault } from "../../shared/engine/faults.ts";
import { GM, SPECTATOR } from "../../shared/engine/viewer.ts";
import { COMMANDS, type Intent, nextCue, specOf } from "../../shared/game.ts";
import { LocalTable } from "../support/local-table.ts";
import { Monkey } from "../support/monkey.ts";
import { mangled } from "./mangle.ts";

const [first = 1, tables = 4, commands = 2000] = process.argv.slice(2).map(Number);
const faults = new Map<string, string>();
const carriedOut = new Set<string>();
let accepted = 0;

function intentFor(table: LocalTable, monkey: Monkey) {
  const chance = monkey.random();
  if (chance < 0.06) return { type: "loadRuleset", rules: mangled(table.game.ruleset.the, monkey) } as Intent;
  const cue = chance < 0.2 && nextCue(table.game);
  if (cue) return cue.intent as Intent;
  const { type, ...args } = monkey.intent(table.game);
  return { ...((chance > 0.85 ? mangled(args, monkey) : args) as object), type } as Intent;
}

for (let seed = first; seed < first + tables; seed++) {
  const [table, monkey] = [new LocalTable("demo", seed), new Monkey(seed)];
  const necromancers = Object.values(table.game.creatures).filter(({ kind }) => kind === "necromancer");
  const players = necromancers.slice(0, 2).map(({ id, name }) => table.player(name, id));
  for (let count = 0; count < commands; count++) {
    const before = table.game;
    const sender = monkey.pick([GM, GM, GM, ...players.filter(({ seat }) => before.seats[seat])]);
    const intent = intentFor(table, monkey);
    const fault = (what: string) =>
      faults.set(`${intent.type}: ${what}`, `seed ${seed}, command ${count}: ${JSON.stringify(intent).slice(0, 300)}`);
    try {
      // The game is frozen, so a command that half applies itself throws.
      if (table.refusal(sender, intent) !== null) continue;
      accepted++;
      carriedOut.add(intent.type);
      for (const viewer of [SPECTATOR, ...players]) table.view(viewer);
      for (const { collection, after } of changesBetween(before, table.game)) {
        if (!after) continue;
        const parsed = specOf(collection).shape.safeParse(after);
        if (!parsed.success) fault(`leaves ${collection} invalid (${describeFault(parsed.error)})`);
        else if (!isDeepStrictEqual(JSON.parse(JSON.stringify(parsed.data)), JSON.parse(JSON.stringify(after)))) {
          fault(`leaves ${collection} other than its shape would`);
        }
      }
    } catch (error) {
      fault(
        `throws ${String((error as Error).stack)
          .split("\n")
          .slice(0, 2)
          .join(" ")}`,
      );
      table.game = before;
    }
  }
}

if ("polluted" in {}) faults.set("Object.prototype was changed", "");
const kinds = `${carriedOut.size} of ${Object.keys(COMMANDS).length}`;
console.log(JSON.stringify({ accepted, kinds, faults: [...faults].map((fault) => fault.join(" at ")) }));
