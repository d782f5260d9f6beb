import { memo } from "../../shared/engine/memo.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import type { collections, Handout } from "../../shared/rules/scenes/records.ts";
import { knownTiles } from "./lair/tiles.ts";
import { known } from "./lair.ts";
import { gmAnd, gmOnly, type Policies } from "./policy.ts";

const held = memo(
  ({ id, title, url, text, look, open }: Handout): Handout => ({ id, title, url, text, look, open, seats: [] }),
);

/** One for each scene, so that it keeps its identity. Players are not told where the GM has cut to. */
const spotlightOn = memo(({ id }: { id: SceneId }) => ({ scene: id, headed: null }));
const UNORDERED: { scenes: SceneId[] } = { scenes: [] };
const NOWHERE = { scene: null, headed: null };

export const policies: Policies<keyof typeof collections> = {
  scenes: gmAnd((scene, context) => (scene.id === context.scene ? scene : null)),
  spotlight: gmAnd((_spotlight, context, game) => {
    const scene = context.scene && game.scenes[context.scene];
    return scene ? spotlightOn(scene) : NOWHERE;
  }),
  sceneOrder: gmAnd(() => UNORDERED),
  viewpoints: gmAnd((viewpoint, { seat }) => (viewpoint.id === seat ? viewpoint : null)),
  tiles: known(knownTiles),
  originals: gmOnly,
  handouts: gmAnd((handout, { seat }) =>
    handout.open || (seat && handout.seats.includes(seat)) ? held(handout) : null,
  ),
};
