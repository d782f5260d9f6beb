import { expect, test } from "vitest";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { Random } from "../../../shared/map/generator/random.ts";
import { addCombatant } from "../../../shared/rules/combat/encounter.ts";
import { addScene } from "../../../shared/rules/scenes/scenes.ts";
import { at, hall, sketch } from "../../support/lairs.ts";
import { Arena } from "./arena.ts";

/** A, B and C on initiatives 10, 7 and 4. */
function abc() {
  const table = new Arena();
  const [a, b, c] = ["A", "B", "C"].map((name) => table.npc("feral", { name }));
  table.dice(5, 5, 3, 4, 2, 2).gm({ type: "startFight", scene: table.scene });
  return { table, a: a!, b: b!, c: c! };
}

/** Who acts now and in each of the next turns. */
const turns = (table: Arena, count: number) =>
  Array.from({ length: count }, (_, index) => (index ? table.next() : table).acting);

test("C1 highest first, Influence adds 2, a Necromancer wins a tie, and no modifier applies", () => {
  const table = new Arena();
  const [isaut, odo] = [table.hero("Isaut"), table.hero("Odo")];
  table.npc();
  table
    .gm({ type: "setModifier", creature: odo.id, value: 9 })
    .dice(4, 4)
    .gm({ type: "startFight", scene: table.scene });
  expect(table.refusal(isaut.seat, { type: "useAction", creature: isaut.id, size: "minor" })).toMatch(
    /still being rolled/,
  );
  table.dice(1, 1).send(odo.seat, { type: "rollInitiative", creature: odo.id });
  expect(table.refusal(odo.seat, { type: "rollInitiative", creature: odo.id })).toMatch(/already has a place/);
  table.dice(3, 3).send(isaut.seat, { type: "rollInitiative", creature: isaut.id, facet: "past" });
  expect(table.order()).toEqual(["Isaut", "Feral 1", "Odo"]);
  expect([table.acting, table.influence(isaut.id), table.modifiers(odo.id)]).toEqual(["Isaut", 4, [9]]);
});

test("C1 the GM rolls for those who have not, or sets the order with no dice", () => {
  const table = new Arena();
  const [isaut, feral] = [table.hero("Isaut").id, table.npc()];
  table.dice(2, 2).gm({ type: "startFight", scene: table.scene }).dice(6, 6).next();
  expect([table.acting, table.turn.round]).toEqual(["Isaut", 1]);
  expect(table.gm({ type: "endFight", scene: table.scene }).fight(feral, isaut).order()).toEqual(["Feral 1", "Isaut"]);
});

test("C1 no reordering gives a second turn or takes one away", () => {
  const { table } = abc();
  const [a, , c] = table.next().game.encounters[table.scene]!.slots;
  table
    .gm({ type: "moveSlot", scene: table.scene, slot: a!.id, to: 2 })
    .gm({ type: "moveSlot", scene: table.scene, slot: c!.id, to: 0 });
  expect(turns(table, 5)).toEqual(["B", "C", "C", "B", "A"]);
});

test("C2 a round is six seconds of game time", () => {
  const { table } = abc();
  const start = table.game.clock.the.seconds;
  expect([table.next(6).turn.round, table.game.clock.the.seconds - start]).toEqual([3, 12]);
});

test("C2 one Major and one Minor Action, on one's own turn, unless the GM waives it", () => {
  const { table, a, b } = abc();
  const use = (creature: typeof a, size: "major" | "minor") => table.refusal(GM, { type: "useAction", creature, size });
  expect([use(a, "minor"), use(a, "major"), use(a, "major"), use(a, "minor"), use(b, "minor")]).toEqual([
    null,
    null,
    "A has no Major Action left this turn.",
    "A has no Minor Action left this turn.",
    "It is not B's turn.",
  ]);
  table.gm({ type: "waiveLimits", scene: table.scene, waived: true });
  expect([use(a, "major"), use(b, "major")]).toEqual([null, null]);
  expect([table.next().turn.waived, use(b, "major")]).toEqual([false, null]);
});

