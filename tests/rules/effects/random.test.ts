import { expect, test } from "vitest";
import { entry } from "../../../server/transfer/entries.ts";
import type { Game, Records } from "../../../shared/engine/game.ts";
import { GM } from "../../../shared/engine/viewer.ts";
import { COLLECTION_NAMES, type Intent, specOf } from "../../../shared/game.ts";
import { AREA_SHAPES } from "../../../shared/rules/effects/area.ts";
import { EFFECT_KINDS, ORDERS } from "../../../shared/rules/effects/effect.ts";
import { at, hall, sketch } from "../../support/lairs.ts";
import { Stage } from "./stage.ts";

const undoable = (game: Game) =>
  COLLECTION_NAMES.filter((name) => !specOf(name).outsideUndo).map((name) => [name, { ...(game as Records)[name] }]);

test.for([1, 2, 3, 4, 5, 6])(
  "E1 random effects never throw, leave sound records, and undo exactly (seed %i)",
  (seed) => {
    let state = seed;
    const below = (count: number) => {
      state = (state * 48271) % 2147483647;
      return state % count;
    };
    const pick = <T>(items: readonly T[]) => items[below(items.length)]!;
    const door = { kind: "door", line: [4, 1, 4, 2], open: true, locked: false };
    const lights = [{ x: 1.5, y: 1.5, radius: 4, color: "#ffaa00" }];
    const map = sketch(hall(9, 6), { walls: [[4, 0, 4, 6]], portals: [door], lights } as never);
    const table = new Stage(seed % 3 === 0 ? undefined : map, seed);
    const heroes = [0, 1].map((y) => table.hero(`Hero ${y}`, { ...at(1, y), maxEndurance: 200 }));
    for (const x of [2, 3, 5]) table.npc("monarch", at(x, 1));
    table
      .gm({ type: "addClock", name: "The Rite", threshold: 9, open: false })
      .gm({ type: "createScene", name: "Cellar" } as never);
    const idIn = (records: object) => pick([...Object.keys(records), "x_gone", null]);
    const flag = () => below(2) === 0;
    const effects = (kinds: readonly string[]): object[] =>
      Array.from({ length: 1 + below(4) }, () => {
        const { game } = table;
        const kind = pick(kinds);
        const prices = () => (kind === "roll" ? effects(kinds.filter((it) => it !== "roll")) : []);
        return {
          ...{ kind, on: pick(["targets", "targets", "source"]), amount: 1 + below(6), count: 1 + below(2) },
          ...{ pull: flag(), hide: flag(), lit: flag(), end: flag(), blow: flag(), privately: flag(), text: "Hark" },
          ...{
            condition: pick(["prone", "held", "burning", "gone"]),
            lasts: pick(["turns", "minutes", "scene", "word"]),
          },
          ...{ door: idIn(game.portals), light: idIn(game.lights), clock: idIn(game.gmClocks) },
          ...{ scene: below(4) === 0 ? idIn(game.scenes) : null, cell: at(below(12), below(8)) },
          ...{ deed: pick(["open", "shut", "lock", "unlock", "reveal"]), order: { kind: pick(ORDERS) } },
          ...{ failure: prices(), complication: prices() },
        };
      });

    let worked = 0;
    const attempt = (intent: object) => {
      const before = table.game;
      if (table.refusal(GM, intent as Intent) !== null) return expect(table.game).toBe(before);
      if (below(3) === 0) expect(undoable(table.undo().game)).toEqual(undoable(before));
    };
    for (let step = 0; step < 40; step++) {
      const { id } = pick(heroes);
      const area = { shape: pick(AREA_SHAPES), range: pick([0, 30, 60]) };
      const spell = Object.keys(table.game.spells)[0] ?? null;
      table.gm({
        type: "saveSpell",
        spell,
        name: "Whim",
        essence: 1,
        knowers: [id],
        area,
        effects: effects(EFFECT_KINDS),
      } as Intent);
      table.arrange((play) => {
        play.remove("arts", id);
        play.patch("sheets", id, { depravity: 0 });
      });
      const { scene } = table.of(id);
      if (scene && table.game.turns[scene]) table.refusal(GM, { type: "waiveLimits", scene, waived: true });
      const target = pick(Object.values(table.game.creatures)).id;
      const told = table.told("spellCast").length;
      attempt({
        type: "castSpell",
        creature: id,
        effect: "invented",
        spell: Object.keys(table.game.spells)[0],
        target,
      });
      for (const roll of Object.values(table.game.rolls)) {
        if (roll.faces.length === 0) attempt({ type: "throwCalledRoll", roll: roll.id });
        attempt({ type: "settleRoll", roll: roll.id });
      }
      for (const { id: scene, key } of Object.values(table.game.turns)) attempt({ type: "endTurn", scene, turn: key });
      worked += table.told("spellCast").length - told;
    }
    expect(worked).toBeGreaterThan(5);
    for (const name of ["creatures", "conditions", "combatants", "modifiers", "rolls", "prices", "portals"] as const)
      for (const record of Object.values(table.game[name])) expect(specOf(name).shape.parse(record)).toEqual(record);
    for (const told of table.entries()) expect(entry.parse(told)).toEqual(told);
  },
);
