import fc from "fast-check";
import { expect, test } from "vitest";
import { sentOf } from "../../server/views/one-map.ts";
import { Projector, project } from "../../server/views/project.ts";
import { worldNow } from "../../server/world.ts";
import { applyChanges, changesBetween } from "../../shared/engine/changes.ts";
import { ofScene } from "../../shared/engine/collection.ts";
import type { Game } from "../../shared/engine/game.ts";
import { isJoined, joinParts, MOST_KEPT_WHOLE, partsBy } from "../../shared/engine/per-scene.ts";
import type { CreatureId } from "../../shared/engine/values.ts";
import { GM, SPECTATOR, type Viewer } from "../../shared/engine/viewer.ts";
import { type Intent, run } from "../../shared/game.ts";
import { creaturesAtLarge, creaturesIn, everyCreature } from "../../shared/rules/creatures/condition.ts";
import { type Creature, homeOfCreature } from "../../shared/rules/creatures/records.ts";
import { campaignOf } from "../support/campaign-size.ts";

const { game: made, scenes, seats, walker, step } = campaignOf({ scenes: 6, necromancers: 25, packs: true });
const idsOf = (creatures: readonly Creature[]) => creatures.map(({ id }) => id).sort();
const packIn = (index: number) => creaturesIn(made, scenes[index]!).filter((it) => homeOfCreature(it) !== null);

function after(game: Game, intent: Intent, sender: Viewer = GM): Game {
  const view = project(game, sender, () => "");
  const outcome = run(game, view, sender, intent, worldNow(0));
  if (!outcome.ok) throw new Error(outcome.reason);
  return outcome.value.game;
}

test("creatures read and differ as a plain collection does, on either side of the size at which they are parted", () => {
  const all = everyCreature(made).toSorted((a, b) => a.name.localeCompare(b.name));
  const write = fc.record({
    index: fc.integer({ min: MOST_KEPT_WHOLE - 4, max: MOST_KEPT_WHOLE + 3 }),
    fields: fc.option(fc.record({ scene: fc.constantFrom(null, ...scenes), bound: fc.boolean() }), { freq: 3 }),
  });
  const start = all.slice(0, MOST_KEPT_WHOLE);
  const forms = new Set<boolean>();
  const property = fc.property(fc.array(fc.array(write, { maxLength: 4 }), { maxLength: 8 }), (batches) => {
    const model = new Map(start.map((it) => [it.id, it]));
    let game: Game = { ...made, creatures: Object.fromEntries(model) };
    for (const batch of batches) {
      const [before, was] = [game, new Map(model)];
      const changes = batch.map(({ index, fields }) => {
        const creature = all[index]!;
        return { collection: "creatures" as const, key: creature.id, after: fields && { ...creature, ...fields } };
      });
      for (const { key, after } of changes) after ? model.set(key, after) : model.delete(key);
      game = applyChanges(game, changes);
      forms.add(isJoined(game.creatures));
      const keys = [...new Set(changes.map(({ key }) => key))];
      const differing = changesBetween(before, game).map(({ key }) => key);
      expect(differing.sort()).toEqual(keys.filter((key) => was.get(key) !== model.get(key)).sort());
      for (const key of keys) {
        expect([game.creatures[key], key in game.creatures]).toEqual([model.get(key), model.has(key)]);
        expect(before.creatures[key]).toBe(was.get(key));
      }
      const list = [...model.values()];
      expect(everyCreature(game)).toHaveLength(model.size);
      expect(idsOf(creaturesAtLarge(game).filter((it) => it.bound))).toEqual(idsOf(list.filter((it) => it.bound)));
      for (const scene of [null, ...scenes]) {
        const present = idsOf(list.filter((it) => it.scene === scene));
        expect(idsOf(creaturesIn(game, scene))).toEqual(present);
        if (scene) expect(idsOf(ofScene(game.creatures, scene))).toEqual(present);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(forms.size).toBe(2);
});

test("once a table is warm, a step and all that is sent of it list no other scene's pack", () => {
  let listings = 0;
  const counting: ProxyHandler<Record<string, Creature>> = {
    ownKeys(part) {
      listings++;
      return Reflect.ownKeys(part);
    },
  };
  const parts = new Map(partsBy(made.creatures, homeOfCreature));
  for (const scene of scenes.slice(1)) parts.set(scene, new Proxy(parts.get(scene)!, counting));
  let game: Game = { ...made, creatures: joinParts(parts, homeOfCreature) };
  const projectors = [walker, GM, SPECTATOR].map((viewer) => new Projector(viewer, () => ""));
  for (let count = 0; count < 6; count++) {
    if (count === 2) listings = 0;
    const before = game;
    game = after(game, step(count), walker);
    expect(changesBetween(before, game).map(({ collection }) => collection)).toContain("creatures");
    for (const projector of projectors) sentOf(projector.project(game), scenes[0]!);
  }
  expect(listings).toBe(0);
  Object.keys(game.creatures);
  expect(listings).toBe(5);
});

test("the GM is sent one scene's pack, and of the others those who are named, bound, lent or fighting", () => {
  const [named, bound, fighter, foe] = [packIn(1)[0]!, packIn(2)[0]!, packIn(3)[0]!, packIn(3)[1]!];
  const played = packIn(4)[0]!;
  let game = after(made, { type: "editCreatures", creatures: [named.id], fields: { name: "Old Tom" } });
  game = after(game, { type: "editCreatures", creatures: [bound.id], fields: { bound: true } });
  game = after(game, { type: "editCreatures", creatures: [foe.id], fields: { side: "outsiders" } });
  game = after(game, { type: "startFight", scene: scenes[3]!, creatures: [fighter.id, foe.id] });
  const seat = game.seats[seats[0]!]!;
  game = applyChanges(game, [{ collection: "seats", key: seat.id, after: { ...seat, borrows: [played.id] } }]);
  const sent = sentOf(
    project(game, GM, () => ""),
    scenes[5]!,
  );
  const expected = [...creaturesAtLarge(made), ...packIn(5), named, bound, fighter, foe, played];
  expect(idsOf(everyCreature(sent))).toEqual(idsOf(expected));

  const plain = { ...game, creatures: { ...game.creatures } as Record<CreatureId, Creature> };
  for (const viewer of [{ role: "player", seat: seat.id } as const, walker, SPECTATOR])
    expect(project(game, viewer, () => "")).toEqual(project(plain, viewer, () => ""));
});
