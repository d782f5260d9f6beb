import { type Adventure, head, unplayedIn } from "../../shared/adventures/adventure.ts";
import { checkFit } from "../../shared/adventures/fit.ts";
import { withFreshIds } from "../../shared/adventures/lay.ts";
import { newTable } from "../../shared/content/templates.ts";
import type { Plural } from "../../shared/engine/game.ts";
import { attempt } from "../../shared/engine/refusal.ts";
import { upgradesAfter } from "../../shared/engine/upgrade.ts";
import { upgradedRecord } from "../../shared/engine/upgrader.ts";
import { GM, SPECTATOR } from "../../shared/engine/viewer.ts";
import { CATALOGUE, nextCue, perform, specOf } from "../../shared/game.ts";
import { MEGABYTE } from "../../shared/map/uvtt/limits.ts";
import { MAX_ADVENTURE_BYTES } from "../../shared/protocol/adventures.ts";
import { TRAVEL } from "../../shared/rules/adventures/travel.ts";
import type { Piece } from "../../shared/rules/adventures/way.ts";
import { project } from "../views/project.ts";
import { random, worldNow } from "../world.ts";
import {
  adventureLine,
  MAX_FILES,
  MAX_RECORD_BYTES,
  MAX_RECORDS,
  TOO_MANY_RECORDS,
  versionLine,
} from "./adventure-lines.ts";
import { checkFormat, flawed, read } from "./lines.ts";

/** Twice what the limits need, when files come in pieces of a quarter of a megabyte. */
const MAX_LINES = 2 * (MAX_RECORDS + MAX_FILES);

function upgraded(format: number, collection: string, record: object, where: string): [Plural, Piece][] {
  if (!Object.hasOwn(TRAVEL, collection) || !TRAVEL[collection])
    throw flawed(`${where}, an adventure holds no “${collection}”`);
  let all: ReturnType<typeof upgradedRecord>;
  try {
    all = upgradedRecord(upgradesAfter(CATALOGUE.UPGRADES, format), { collection, key: "", record });
  } catch {
    throw flawed(`${where} is not as format ${format} has it`);
  }
  return all
    .filter((it) => TRAVEL[it.collection])
    .map((it) => [it.collection as Plural, read(specOf(it.collection as Plural).shape, it.record, where) as Piece]);
}

/** Each scene is shown at a scratch table, so that a real one never meets what would break it. */
function tryOut(adventure: Adventure): void {
  const world = worldNow();
  try {
    const { game } = newTable("Scratch", adventure, world);
    for (const { id: scene } of Object.values(game.scenes)) {
      const shown = perform(game, GM, world, (play) => play.patch("spotlight", "the", { scene })).game;
      for (const viewer of [GM, SPECTATOR]) project(shown, viewer, () => "");
      nextCue(shown);
    }
  } catch {
    throw flawed("its records do not fit together");
  }
}

export interface Unpacked {
  /** In today's format, under fresh ids. Its pictures and sounds are still named as in the file. */
  readonly adventure: Adventure;
  readonly files: ReadonlyMap<string, Buffer>;
}

/** Checks all of an adventure but what is in its pictures and sounds. It is slow work, for a thread of its own. */
export async function readAdventure(lines: AsyncIterable<unknown>): Promise<Unpacked> {
  let about: Omit<Adventure, "records"> | undefined;
  const records: Partial<Record<Plural, Piece[]>> = {};
  const pieces = new Map<string, Buffer[]>();
  const used = { lines: 0, records: 0, recordBytes: 0, fileBytes: 0 };
  let isWhole = false;
  for await (const given of lines) {
    const where = `line ${++used.lines}`;
    if (isWhole) throw flawed(`${where} comes after the end`);
    if (used.lines > MAX_LINES) throw flawed(`it has more than ${MAX_LINES} lines`);
    if (!about) {
      checkFormat(read(versionLine, given, where).format);
      about = read(head, given, where);
      continue;
    }
    const line = read(adventureLine, given, where);
    if (line.line === "end") isWhole = true;
    else if (line.line === "file") {
      const bytes = Buffer.from(line.bytes, "base64");
      if (!pieces.has(line.name)) pieces.set(line.name, []);
      pieces.get(line.name)?.push(bytes);
      used.fileBytes += bytes.length;
      if (used.fileBytes > MAX_ADVENTURE_BYTES || pieces.size > MAX_FILES)
        throw flawed(
          `it has more than ${MAX_FILES} pictures and sounds, or more than ${MAX_ADVENTURE_BYTES / MEGABYTE} MB of them`,
        );
    } else {
      for (const [collection, piece] of upgraded(about.format, line.collection, line.record, where)) {
        records[collection] ??= [];
        records[collection].push(piece);
        used.recordBytes += JSON.stringify(piece).length;
      }
      if (++used.records > MAX_RECORDS || used.recordBytes > MAX_RECORD_BYTES) throw flawed(TOO_MANY_RECORDS);
    }
  }
  if (!about || !isWhole) throw flawed(about ? "it is cut short" : "it is empty");
  const adventure = withFreshIds(
    { ...about, records: unplayedIn(records as never) },
    (prefix) => `${prefix}_${random(10)}`,
  );
  const fit = attempt(() => checkFit(adventure));
  if (!fit.ok) throw flawed(fit.reason.replace(/\.$/, ""));
  tryOut(adventure);
  return { adventure, files: new Map([...pieces].map(([name, parts]) => [name, Buffer.concat(parts)])) };
}
