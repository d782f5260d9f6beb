import { Projector } from "../../server/views/project.ts";
import { random } from "../../server/world.ts";
import { newTable } from "../../shared/content/templates.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { CreatureId, SceneId, SeatId } from "../../shared/engine/values.ts";
import { GM, SERVER, type Viewer } from "../../shared/engine/viewer.ts";
import { type Intent, run } from "../../shared/game.ts";
import { freeCellsNear } from "../../shared/map/paths.ts";
import { MAX_SEATS } from "../../shared/rules/table/records.ts";

export interface Size {
  readonly scenes: number;
  readonly necromancers: number;
  /** Each scene has its Ghouls. */
  readonly packs?: boolean;
}

/** Every seat is taken, and its Necromancer stands in the first of some vast, explored maps. Any others are spread over the rest. */
export function campaignOf({ scenes, necromancers, packs = false }: Size) {
  const world = { now: Date.now(), random };
  let game: Game = newTable("Campaign", "blank", world).game;
  const gm = new Projector(GM, () => "");
  function send<Id extends string>(intent: Intent, made?: "scenes" | "profiles"): Id {
    const before = game;
    const outcome = run(game, gm.project(game), SERVER, intent, world);
    if (!outcome.ok) throw new Error(`${intent.type} was refused: ${outcome.reason}`);
    game = outcome.value.game;
    return (made && Object.keys(game[made]).find((id) => !(id in before[made]))) as Id;
  }

  const scene = game.spotlight.the.scene!;
  const all = Array.from({ length: scenes }, (_, index) => {
    const source = { from: "generated", kind: "catacombs", size: "vast", seed: `${index}` } as const;
    const id = send<SceneId>({ type: "layMap", source, pack: packs, ...(index ? {} : { scene }) }, "scenes") ?? scene;
    const areas = [{ from: { x: 0, y: 0 }, to: { x: 255, y: 255 } }];
    send({ type: "brushFog", scene: id, areas, reveal: true });
    return id;
  });
  const seats: SeatId[] = [];
  const party: CreatureId[] = [];
  for (let index = 0; index < necromancers; index++) {
    const creature = send<CreatureId>({ type: "makeNecromancer", name: `Necromancer ${index}` }, "profiles");
    if (seats.length === MAX_SEATS - 1) {
      send({ type: "sendToScene", scene: all[1 + (index % (scenes - 1))]!, creatures: [creature] });
      continue;
    }
    const seat = `s_player${index}` as SeatId;
    send({ type: "addSeat", seat, name: `Player ${index}` });
    send({ type: "giveNecromancer", creature, seat });
    seats.push(seat);
    party.push(creature);
  }

  /** The last of the party goes to a free cell and back. */
  const creature = party.at(-1)!;
  const { x, y } = game.creatures[creature]!;
  const cells = [freeCellsNear(game, scene, { x, y }, 1)[0]!, { x, y }];
  const step = (count: number): Intent => ({ type: "walk", creature, to: cells[count % 2]! });
  const walker: Viewer = { role: "player", seat: seats.at(-1)! };
  return { game, scenes: all, seats, walker, step };
}
