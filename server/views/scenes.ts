import type { Game } from "../../shared/engine/game.ts";
import { memo } from "../../shared/engine/memo.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import { CHUNK, chunkId, FOG, type Sight, type Tile } from "../../shared/map/model.ts";
import { fogAt } from "../../shared/rules/creatures/seen.ts";
import type { collections, Handout } from "../../shared/rules/scenes/records.ts";
import { maskedAddress, writeMask } from "../picture-address.ts";
import { gmAnd, gmOnly, type Policies, type ViewContext } from "./policy.ts";

/** A tile as the party last had it, and what that followed from. A tile lies within one chunk of sight. */
interface Masked {
  readonly chunk: string;
  sight?: Sight | "no fog";
  shown: Tile | null;
}

const masked = memo(
  ({ scene, x, y }: Tile): Masked => ({
    chunk: chunkId(scene, Math.floor(x / CHUNK), Math.floor(y / CHUNK)),
    shown: null,
  }),
);

function exploredRows(game: Game, { scene, x, y, width, height }: Tile): number[] {
  return Array.from({ length: height }, (_, down) => {
    let bits = 0;
    for (let across = 0; across < width; across++) {
      if (fogAt(game, scene, { x: x + across, y: y + down }) !== FOG.unexplored) bits |= 1 << across;
    }
    return bits;
  });
}

function showTile(tile: Tile, context: ViewContext, game: Game): Tile | null {
  if (tile.scene !== context.scene) return null;
  const last = masked(tile);
  const sight = game.maps[tile.scene]?.fog ? game.sight[last.chunk] : "no fog";
  if (sight === last.sight) return last.shown;
  last.sight = sight;
  const { id, scene, x, y, width, height } = tile;
  const rows = exploredRows(game, tile);
  const url = rows.some(Boolean) ? maskedAddress(tile.url, writeMask({ columns: width, rows }), context.sign) : null;
  if (url !== last.shown?.url) last.shown = url === null ? null : { id, scene, x, y, width, height, url };
  return last.shown;
}

const held = memo(({ id, title, url, open }: Handout): Handout => ({ id, title, url, open, seats: [] }));

/** One for each scene, so that it keeps its identity. Players are not told where the GM has cut to. */
const spotlightOn = memo(({ id }: { id: SceneId }) => ({ scene: id }));
const NOWHERE = { scene: null };

export const policies: Policies<keyof typeof collections> = {
  scenes: gmAnd((scene, context) => (scene.id === context.scene ? scene : null)),
  spotlight: gmAnd((_spotlight, context, game) => {
    const scene = context.scene && game.scenes[context.scene];
    return scene ? spotlightOn(scene) : NOWHERE;
  }),
  tiles: gmAnd(showTile),
  originals: gmOnly,
  handouts: gmAnd((handout, { seat }) =>
    handout.open || (seat && handout.seats.includes(seat)) ? held(handout) : null,
  ),
};
