/** A module of the build. What is timed runs the same JavaScript as the server, so that none pays for a loader's helpers. */
export const built = (path: string) => import(new URL(`../../../dist/${path}.js`, import.meta.url).href);

const { classOf } = (await built("shared/protocol/classes")) as typeof import("../../../shared/protocol/classes.ts");
const { STATE_LAYOUT } = (await built("shared/protocol/state")) as typeof import("../../../shared/protocol/state.ts");
/** The class of a room's state. A client that has it spares itself the description at each join. */
export const BuiltState = classOf(STATE_LAYOUT);
