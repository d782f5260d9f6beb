import type { CreatureId } from "../../../shared/engine/values.ts";
import { GM, type Viewer } from "../../../shared/engine/viewer.ts";
import type { Blueprint } from "../../../shared/map/model.ts";
import { actingIn, combatantsIn } from "../../../shared/rules/combat/order.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { spawn } from "../../../shared/rules/creatures/spawn.ts";
import { makeWeapon } from "../../../shared/rules/creatures/weapons.ts";
import { placeBlueprint } from "../../../shared/rules/lair/blueprints.ts";
import { type Draft, putNecromancer } from "../../../shared/rules/necromancer/make.ts";
import { modifiersOn } from "../../../shared/rules/rolls/modifiers.ts";
import { LocalTable } from "../../support/local-table.ts";

const DAGGER = makeWeapon("Dagger", "light");
export const BOW = makeWeapon("Crossbow", "light", { ranged: true });

/** A table for short fights: on a stage, where everyone is in reach, unless it is given a map. */
export class Arena extends LocalTable {
  constructor(map?: Blueprint, seed?: number) {
    super("blank", seed);
    if (map) this.arrange((play) => placeBlueprint(play, this.scene, map));
  }

  /** A Necromancer with a dagger, and the seat that plays them. */
  hero(name: string, creature: Partial<Creature> = {}, rest: Omit<Draft, "creature"> = {}) {
    const id = this.arrange((play) =>
      putNecromancer(play, { creature: { name, weapons: [DAGGER], ...creature }, ...rest }),
    );
    return { id, seat: this.player(`${name}'s player`, id) };
  }

  npc(kind = "feral", given: Partial<Creature> = {}) {
    return this.arrange((play) => spawn(play, kind, this.scene, { x: 0, y: 0 }, given));
  }

  fight(...creatures: CreatureId[]) {
    return this.gm({ type: "startFight", scene: this.scene, creatures, initiative: "set" });
  }

  next(times = 1) {
    for (let count = 0; count < times; count++) this.gm({ type: "endTurn", scene: this.scene, turn: this.turn.key });
    return this;
  }

  /** The GM attacks on the given faces, and takes `option` or else the table's usual one. */
  strike(creature: CreatureId, target: CreatureId, faces: number[], option?: string, more = {}) {
    return this.dice(...faces).gm({
      type: "attack",
      creature,
      target,
      auto: true,
      prefer: option ? [option] : [],
      ...more,
    });
  }

  get turn() {
    return this.game.turns[this.scene]!;
  }

  get acting() {
    return actingIn(this.game, this.scene)
      .map(({ name }) => name)
      .join();
  }

  /** The one roll that waits. */
  get roll() {
    return Object.keys(this.game.rolls)[0]!;
  }

  order(viewer: Viewer = GM) {
    return combatantsIn(this.view(viewer), this.scene).map((id) => this.of(id).name);
  }

  of(id: CreatureId) {
    return this.game.creatures[id]!;
  }

  influence(id: CreatureId) {
    return this.game.sheets[id]!.influence;
  }

  modifiers(id: CreatureId) {
    return modifiersOn(this.game, id).map(({ value }) => value);
  }

  told(kind: string, viewer: Viewer = GM) {
    return this.entries(viewer).filter((entry) => entry.kind === kind);
  }
}
