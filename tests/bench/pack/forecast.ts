import type { Game } from "../../../shared/engine/game.ts";
import type { SceneId } from "../../../shared/engine/values.ts";
import { Random } from "../../../shared/map/generator/random.ts";
import { forecast } from "../../../shared/rules/pack/forecast/simulate.ts";
import { stageOf } from "../../../shared/rules/pack/forecast/stage.ts";
import { PLAYS } from "../../../shared/rules/pack/forecast/tally.ts";

export const forecastOf = (game: Game, scene: SceneId) => forecast(stageOf(game, scene), PLAYS, new Random("bench"));
