import type { Intent } from "../../../shared/game.ts";
import { artOf, freeEssence } from "../../../shared/rules/magick/essence.ts";
import { gathering, type Member } from "../cult-table.ts";

export const SUCCESS = [4, 4];
export const COMPLICATION = [2, 2];
export const TRIUMPH = [6, 6];
export const DISASTER = [1, 1];

/** Three Necromancers and a feral Ghoul on a stage. Ana has no Influence, so a plain Success never waits. */
export function coven() {
  const group = gathering();
  const { table, ana } = group;
  const set = (member: Member, numbers: object) => table.gm({ type: "correctSheet", creature: member.id, ...numbers });
  const rule = (subject: string, name: string, value: unknown) =>
    table.gm({ type: "setRule", path: [subject, name], value });
  const intent = (type: string, args: object, by = ana) => ({ type, creature: by.id, ...args }) as Intent;
  const act = (type: string, args: object = {}, by = ana) => table.send(by, intent(type, args, by));
  const why = (type: string, args: object = {}, by = ana) => table.refusal(by, intent(type, args, by));
  const waiting = () => Object.values(table.game.rolls)[0]!;
  const choose = (option: string) => table.send(ana, { type: "settleRoll", roll: waiting().id, option });
  const rolled =
    (type: string) =>
    (args: object, faces = SUCCESS, option?: string) => {
      table.dice(...faces);
      act(type, args);
      if (option) choose(option);
    };
  set(ana, { influence: 0 });
  return {
    ...{ ...group, set, rule, act, why, waiting, choose },
    feral: table.creature("Feral"),
    cast: rolled("castSpell"),
    work: rolled("workAlchemy"),
    free: (member = ana) => freeEssence(table.game, member.id),
    art: (member = ana) => artOf(table.game, member.id),
    depravity: (member = ana) => group.sheet(member).depravity,
    at: (id: Member["id"]) => table.game.creatures[id]!,
    ofKind: (kind: string) => Object.values(table.game.creatures).filter((it) => it.kind === kind),
    corpse: (name = "A beggar") =>
      table.creature(name, { kind: "victim", nature: "human", side: "bystanders", state: "dead", endurance: 0 }),
    days: (amount: number) => table.gm({ type: "advanceTime", unit: "days", amount }),
    /** The first named acts first. */
    fight: (...creatures: Member["id"][]) =>
      table.gm({ type: "startFight", scene: table.scene, creatures, initiative: "set" }),
    endTurn: () => table.gm({ type: "endTurn", scene: table.scene, turn: table.game.turns[table.scene]!.key }),
  };
}