test("removing someone else leaves the turn alone, and removing the last actor starts the next round", () => {
  const { table, a, c } = abc();
  expect(table.next().gm({ type: "removeCreatures", creatures: [a] }).acting).toBe("B");
  table.next().gm({ type: "removeCreatures", creatures: [c] });
  expect([table.acting, table.turn.round]).toEqual(["B", 2]);
});

test("joining above and below the actor restarts nothing, and nobody acts twice or is skipped", () => {
  const { table, b } = abc();
  const { key } = table.next().gm({ type: "useAction", creature: b, size: "major" }).turn;
  table.dice(4, 5, 2, 3).gm({ type: "placeCreatures", kind: "feral", scene: table.scene, count: 2 });
  expect([table.turn.key, table.game.combatants[b]!.major]).toEqual([key, 0]);
  expect(turns(table, 8)).toEqual(["B", "Feral 2", "C", "A", "Feral 1", "B", "Feral 2", "C"]);
});

test("undoing the end of a turn while a countdown runs restores the state exactly", () => {
  const table = new Arena();
  const [isaut, feral] = [table.hero("Isaut", { endurance: 1 }).id, table.npc()];
  table.fight(feral, isaut).strike(feral, isaut, [4, 4, 5, 1]).next(9);
  const before = table.game;
  expect(table.next().of(isaut).state).toBe("dead");
  expect(table.undo().game).toEqual(before);
});

test("three Ghouls of one name that tie have one order for everybody, however the records are stored", () => {
  const table = new Arena();
  const seat = table.player("Ann");
  const ids = [1, 2, 3].map(() => table.npc("feral", { name: "Ghoul" }));
  table.dice(3, 4, 3, 4, 3, 4).gm({ type: "startFight", scene: table.scene, creatures: ids });
  const stored = JSON.parse(JSON.stringify(table.game));
  table.game = { ...stored, creatures: Object.fromEntries(Object.entries(stored.creatures).reverse()) };
  for (const viewer of [GM, seat, SPECTATOR]) {
    expect(table.view(viewer).encounters[table.scene]!.slots.flatMap(({ members }) => members)).toEqual(ids);
  }
});

test("five players' initiative rolls are all kept", () => {
  const table = new Arena();
  const heroes = [..."ABCDE"].map((name) => table.hero(name));
  table.gm({ type: "startFight", scene: table.scene });
  for (const [index, { id, seat }] of heroes.entries())
    table.dice(1, index + 1).send(seat, { type: "rollInitiative", creature: id });
  expect(table.order()).toEqual([..."EDCBA"]);
});

test("advancing with the first down, with all down and with nobody", () => {
  const { table, a, b, c } = abc();
  table
    .next(2)
    .gm({ type: "editCreatures", creatures: [a], fields: { state: "unconscious" } })
    .next();
  expect([table.acting, table.turn.round]).toEqual(["B", 2]);
  table.gm({ type: "editCreatures", creatures: [b, c], fields: { state: "dead" } });
  expect([table.turn.slot, table.turn.round, table.order()]).toEqual([null, 3, ["A"]]);
  table
    .next()
    .gm({ type: "leaveFight", creatures: [a] })
    .next();
  expect([table.turn.slot, table.turn.round, table.order()]).toEqual([null, 5, []]);
});

test("a hidden Ghoul in the initiative gives away no name, slot, place or path", () => {
  const table = new Arena(sketch(hall(10, 6)));
  const { id, seat } = table.hero("Isaut", at(1, 1));
  const lurker = table.npc("feral", { name: "Lurker", hidden: true, ...at(8, 4) });
  table.dice(6, 6, 2, 2).gm({ type: "startFight", scene: table.scene, initiative: "roll", creatures: [lurker, id] });
  const slot = table.turn.slot!;
  const before = table.known(seat);
  table
    .gm({ type: "walk", creature: lurker, to: at(4, 4) })
    .gm({ type: "moveCreatures", moves: [{ creature: lurker, to: at(2, 2) }] });
  expect(table.known(seat)).toBe(before);
  table.strike(lurker, id, [1, 1]).next();
  expect([table.order(seat), table.told("actionRoll", seat)]).toMatchObject([["Isaut"], [{ actor: { id: null } }]]);
  for (const viewer of [seat, SPECTATOR])
    for (const secret of ["Lurker", lurker, slot]) expect(table.known(viewer)).not.toContain(secret);
  expect(table.refusal(seat, { type: "attack", creature: id, target: lurker })).toBe("There is no such creature here.");
});

