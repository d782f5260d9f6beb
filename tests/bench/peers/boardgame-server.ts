import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import type { Addressed } from "../../../shared/engine/chronicle.ts";
import type { Game } from "../../../shared/engine/game.ts";
import type { Intent } from "../../../shared/game.ts";
import { retold } from "../rig/retold.ts";
import { entriesFor, orders, projectorsFor, run, worldNow } from "./rules.ts";

const require = createRequire(import.meta.url);
const { Server, Origins } = require("boardgame.io/server");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { original } = createRequire(require.resolve("boardgame.io/core"))("immer");

interface State {
  table: number;
  game: Game;
  news: readonly Addressed[];
}

const { viewers, games, options } = await orders<{ deltaState: boolean }>();
// It gets our memoised projection, one for each viewer of each match.
const projectors = games.map(() => projectorsFor(viewers));

const ossuary = {
  name: "ossuary",
  deltaState: options.deltaState,
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  setup: (_: unknown, { table }: { table: number }): State => ({ table, game: games[table]!, news: [] }),
  playerView({ G, playerID }: { G: State; playerID: string | null }) {
    const eyes = projectors[G.table]![Number(playerID ?? 5)]!;
    return { view: eyes.project(G.game), news: entriesFor(G.news, eyes.viewer) };
  },
  moves: {
    play: {
      client: false,
      redact: true,
      ignoreStaleStateID: true,
      move({ G, playerID }: { G: State; playerID: string }, intent: Intent) {
        // Our rules are immutable already, so they skip Immer's drafts.
        const { table, game } = original(G) as State;
        const eyes = projectors[table]![Number(playerID)]!;
        const view = eyes.project(game);
        const outcome = run(game, view, eyes.viewer, retold(intent, view), worldNow());
        return outcome.ok ? { table, game: outcome.value.game, news: outcome.value.news } : INVALID_MOVE;
      },
    },
  },
};

const server = Server({ games: [ossuary], origins: [Origins.LOCALHOST] });
// `run` takes no address, and would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port: number, done: () => void) => listen(port, "127.0.0.1", done);
const { appServer } = await server.run(0);
process.send!({ port: (appServer.address() as AddressInfo).port });
