import { GM_ONLY } from "../../engine/chronicle.ts";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { SceneId } from "../../engine/values.ts";

/** The scene of the fight that a command's lines tell of. */
function fightTold({ game, news }: Play, before: Game, fights: readonly SceneId[]): SceneId | undefined {
  const named = news.flatMap(({ entry }) => [entry.actor?.id ?? [], entry.target?.id ?? []].flat());
  const places = named.map((id) => (game.creatures[id] ?? before.creatures[id])?.scene);
  return fights.find((id) => places.includes(id) || game.turns[id] !== before.turns[id]);
}

/** Only the GM reads of every scene. While several have fights, each change from one to another gets a heading. */
export function headFight(play: Play, before: Game): void {
  const { game, news } = play;
  const { headed } = game.spotlight.the;
  const fights = Object.keys({ ...before.turns, ...game.turns }) as SceneId[];
  if (fights.length < 2 && headed === null) return;
  // Talk gets none, or it would become a step for undo.
  const isPlayed = (["turns", "combatants", "creatures", "rolls"] as const).some((it) => game[it] !== before[it]);
  const scene = isPlayed && news.some(({ entry }) => !entry.quiet) && fightTold(play, before, fights);
  const name = scene && game.scenes[scene]?.name;
  if (!scene || !name) return;
  play.patch("spotlight", "the", { headed: fights.length > 1 ? scene : null });
  if (scene === headed) return;
  const told = news.splice(0);
  play.tell({ kind: "fightNamed", name }, GM_ONLY);
  news.push(...told);
}
