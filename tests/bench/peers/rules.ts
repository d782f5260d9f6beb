import { once } from "node:events";
import type { Game } from "../../../shared/engine/game.ts";
import type { Viewer } from "../../../shared/engine/viewer.ts";
import { built } from "../rig/built.ts";

export const { run } = (await built("shared/game")) as typeof import("../../../shared/game.ts");
export const { entriesFor } = (await built(
  "shared/engine/chronicle",
)) as typeof import("../../../shared/engine/chronicle.ts");
export const { worldNow } = (await built("server/world")) as typeof import("../../../server/world.ts");
const { Projector } = (await built("server/views/project")) as typeof import("../../../server/views/project.ts");
export const schemaParts = async () =>
  ({
    ...(await built("server/colyseus/viewer-state")),
    ...(await built("shared/game")),
  }) as typeof import("../../../server/colyseus/viewer-state.ts") & typeof import("../../../shared/game.ts");

export const projectorsFor = (viewers: Viewer[]) => viewers.map((viewer) => new Projector(viewer, () => ""));

export async function orders<Options>() {
  process.send!("ready");
  return (await once(process, "message"))[0] as { viewers: Viewer[]; games: Game[]; options: Options };
}
