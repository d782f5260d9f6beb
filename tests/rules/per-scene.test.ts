import fc from "fast-check";
import { expect, test } from "vitest";
import { Projector } from "../../server/views/project.ts";
import { worldNow } from "../../server/world.ts";
import { applyChanges, changesBetween } from "../../shared/engine/changes.ts";
import { ofScene } from "../../shared/engine/collection.ts";
import type { Game } from "../../shared/engine/game.ts";
import { joinParts, PER_SCENE, type Placed, partsOf, scenePart } from "../../shared/engine/per-scene.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import { GM, SPECTATOR } from "../../shared/engine/viewer.ts";
import { NO_RECORDS, run } from "../../shared/game.ts";
import { campaignOf } from "../support/campaign-size.ts";

test("a per-scene collection reads and differs like a plain one, through puts, moves and removals", () => {
  const scenes = ["n_a", "n_b", "n_c"] as SceneId[];
  const write = fc.record({
    key: fc.constantFrom("m_1", "m_2", "m_3", "m_4"),
    scene: fc.constantFrom(...scenes, null),
  });
  const property = fc.property(fc.array(fc.array(write, { maxLength: 4 }), { maxLength: 8 }), (batches) => {
    let game: Game = NO_RECORDS;
    const model = new Map<string, Placed>();
    for (const batch of batches) {
      const [before, was] = [game, new Map(model)];
      const changes = batch.map(({ key, scene }) => ({ collection: "marks" as const, key, after: scene && { scene } }));
      for (const { key, after } of changes) after ? model.set(key, after) : model.delete(key);
      game = applyChanges(game, changes);
      const keys = [...new Set([...was.keys(), ...model.keys()])].filter((key) => was.get(key) !== model.get(key));
      expect(changesBetween(before, game).toSorted((a, b) => a.key.localeCompare(b.key))).toEqual(
        keys
          .sort()
          .map((key) => ({ collection: "marks", key, before: was.get(key) ?? null, after: model.get(key) ?? null })),
      );
      for (const { key } of batch)
        expect([game.marks[key], key in game.marks]).toEqual([model.get(key), model.has(key)]);
      for (const scene of scenes) {
        expect(new Set(ofScene(game.marks, scene))).toEqual(
          new Set([...model.values()].filter((it) => it.scene === scene)),
        );
        const isTouched = batch.some((it) => it.scene === scene || was.get(it.key)?.scene === scene);
        if (!isTouched) expect(scenePart(game.marks, scene)).toBe(scenePart(before.marks, scene));
      }
      expect(JSON.parse(JSON.stringify(game.marks))).toEqual(Object.fromEntries(model));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a step, with its changes and everyone's view of it, lists no record of another scene's map", () => {
  const { game: made, scenes, walker, step } = campaignOf({ scenes: 3, necromancers: 25 });
  let listings = 0;
  const counting: ProxyHandler<Record<string, Placed>> = {
    ownKeys(part) {
      listings++;
      return Reflect.ownKeys(part);
    },
  };
  const watched = [...PER_SCENE].map((name) => {
    const parts = new Map(partsOf(made[name as "marks"]) as Map<SceneId, Record<string, Placed>>);
    for (const [scene, part] of parts) if (scene !== scenes[0]) parts.set(scene, new Proxy(part, counting));
    return [name, joinParts(parts)];
  });
  let game: Game = { ...made, ...Object.fromEntries(watched) };
  const projectors = [walker, GM, SPECTATOR].map((viewer) => new Projector(viewer, () => ""));
  const changed = new Set<string>();
  for (let count = 0; count < 4; count++) {
    const [view] = projectors.map((projector) => projector.project(game));
    const outcome = run(game, view!, walker, step(count), worldNow(0));
    if (!outcome.ok) throw new Error(outcome.reason);
    for (const { collection } of changesBetween(game, outcome.value.game)) changed.add(collection);
    game = outcome.value.game;
  }
  expect([changed.has("sight"), listings]).toEqual([true, 0]);
  Object.keys(game.sight);
  expect(listings).toBe(2);
});