test("an End turn that is sent twice ends one turn, and only by whoever has it", () => {
  const table = new Arena();
  const [isaut, odo] = [table.hero("Isaut"), table.hero("Odo")];
  const end = { type: "endTurn", scene: table.scene, turn: table.fight(isaut.id, odo.id).turn.key } as const;
  expect(table.refusal(odo.seat, end)).toBe("It is not your turn.");
  expect([table.refusal(isaut.seat, end), table.refusal(GM, end), table.acting]).toEqual([
    null,
    "That turn is over.",
    "Odo",
  ]);
});

test("someone who is away is skipped, even in mid-turn", () => {
  const table = new Arena();
  const [isaut, odo] = [table.hero("Isaut"), table.hero("Odo")];
  table.fight(isaut.id, odo.id).arrange((play) => play.patch("seats", isaut.seat.seat, { away: true }));
  expect(turns(table, 2)).toEqual(["Odo", "Odo"]);
});

test("creatures of one kind share a turn, each with its own Actions, and can be parted", () => {
  const table = new Arena();
  const [one, two] = [table.npc(), table.npc()];
  table.npc("monarch");
  table.dice(5, 5, 2, 2).gm({ type: "startFight", scene: table.scene, grouped: true });
  table.gm({ type: "useAction", creature: one, size: "major" }).gm({ type: "useAction", creature: two, size: "major" });
  expect(turns(table, 2)).toEqual(["Feral 1,Feral 2", "The Monarch"]);
  table.gm({ type: "shareSlot", creatures: [one, two], shared: false });
  expect(turns(table.next(), 3)).toEqual(["Feral 1", "Feral 2", "The Monarch"]);
});

test("a servant added after the actor takes the next turn", () => {
  const { table, a } = abc();
  const servant = table.npc("servant");
  table.arrange((play) => addCombatant(play, servant, a));
  expect(turns(table, 3)).toEqual(["A", "Servant 1", "B"]);
});

test("a fight waits in its scene, loses those who leave and takes in a Necromancer who arrives", () => {
  const { table, c } = abc();
  const crypt = table.scene;
  const street = table.arrange((play) => addScene(play, "Street"));
  const { id, seat } = table.hero("Isaut", { scene: street });
  expect([table.view(seat).turns, table.view(seat).combatants]).toEqual([{}, {}]);
  table
    .gm({ type: "sendToScene", scene: street, creatures: [c] })
    .dice(4, 4)
    .gm({ type: "sendToScene", scene: crypt, creatures: [id] });
  expect([table.acting, ...table.order()]).toEqual(["A", "A", "Isaut", "B"]);
});

test("C1 creatures that join a fight together stand where they would have one by one, on the same dice", () => {
  const random = new Random("joining");
  for (let seed = 0; seed < 20; seed++) {
    const hidden = Array.from({ length: 12 }, () => random.chance(0.3));
    const [turnsTaken, follows] = [random.between(0, 5), random.chance(0.3)];
    const outcome = (isTogether: boolean) => {
      const table = new Arena(undefined, seed);
      const ids = hidden.map((it) => table.npc("feral", { hidden: it }));
      table.gm({ type: "startFight", scene: table.scene, creatures: ids.slice(0, 4) }).next(turnsTaken);
      const [joining, after] = [ids.slice(4), follows ? ids[1]! : null];
      const lists = isTogether ? [joining] : (after ? joining.toReversed() : joining).map((id) => [id]);
      for (const creatures of lists) table.gm({ type: "joinFight", creatures, after });
      const told = [GM, SPECTATOR].map((viewer) =>
        table.told("initiativesRolled", viewer).map(({ id, ...rest }) => rest),
      );
      return [table.order(), table.game.combatants, told];
    };
    expect(outcome(true)).toEqual(outcome(false));
  }
});
