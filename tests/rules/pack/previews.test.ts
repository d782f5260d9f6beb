import { expect, test } from "vitest";
import { movesInWords } from "../../../client/words/pack.ts";
import { GM } from "../../../shared/engine/viewer.ts";
import { preview } from "../../../shared/game.ts";
import type { Move } from "../../../shared/rules/pack/moves.ts";
import { at, hall, sketch } from "../../support/lairs.ts";
import { seeded } from "../../support/monkey.ts";
import { Arena } from "../combat/arena.ts";

const door = (x: number, y: number) => ({ kind: "door", line: [x, y, x, y + 1], open: false, locked: false });

const foretold = (moves: readonly Move[]) =>
  moves.flatMap(({ actor, steps, deed }) => [
    ...(steps.length > 0 ? [`${actor.id} walks ${JSON.stringify(steps)}`] : []),
    ...(deed.kind === "open" ? [`${actor.id} opens`] : []),
    ...(deed.kind === "attack" ? [`${actor.id} attacks ${deed.target.id}`] : []),
    ...(deed.kind === "ability" ? [`${actor.id} uses ${deed.ability.name}`] : []),
  ]);

/** What was done, up to and with the first blow that felled, moved or called someone. The next turn may start with more. */
function played(table: Arena) {
  const entries = table.entries().filter((it) => it.kind !== "abilityUsed" || it.stage !== "landed");
  const fall = entries.findIndex(
    (it) => (it.kind === "harmed" && it.fell) || it.kind === "pushed" || it.kind === "brought",
  );
  const deeds = (fall < 0 ? entries : entries.slice(0, fall)).flatMap((it) => {
    if (it.kind === "walked") return `${it.actor.id} walks ${JSON.stringify(it.steps.slice(1))}`;
    if (it.kind === "doorUsed") return `${it.actor.id} opens`;
    if (it.kind === "stoppedShort") return `${it.actor.id} stops short`;
    if (it.kind === "abilityUsed") return it.name === "Call the pack" ? [] : `${it.actor.id} uses ${it.name}`;
    return it.kind === "actionRoll" && it.deed !== "ability" ? `${it.actor.id} attacks ${it.target!.id}` : [];
  });
  return { deeds, hasFall: fall >= 0 };
}

test("a pack behind a shut door is foretold to come through it", () => {
  const table = new Arena(sketch(hall(10, 5), { walls: [[5, 0, 5, 5]], portals: [door(5, 2)] }), 1);
  const pack = [1, 2, 3].map((y) => table.npc("feral", at(3, y)));
  const { id } = table.hero("Odo", at(7, 2));
  table.gm({ type: "startFight", scene: table.scene, creatures: [...pack, id], initiative: "set", grouped: true });
  const { value } = preview(table.view(GM), GM, {
    type: "takeSuggestedTurn",
    scene: table.scene,
    turn: table.turn.key,
  });
  expect(movesInWords(value.moves)).toEqual(
    expect.stringMatching(/^2 rush Odo; Feral 1 opens the door; Feral \d uses Pounce on Odo\.$/),
  );
});

test("a suggestion's or a group's preview is the turn that is played, for as long as nobody falls", () => {
  const met = { turns: 0, doors: 0, falls: 0, attacks: 0, abilities: 0 };
  for (let seed = 0; seed < 40; seed++) {
    const random = seeded(seed);
    const below = (count: number) => Math.floor(random() * count);
    const portals = [door(5, below(3)), door(5, 3 + below(3)), door(9, below(6))];
    const walls = [5, 9].map((x) => [x, 0, x, 6]);
    const table = new Arena(sketch(hall(14, 6), { walls, portals }), seed);
    const taken = new Set<string>();
    const place = (from: number, span: number) => {
      const cell = at(from + below(span), below(6));
      return taken.size < taken.add(`${cell.x} ${cell.y}`).size ? cell : place(from, span);
    };
    const kinds = ["feral", "feral", "feral", "talker", "monarch", "constable"];
    const pack = Array.from({ length: 3 + below(9) }, () =>
      table.npc(kinds[below(6)], { ...place(0, 5), hidden: below(8) === 0 }),
    );
    const maxEndurance = seed % 2 ? 200 : 6;
    const party = ["Odo", "Isaut", "Mahaut"].map((name) => table.hero(name, { ...place(5, 9), maxEndurance }).id);
    table.npc("victim", { ...place(4, 4), state: "unconscious" });
    const { scene } = table;
    table.gm({ type: "startFight", scene, creatures: [...pack, ...party], initiative: "set", grouped: true });
    for (let left = 16; left > 0 && table.game.turns[scene]?.slot; left--) {
      const creatures = pack.filter((id) => table.of(id).state === "up");
      const suggested = { type: "takeSuggestedTurn", scene, turn: table.turn.key };
      const together = [
        { type: "attackTogether", creatures, target: party[below(3)] },
        { type: "walkTogether", creatures, to: at(below(14), below(6)) },
      ];
      const intent = together[below(5)] ?? suggested;
      const planned = preview(table.view(GM), GM, intent);
      if (!planned.ok) continue;
      const expected = foretold(planned.value.moves ?? planned.value);
      table.forget();
      const { deeds, hasFall } = played(table.gm(intent));
      expect(deeds, `seed ${seed}`).toEqual(hasFall ? expected.slice(0, deeds.length) : expected);
      met.turns++;
      met.abilities += Number(deeds.some((it) => it.includes("uses")));
      met.falls += Number(hasFall);
      met.doors += Number(deeds.some((it) => it.endsWith("opens")));
      met.attacks += Number(deeds.some((it) => it.includes("attacks")));
    }
  }
  for (const count of Object.values(met)) expect(count).toBeGreaterThan(15);
});
