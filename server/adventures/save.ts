import { type Adventure, adventureOf, type Cover } from "../../shared/adventures/adventure.ts";
import { recordsOf } from "../../shared/engine/collection.ts";
import type { Game } from "../../shared/engine/game.ts";
import { refuse } from "../../shared/engine/refusal.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import { CATALOGUE } from "../../shared/game.ts";
import { MEGABYTE } from "../../shared/map/uvtt/limits.ts";
import { MAX_ADVENTURE_BYTES } from "../../shared/protocol/adventures.ts";
import { gather, listsOf } from "../../shared/rules/adventures/gather.ts";
import { playedIn, unwound } from "../../shared/rules/adventures/prepared.ts";
import { bestiaryOf, isBuiltIn } from "../../shared/rules/creatures/bestiary.ts";
import { findScene, scenesInOrder } from "../../shared/rules/scenes/scenes.ts";
import { nextSlice } from "../pace.ts";
import { addressOf, keyOf } from "../picture-address.ts";
import { PART_BYTES, partName } from "../pictures/batch.ts";
import type { Blobs } from "../store/blobs.ts";
import {
  ADVENTURE_FILE,
  MAX_FILES,
  MAX_RECORD_BYTES,
  MAX_RECORDS,
  NO_TABLE,
  TOO_MANY_RECORDS,
  withFiles,
} from "../transfer/adventure-lines.ts";
import { base64Of } from "../transfer/lines.ts";

const RECORDS_AT_ONCE = 100;

/** Some scenes as they were prepared, whatever has been played in them since. */
export async function prepared(
  now: Game,
  chosen: readonly SceneId[],
  about: Cover & { first: SceneId },
): Promise<Adventure> {
  for (const scene of chosen) findScene(now, scene);
  if (!chosen.includes(about.first)) refuse("The first scene is not among those chosen.");
  let game = now;
  for (const scene of [null, ...scenesInOrder(now).map(({ id }) => id)]) {
    await nextSlice();
    game = unwound(CATALOGUE, game, playedIn(now, scene));
    // Records remember what they name, so the last gathering is short.
    if (scene && chosen.includes(scene)) gather(game, [scene]);
  }
  await nextSlice();
  const scenes = scenesInOrder(game).flatMap(({ id }) => (chosen.includes(id) ? id : []));
  const adventure = adventureOf(game, scenes, about);
  await nextSlice();
  return adventure;
}

/** An import never rewrites a table's built-in kinds, so the GM is told which changes of theirs stay behind. */
export function leftBehind(game: Game, { records }: Adventure): string[] {
  const changed = new Set([...Object.keys(game.bestiary), ...recordsOf(game.abilities).map(({ owner }) => owner)]);
  return bestiaryOf(game)
    .filter(({ id }) => isBuiltIn(id) && changed.has(id) && records.creatures?.some(({ kind }) => kind === id))
    .map(
      ({ name }) => `Your changes to the built-in ${name} stay here. Make it a kind of your own to take them along.`,
    );
}

/** Refuses what could not be imported, before the first line is sent. */
export async function linesOf(
  blobs: Blobs,
  table: string,
  { records, ...head }: Adventure,
): Promise<AsyncIterable<object>> {
  const tooLarge = (why: string): never => refuse(`The adventure is too large: ${why}. Choose fewer scenes.`);
  const sizes = await blobs.sizes(table);
  /** By a file's name at this table: its name in the adventure, and its blobs. */
  const files = new Map<string, { name: string; keys: string[] }>();
  const lines: object[] = [];
  let recordBytes = 0;
  for (const [collection, pieces] of listsOf(records)) {
    for (const piece of pieces) {
      if (lines.length % RECORDS_AT_ONCE === 0 || collection === "terrain") await nextSlice();
      const record = withFiles(collection, piece, (known, kind) => {
        const file = files.get(known) ?? { name: `file${files.size + 1}`, keys: [] };
        const keyAt = (part: number): string =>
          kind === "stored" ? partName(known, part) : part > 0 ? "" : keyOf(known.split("/").at(-1) as string);
        while (sizes.has(keyAt(file.keys.length))) file.keys.push(keyAt(file.keys.length));
        if (file.keys.length === 0)
          refuse("One of its pictures or sounds is no longer on this server. Upload it again.");
        files.set(known, file);
        return kind === "stored" ? file.name : addressOf(NO_TABLE, file.name);
      });
      lines.push({ line: "record", collection, record });
      recordBytes += JSON.stringify(record).length;
      if (lines.length > MAX_RECORDS || recordBytes > MAX_RECORD_BYTES) tooLarge(TOO_MANY_RECORDS);
    }
  }
  const fileBytes = [...files.values()]
    .flatMap(({ keys }) => keys)
    .reduce((sum, key) => sum + (sizes.get(key) ?? 0), 0);
  // Packed, base64 is a little larger than the bytes that it stands for.
  if (files.size > MAX_FILES || fileBytes * 1.02 + recordBytes > MAX_ADVENTURE_BYTES)
    tooLarge(`its pictures and sounds are over the limit of ${MAX_ADVENTURE_BYTES / MEGABYTE} MB`);

  return (async function* () {
    yield { file: ADVENTURE_FILE, ...head };
    for (const [index, line] of lines.entries()) {
      if (index % RECORDS_AT_ONCE === 0) await nextSlice();
      yield line;
    }
    for (const { name, keys } of files.values()) {
      for (const key of keys) {
        const bytes = (await blobs.get(table, key)) ?? refuse("A picture was removed meanwhile.");
        for (let at = 0; at < bytes.length; at += PART_BYTES) {
          await nextSlice();
          yield { line: "file", name, bytes: base64Of(bytes.subarray(at, at + PART_BYTES)) };
        }
      }
    }
    yield { line: "end" };
  })();
}
