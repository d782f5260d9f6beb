import type { Play, World } from "../engine/play.ts";
import { GM } from "../engine/viewer.ts";
import { emptyGame, perform } from "../game.ts";
import { addScene } from "../rules/scenes/scenes.ts";
import { setUpDemo } from "./demo.ts";
import { setUpLastStand } from "./last-stand.ts";
import { stockLore } from "./lore/index.ts";

stockLore();

export const TEMPLATES = ["demo", "blank", "stand"] as const;
export type Template = (typeof TEMPLATES)[number];

function setUpBlank(play: Play): void {
  play.patch("spotlight", "the", { scene: addScene(play, "The gathering") });
}

/** The game, and the entries that its chronicle opens with. */
export function newTable(
  name: string,
  template: Template,
  world: World,
  runsItself = false,
): Pick<Play, "game" | "news"> {
  return perform(emptyGame(), GM, world, (play) => {
    play.patch("table", "the", { name, runsItself });
    play.patch("seeds", "the", { open: world.random(44), secret: world.random(44) });
    play.put("seats", { id: GM.seat, role: "gm", name: "GM", knocking: false, away: false, owns: [], borrows: [] });
    ({ demo: setUpDemo, blank: setUpBlank, stand: setUpLastStand })[template](play);
  });
}
