import type { Adventure } from "../adventures/adventure.ts";
import { layAdventure } from "../adventures/lay.ts";
import type { Play, World } from "../engine/play.ts";
import type { Cell, SceneId } from "../engine/values.ts";
import { GM } from "../engine/viewer.ts";
import { emptyGame, perform } from "../game.ts";
import { beginCult } from "../rules/cult/found.ts";
import { gatherGhouls } from "../rules/cult/ghouls.ts";
import { startSession } from "../rules/memory/sessions.ts";
import { PARTIES, readyMadeOf } from "../rules/necromancer/parties.ts";
import { putReadyMadeParty } from "../rules/necromancer/ready-made.ts";
import { READY_MADE } from "../rules/necromancer/ready-made-party.ts";
import { addScene } from "../rules/scenes/scenes.ts";
import { arrivalCells } from "../rules/scenes/travel.ts";
import { setUpDemo } from "./demo.ts";
import { setUpLastStand } from "./last-stand.ts";
import { stockLore } from "./lore/index.ts";
import { PARIS, SETTINGS } from "./settings.ts";

stockLore();

export const TEMPLATES = ["demo", "blank", "stand"] as const;
export type Template = (typeof TEMPLATES)[number];

function setUpBlank(play: Play): void {
  play.patch("spotlight", "the", { scene: addScene(play, "The gathering") });
}

/** The setting's own cult and its four Necromancers, with the first session begun. */
function foundIn(
  play: Play,
  key: NonNullable<Adventure["setting"]>,
  date: Adventure["start"],
  scene: SceneId,
  cells: readonly Cell[],
): void {
  const { start, charter } = SETTINGS.find(({ map }) => map === key) ?? PARIS;
  play.patch("clock", "the", { start: date ?? start });
  play.patch("cult", "the", charter);
  const [pontiff] = putReadyMadeParty(play, scene, cells, PARTIES[key].map(readyMadeOf));
  play.patch("cult", "the", { pontiff });
  beginCult(play, gatherGhouls(play, false));
  startSession.apply(play, 1);
}

/** With no GM to found a cult with them, the players find the ready-made Necromancers waiting. */
function setUpAdventure(play: Play, adventure: Adventure): void {
  const { first: scene } = layAdventure(play, adventure);
  play.patch("spotlight", "the", { scene });
  const cells = arrivalCells(play.game, scene, READY_MADE.length);
  if (adventure.setting) foundIn(play, adventure.setting, adventure.start, scene, cells);
  else if (play.game.table.the.runsItself) putReadyMadeParty(play, scene, cells);
}

/** The game, and the entries that its chronicle opens with. */
export function newTable(
  name: string,
  template: Template | Adventure,
  world: World,
  runsItself = false,
): Pick<Play, "game" | "news"> {
  return perform(emptyGame(), GM, world, (play) => {
    play.patch("table", "the", { name, runsItself });
    play.patch("seeds", "the", { open: world.random(44), secret: world.random(44) });
    play.put("seats", { id: GM.seat, role: "gm", name: "GM", knocking: false, away: false, owns: [], borrows: [] });
    if (typeof template === "object") setUpAdventure(play, template);
    else ({ demo: setUpDemo, blank: setUpBlank, stand: setUpLastStand })[template](play);
  });
}
