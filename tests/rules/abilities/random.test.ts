import { expect, test } from "vitest";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { COLLECTION_NAMES, specOf } from "../../../shared/game.ts";
import { type AbilityInput, MOMENTS } from "../../../shared/rules/abilities/records.ts";
import { AREA_SHAPES } from "../../../shared/rules/effects/area.ts";
import { EFFECT_KINDS, type EffectInput, ORDERS } from "../../../shared/rules/effects/effect.ts";
import { at, hall, sketch } from "../../support/lairs.ts";
import { seeded } from "../../support/monkey.ts";
import { Arena } from "../combat/arena.ts";

test("E3 random abilities never hang, crash, half apply or show their notes", { timeout: 60_000 }, () => {
  const used = new Set<string>();
  for (let seed = 0; seed < 30; seed++) {
    const random = seeded(seed);
    const any = <T>(options: readonly T[]): T => options[Math.floor(random() * options.length)]!;
    const flag = () => random() < 0.3;
    const effect = () =>
      ({
        ...{ kind: any([...EFFECT_KINDS, "harm", "harm", "harm", "push", "push"]), on: flag() ? "source" : "targets" },
        ...{
          pull: flag(),
          hide: flag(),
          end: flag(),
          condition: any(["held", "burning", "prone"]),
          creature: "zealot",
        },
        ...{ order: { kind: any(ORDERS) }, failure: [{ kind: "harm" }] },
      }) as EffectInput;
    const ability = (moment = any(MOMENTS)): AbilityInput => ({
      ...{ name: moment, note: "unspeakable", moment, roll: flag(), windUp: moment !== "death" && flag() },
      area: { shape: any(AREA_SHAPES), range: any([0, 5, 30]), catches: any(["all", "foes", "allies"]) },
      effects: [effect(), effect(), effect()],
    });
    const table = new Arena(seed % 3 ? sketch(hall(12, 8)) : undefined, seed);
    const { scene } = table;
    const kinds = ["feral", "feral", "feral", "monarch", "constable", "hunter"];
    for (const [index, kind] of kinds.entries()) {
      table.npc(kind, at(index * 2, 1));
      table.gm({ type: "saveAbility", owner: kind, ability: ability() });
    }
    const { seat } = table.hero("Odo", { ...at(5, 6), maxEndurance: 40 });
    for (let turns = 0; turns < 14; turns++) {
      const intent = table.game.turns[scene]?.slot
        ? ({ type: "takeSuggestedTurn", scene, turn: table.turn.key } as const)
        : ({ type: "startFight", scene, initiative: "roll", grouped: true } as const);
      const reason = table.refusal(GM, intent);
      // A refusal from the half that applies a command would be a turn that the preview promised and could not play.
      if (reason) expect(reason, `seed ${seed}`).toMatch(/still waits|already going on|nobody/);
    }
    for (const name of COLLECTION_NAMES)
      for (const record of Object.values(table.game[name]))
        expect(specOf(name).shape.safeParse(record).error, `seed ${seed}: ${name}`).toBeUndefined();
    for (const viewer of [seat, SPECTATOR]) expect(table.known(viewer)).not.toContain("unspeakable");
    for (const it of table.entries()) if (it.kind === "abilityUsed") used.add(it.name);
  }
  expect([...used]).toEqual(expect.arrayContaining([...MOMENTS]));
});

test("E3 creatures that hurt each other back stop, each use whole", () => {
  const table = new Arena(undefined, 1);
  const ability: AbilityInput = {
    name: "Thorns",
    moment: "hurt",
    area: { shape: "burst", range: 0 },
    effects: [{ kind: "harm" }],
  };
  const hedge = Array.from({ length: 5 }, () => table.npc("zealot", { maxEndurance: 999 }));
  table
    .gm({ type: "saveAbility", owner: "zealot", ability })
    .gm({ type: "hurtCreatures", creatures: [hedge[0]!], damage: 1 });
  expect(table.told("chainCut")).toHaveLength(1);
  expect(table.told("harmed")).toHaveLength(1 + 4 * table.told("abilityUsed").length);
});
