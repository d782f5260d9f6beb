import { expect, test } from "vitest";
import { project } from "../../server/views/project.ts";
import { entriesFor } from "../../shared/engine/chronicle.ts";
import type { Game } from "../../shared/engine/game.ts";
import { GM, SPECTATOR } from "../../shared/engine/viewer.ts";
import type { Intent } from "../../shared/game.ts";
import { COMMANDS } from "../../shared/game.ts";
import { makeWeapon } from "../../shared/rules/creatures/weapons.ts";
import { putNecromancer } from "../../shared/rules/necromancer/make.ts";
import { playerOf } from "../../shared/rules/table/control.ts";
import { LocalTable } from "../support/local-table.ts";
import { Monkey } from "../support/monkey.ts";

const MARKER = "Zqhidden";
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 4) }, (_, index) => index + 1);

/** Random commands would soon empty or end the table, and the rest of the run would prove little. */
const RUINOUS = /^(remove(Seat|Scene)|lendCharacter|giveNecromancer|setPaused|loadRuleset|layMap)$/;
const TYPES = Object.entries(COMMANDS).flatMap(([type, { by }]) => (by === "server" || RUINOUS.test(type) ? [] : type));

/** A founded cult with two players, a captive, and a hidden Ghoul, captive and Necromancer among them. */
function haunted(seed: number) {
  const table = new LocalTable("blank", seed);
  const member = (name: string, hidden = false) =>
    table.arrange((play) =>
      putNecromancer(play, {
        creature: { name, hidden, weapons: [makeWeapon("Knife", "light")] },
        sheet: { knowledge: 30, relationships: [{ id: "", name: "An aunt", member: null }] },
      }),
    );
  const players = ["Ana", "Bea"].map((name) => table.player(name, member(name)));
  const captive = { kind: "victim", nature: "human", side: "bystanders", bound: true } as const;
  table.creature("A pilgrim", captive);
  const hidden = [
    table.creature(`${MARKER}0`, { hidden: true, endurance: 40, maxEndurance: 40 }),
    table.creature(`${MARKER}1`, { ...captive, hidden: true }),
    member(`${MARKER}2`, true),
  ];
  table.gm({ type: "describeCult", locus: "Paris", lair: "A crypt", start: { year: 1349, month: 3, day: 9 } });
  table.gm({ type: "foundCult" }).gm({ type: "setRule", path: ["will", "enabled"], value: true });
  return { table, players, hidden };
}

/** Most random commands are refused, so one type is tried until it is taken. Returns the one that was. */
function stumble(table: LocalTable, monkey: Monkey, senders: readonly (typeof GM)[]): Intent | null {
  const type = monkey.pick(TYPES);
  const { game } = table;
  const present = Object.values(game.creatures).filter(({ scene }) => scene !== null);
  const cast: Game = { ...game, creatures: Object.fromEntries(present.map((it) => [it.id, it])) };
  for (let tries = 0; tries < 12; tries++) {
    const intent = monkey.intent(cast, type);
    if (table.refusal(monkey.pick(senders), intent) === null) return intent;
  }
  return null;
}

test.each(SEEDS)("random play never shows a creature that has been hidden all along, seed %i", (seed) => {
  const monkey = new Monkey(seed);
  let accepted = 0;
  for (let round = 0; round < 4; round++) {
    const { table, players, hidden } = haunted(seed);
    const secrets = new Map(hidden.map((id, index) => [id, `${MARKER}${index}`]));
    for (let step = 0; step < 150; step++) {
      table.forget();
      const intent = stumble(table, monkey, [GM, GM, ...players]);
      if (!intent) continue;
      accepted++;
      const { game } = table;
      for (const [id, name] of secrets) {
        // A Ghoul or an astral self takes the name of its Necromancer, and can be revealed in their place.
        const bearers = Object.values(game.creatures).filter((it) => it.id === id || it.name.includes(name));
        if (bearers.some((it) => !it.hidden || playerOf(game, it.id))) secrets.delete(id);
      }
      for (const viewer of [...players, SPECTATOR]) {
        const known = JSON.stringify([table.view(viewer), entriesFor(table.news, viewer)]);
        const leak = [...secrets].flatMap(([id, name]) => [`${id}"`, name]).find((it) => known.includes(it));
        const at = leak ? known.indexOf(leak) : 0;
        expect(leak && known.slice(Math.max(0, at - 200), at + 40), JSON.stringify(intent)).toBeUndefined();
      }
    }
  }
  expect(accepted).toBeGreaterThan(150);
});

test.each(SEEDS)(
  "no view but that of the creatures goes by their hurts, so no other is redone for one, seed %i",
  (seed) => {
    const monkey = new Monkey(seed);
    const { table, players } = haunted(seed);
    for (let step = 0; step < 150; step++) {
      stumble(table, monkey, [GM, GM, ...players]);
      const hurt = Object.values(table.game.creatures).map((it) => [
        it.id,
        { ...it, endurance: step % 2, blocksUsed: step % 3 },
      ]);
      const viewer = monkey.pick([GM, SPECTATOR, ...players]);
      const [is, was] = [{ ...table.game, creatures: Object.fromEntries(hurt) }, table.game].map((game) => ({
        ...project(game, viewer, () => ""),
        creatures: null,
      }));
      expect(is).toEqual(was);
    }
  },
);

test.each(SEEDS)("a player who plays nobody can change no creature and no sheet, seed %i", (seed) => {
  const monkey = new Monkey(seed);
  const { table, players } = haunted(seed);
  const idler = table.player("Idler");
  const theirs = ["creatures", "profiles", "sheets", "arts", "wills", "combatants", "modifiers", "rolls"] as const;
  for (const type of TYPES.filter((it) => it !== "makeNecromancer" && it !== "takeReadyMade")) {
    stumble(table, monkey, [GM, ...players]);
    // A table with no GM lends the idler a spare Necromancer.
    table.gm({ type: "setRunsItself", on: false });
    for (const creature of table.game.seats[idler.seat!]!.borrows)
      table.gm({ type: "lendCharacter", creature, seat: null });
    const before = table.game;
    for (let tries = 0; tries < 6; tries++) table.refusal(idler, monkey.intent(before, type));
    for (const name of theirs) expect(table.game[name], `${type} changed ${name}`).toBe(before[name]);
  }
});
