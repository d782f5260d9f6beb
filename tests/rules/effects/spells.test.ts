import { expect, test } from "vitest";
import { GM } from "../../../shared/engine/viewer.ts";
import { at, hall, sketch } from "../../support/lairs.ts";
import { coven, DISASTER } from "../magick/coven.ts";
import { Stage } from "./stage.ts";

const BLAST = {
  area: { shape: "burst", feet: 5, range: 30 },
  effects: [{ kind: "harm", amount: 2 }],
} as const satisfies object;
const blast = () => ({ area: BLAST.area, effects: [...BLAST.effects] });

function crypt() {
  const table = new Stage(sketch(hall(14, 3)));
  const [isaut, other] = [table.hero("Isaut", at(0, 1)), table.hero("Odo", at(0, 0))];
  table.gm({ type: "correctSheet", creature: isaut.id, influence: 0 });
  const ferals = [4, 6, 8].map((x) => table.npc("feral", at(x, 1)));
  const spell = () => Object.keys(table.game.spells)[0]!;
  const cast = (more: object) => ({ type: "castSpell", creature: isaut.id, effect: "invented", ...more }) as const;
  return { table, ...isaut, other, spell, cast, ferals, healths: () => ferals.map((it) => table.of(it).endurance) };
}

test("E9 a spell that is priced with effects stays in its caster's book, and in nobody else's", () => {
  const { table, id, seat, other, spell, cast, ferals, healths } = crypt();
  table.send(seat, { type: "proposeSpell", creature: id, name: "Grave Fire", target: ferals[0] });
  const petition = Object.keys(table.game.petitions)[0]!;
  table.gm({ type: "priceSpell", petition, essence: 3, ...blast() });
  expect(table.known(other.seat)).not.toContain("Grave Fire");
  table.dice(4, 4).send(seat, cast({ petition }));
  expect([healths(), table.game.petitions]).toEqual([[3, 5, 5], {}]);
  table.dice(4, 4).send(seat, cast({ spell: spell(), at: at(5, 1) }));
  expect(healths()).toEqual([1, 3, 5]);
  expect(table.game.arts[id]!.holds.map(({ essence }) => essence)).toEqual([3, 3]);
  expect(table.refusal(seat, cast({ spell: spell(), at: at(8, 1) }))).toBe(
    "Grave Fire reaches 30 feet, in a clear line.",
  );
  expect(table.refusal(other.seat, cast({ spell: spell(), creature: other.id }))).toBe("Odo knows no such spell.");
});

test("E9 a Grimoire teaches its spell, and a secret condition in it works unseen", () => {
  const { table, id, seat, spell, cast, ferals } = crypt();
  table.gm({ type: "saveCondition", terms: { name: "Hexed", icon: "gi:snake", secret: true } });
  const condition = Object.keys(table.game.conditionKinds)[0]!;
  const effects = [{ kind: "condition", condition, lasts: "word" }] as const;
  table.gm({
    type: "saveSpell",
    name: "Hex",
    essence: 1,
    area: { range: 60 },
    effects: [...effects],
    grimoire: "The Black Pullet",
  });
  table.send(seat, { type: "readGrimoire", creature: id, title: "the black pullet" });
  expect(table.view(seat).spells).toEqual({});
  table.gm({ type: "judgeClaim", creature: id, claim: "grimoire", granted: true });
  expect(table.told("spellLearnt", seat)).toHaveLength(1);
  table.dice(4, 4).send(seat, cast({ spell: spell(), target: ferals[0] }));
  expect(table.borne(ferals[0]!)).toEqual(["Hexed"]);
  expect(table.known(seat)).not.toMatch(new RegExp(`Hexed|${condition}`));
});

test("E9 a spell that is removed while its roll waits comes to nothing, and costs nothing", () => {
  const { table, id, seat, spell, cast, healths } = crypt();
  table.gm({ type: "saveSpell", name: "Grave Fire", essence: 3, knowers: [id], ...blast() });
  table.dice(2, 2).send(seat, cast({ spell: spell(), at: at(5, 1) }));
  table
    .gm({ type: "removeSpell", spell: spell() })
    .send(seat, { type: "settleRoll", roll: table.roll, option: "depraved" });
  expect([healths(), table.game.arts[id], table.told("spellFailed", GM).length]).toEqual([[5, 5, 5], undefined, 1]);
});

test("M5 E1 a Disaster may have effects beside its own", () => {
  const { table, ana, feral, cast, waiting, choose, at: creature } = coven();
  const effects = [{ kind: "condition", condition: "burning" }];
  table.gm({ type: "setRule", path: ["magick", "spellDisasters", 0, "effects"], value: effects });
  cast({ effect: "wither", target: feral }, [...DISASTER, 3]);
  choose(waiting().options.disaster!.find(({ name }) => name === "Backlash")!.id);
  expect([creature(ana.id).endurance, Object.values(table.game.conditions)]).toMatchObject([8, [{ name: "Burning" }]]);
});
