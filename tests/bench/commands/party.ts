import { GM, type Viewer } from "../../../shared/engine/viewer.ts";
import type { CommandType, Intent } from "../../../shared/game.ts";
import { cellsBetween } from "../../../shared/map/cells.ts";
import { canStand } from "../../../shared/map/steps.ts";
import { byName } from "../../../shared/rules/creatures/condition.ts";
import { LocalTable } from "../../support/local-table.ts";
import { Monkey } from "../../support/monkey.ts";

const TRIES = 20;

/** The demo with its four players seated, or with `isLarge` the same party in vast catacombs with 100 more Ghouls. */
export class Party {
  readonly table: LocalTable;
  readonly monkey: Monkey;
  readonly members;
  readonly seats;

  constructor(seed: number, isLarge: boolean) {
    const table = new LocalTable("demo", seed);
    const { scene } = table;
    // As if read from the store.
    table.game = JSON.parse(JSON.stringify(table.game));
    this.table = table;
    this.monkey = new Monkey(seed);
    this.members = this.on("cult");
    this.seats = this.members.map((id) => table.player(table.game.creatures[id]!.name, id));
    table.gm({ type: "setRule", path: ["will", "enabled"], value: true });
    if (!isLarge) return;
    table.gm({
      type: "layMap",
      scene,
      source: { from: "generated", kind: "catacombs", size: "vast", seed: `${seed}` },
    });
    const at = table.game.maps[scene]!.entrance;
    for (let batch = 0; batch < 5; batch++) table.gm({ type: "placeCreatures", kind: "feral", scene, at, count: 20 });
  }

  get game() {
    return this.table.game;
  }

  on(side: string) {
    const creatures = Object.values(this.table.game.creatures).filter((it) => it.side === side);
    return creatures.sort(byName).map(({ id }) => id);
  }

  /** Any cell of the map where a body can stand. */
  anyFloor() {
    const { width, height } = this.game.maps[this.table.scene]!;
    const cells = cellsBetween({ x: 0, y: 0 }, { x: width - 1, y: height - 1 });
    for (;;) {
      const cell = this.monkey.pick(cells);
      if (canStand(this.game, this.table.scene, cell)) return cell;
    }
  }

  /** Puts the Ghouls on the party's side, so that they bar no corridor. */
  befriend() {
    const ghouls = this.on("ghouls").map((id) => ({ ...this.game.creatures[id]!, side: "cult" as const }));
    this.table.arrange((play) => play.put("creatures", ...ghouls));
  }

  /** Makes up whatever is not given until the command is accepted, and says whether it was. */
  send(type: CommandType, given: object = {}, sender: Viewer = GM) {
    for (let left = TRIES; left > 0; left--) {
      const intent = { ...this.monkey.intent(this.game, type), ...given } as Intent;
      if (this.table.refusal(sender, intent) === null) return true;
    }
    return false;
  }
}
