import * as z from "zod";
import type { Addressed } from "../../shared/engine/chronicle.ts";
import { FORMAT } from "../../shared/engine/upgrade.ts";
import { upgraderFrom } from "../store/upgrader.ts";
import { flawed } from "./lines.ts";

const fields = z.looseObject({});
const oldCommit = z.looseObject({
  line: z.literal("commit"),
  changes: z.array(z.object({ collection: z.string(), key: z.string(), after: fields.nullable() })),
  news: z.array(z.looseObject({ entry: fields })),
});

/** Brings the lines of one exported table forward, in order. They are checked afterwards, against today's shapes. */
export function lineUpgrader(format: number): (line: unknown, where: string) => unknown {
  if (format === FORMAT) return (line) => line;
  const upgrader = upgraderFrom(format);
  // A file holds no `before`, without which an upgrade could not take back the records that it added.
  const latest = new Map<string, object | null>();
  return (line, where) => {
    const commit = oldCommit.safeParse(line).data;
    if (!commit) return line;
    const changes = commit.changes.map((change) => {
      const place = `${change.collection} ${change.key}`;
      const before = latest.get(place) ?? null;
      latest.set(place, change.after);
      return { ...change, before };
    });
    try {
      const news = upgrader.news(commit.news as unknown as Addressed[]);
      return { ...commit, changes: upgrader.changes(changes), news };
    } catch {
      throw flawed(`${where} is not as format ${format} has it`);
    }
  };
}
