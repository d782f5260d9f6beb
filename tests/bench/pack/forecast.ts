import type { Game } from "../../../shared/engine/game.ts";
import type { SceneId } from "../../../shared/engine/values.ts";
import { forecast } from "../../../shared/forecast/simulate.ts";
import { stageOf } from "../../../shared/forecast/stage.ts";
import { PLAYS } from "../../../shared/forecast/tally.ts";
import { Random } from "../../../shared/map/generator/random.ts";

export const forecastOf = (game: Game, scene: SceneId) => forecast(stageOf(game, scene), PLAYS, new Random("bench"));
