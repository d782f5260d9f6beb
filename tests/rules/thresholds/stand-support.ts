import { actingIn } from "../../../shared/rules/combat/order.ts";
import type { Office } from "../../../shared/rules/stand/records.ts";
import type { LocalTable } from "../../support/local-table.ts";
import { founded, type Member } from "../cult-table.ts";

export const acting = (table: LocalTable) => actingIn(table.game, table.scene)[0]!;
export const endTurn = (table: LocalTable) =>
  table.gm({ type: "endTurn", scene: table.scene, turn: table.game.turns[table.scene]!.key });
export const strike = (table: LocalTable) => table.gm({ type: "jailerStrikes", creature: acting(table).id });
export const jailerOf = (table: LocalTable, office: Office) =>
  Object.values(table.game.jailers).find((it) => it.office === office)!;

/** Ends turns, the Jailers' too, until the next of someone's. */
export function skipTo(table: LocalTable, { id }: { id: string }) {
  do endTurn(table);
  while (acting(table).id !== id);
  return table;
}

/** The four Jailers act first, and then Ana, Bea and Cy. The Turnkey and the Bailiff want Ana, the Warden Bea, the Tallyman Cy. */
export function atBay(rounds: number, prepare: (group: ReturnType<typeof founded>) => void = () => {}) {
  const group = founded();
  const { table, ana, bea, cy } = group;
  const members = [ana, bea, cy];
  table.arrange((play) => {
    play.patch("notice", "the", { count: 3 });
    play.put("scents", ...members.map(({ id }, index) => ({ id, count: 2 - index, workings: 0, planted: [] })));
  });
  prepare(group);
  table.gm({ type: "unleashJailers" }).gm({ type: "grantLastStand", rounds });
  for (const [index, member] of members.entries()) {
    table.dice(6, 6 - index).send(member, { type: "rollInitiative", creature: member.id });
  }
  const teach = ({ id }: Member, knowledge: number) => table.gm({ type: "correctSheet", creature: id, knowledge });
  return { ...group, teach };
}

/** In the second round of three, the Bailiff has gripped Ana, and it is her turn. */
export function anaGripped(prepare?: Parameters<typeof atBay>[1]) {
  const group = atBay(3, prepare);
  const { table, ana } = group;
  skipTo(skipTo(table, ana), jailerOf(table, "bailiff"));
  strike(table.dice(3, 3));
  return group;
}
