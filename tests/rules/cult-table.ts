import type { Sender } from "../../shared/engine/viewer.ts";
import { putNecromancer } from "../../shared/rules/necromancer/make.ts";
import { LocalTable } from "../support/local-table.ts";

export type Member = Sender & { id: ReturnType<typeof putNecromancer> };

/** Three players with a Necromancer each, and no cult yet. */
export function gathering() {
  const table = new LocalTable();
  const [ana, bea, cy] = ["Ana", "Bea", "Cy"].map((name, x): Member => {
    const sheet = { relationships: [{ id: "", name: `${name}'s aunt`, member: null }], agenda: `${name}'s scheme` };
    const id = table.arrange((play) => putNecromancer(play, { creature: { name, x }, sheet }));
    return { ...table.player(`${name}'s player`, id), id };
  }) as [Member, Member, Member];
  const sheet = ({ id }: Member) => table.game.sheets[id]!;
  const body = ({ id }: Member) => table.game.creatures[id]!;
  const knowledge = () => [ana, bea, cy].map((member) => sheet(member).knowledge);
  return { table, ana, bea, cy, sheet, body, knowledge };
}

/** Ana is Pontiff, over five Ghouls: the Monarch, a talker and three ferals. */
export function founded() {
  const group = gathering();
  const { table, ana } = group;
  table.gm({ type: "describeCult", locus: "Paris", lair: "A crypt", start: { year: 1349, month: 3, day: 9 } });
  table.gm({ type: "grantTitle", title: "pontiff", member: ana.id });
  table.dice(2, 1).gm({ type: "foundCult" });
  const days = (amount: number) => table.gm({ type: "advanceTime", unit: "days", amount });
  const captive = (name = "A pilgrim") =>
    table.creature(name, { kind: "victim", nature: "human", side: "bystanders", bound: true, y: 1 });
  return { ...group, days, captive };
}
