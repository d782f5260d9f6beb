import { fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { Client as ColyseusClient } from "@colyseus/sdk";
import WebSocket from "ws";
import type { Fight } from "../rig/fight.ts";
import { Bout, PROBED, pooled, type Stand } from "../rig/measure.ts";
import { stockState } from "./stock-state.ts";

type Seat = (port: number, table: number, bout: Bout) => Promise<void>;

async function stand(
  name: string,
  fight: Fight,
  starts: readonly number[],
  options: object,
  seat: Seat,
): Promise<Stand> {
  const child = fork(new URL(`${name}-server.ts`, import.meta.url), {
    execArgv: ["--import", "tsx", ...PROBED],
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  await once(child, "message");
  child.send({ viewers: fight.viewers, games: starts.map((start) => fight.games[start]), options });
  const [{ port }] = await once(child, "message");
  const bouts = await pooled(starts, 4, async (start, table) => {
    const bout = new Bout(fight.steps, start);
    await seat(port, table, bout);
    return bout;
  });
  const stop = async () => {
    for (const bout of bouts) bout.leave();
    child.kill("SIGKILL");
    await once(child, "exit");
  };
  return { child, bouts, port, stop };
}

export function standBoardgame(fight: Fight, starts: readonly number[], deltaState: boolean) {
  const require = createRequire(import.meta.url);
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const { ActivePlayers } = require("boardgame.io/core");
  const moves = { play: { client: false, move: () => {} } };
  const game = { name: "ossuary", deltaState, disableUndo: true, turn: { activePlayers: ActivePlayers.ALL }, moves };
  return stand("boardgame", fight, starts, { deltaState }, async (port, table, bout) => {
    const server = `http://127.0.0.1:${port}`;
    const body = JSON.stringify({ numPlayers: 5, setupData: { table } });
    const made = await fetch(`${server}/games/ossuary/create`, {
      method: "POST",
      body,
      headers: { "content-type": "application/json" },
    });
    const { matchID } = await made.json();
    const clients = await pooled(fight.viewers, 6, async ({ seat }, viewer) => {
      const multiplayer = SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } });
      const client = Client({
        game,
        multiplayer,
        matchID,
        numPlayers: 5,
        debug: false,
        playerID: seat ? String(viewer) : undefined,
      });
      let latest = 0;
      await new Promise((resolve) => {
        client.subscribe((state: { _stateID: number } | null) => {
          if (state) resolve(state);
          if (!state || state._stateID === latest) return;
          latest = state._stateID;
          bout.heard(viewer);
        });
        client.start();
      });
      return client;
    });
    bout.send = ({ sender, intent }) => clients[sender].moves.play(intent);
    bout.lighten = () =>
      clients.map(({ transport }, viewer) => transport.socket.off("patch").on("patch", () => bout.heard(viewer)));
    bout.leave = () => clients.map((client) => client.stop());
  });
}

export function standColyseus(
  fight: Fight,
  starts: readonly number[],
  options: { flush?: boolean; crowd?: boolean; patchRate?: number },
) {
  const State = stockState(options.crowd);
  return stand("colyseus", fight, starts, options, async (port, table, bout) => {
    const sdk = new ColyseusClient(`http://127.0.0.1:${port}`);
    const rooms = await pooled(fight.viewers, 1, async (_, viewer) => {
      const room = await sdk.joinOrCreate("stock", { table, viewer }, State);
      room.reconnection.enabled = false;
      const receive = room.connection.events.onmessage!;
      room.connection.events.onmessage = (event) => {
        receive(event);
        // A patch of one byte holds nothing.
        if (event.data.byteLength > 1) bout.heard(viewer);
      };
      return room;
    });
    // Commands that are not awaited keep their order only on one socket.
    bout.send = ({ sender, intent }) => rooms[bout.isAwaited ? sender : 0]!.send("command", { sender, intent });
    bout.leave = () => rooms.map((room) => room.leave(false));
  });
}

/** Relays a message of the given size to six sockets. With a folder, it first stores it there. */
export function standBareSockets(fight: Fight, starts: readonly number[], options: { bytes: number; folder?: string }) {
  return stand("ws", { ...fight, games: [] }, starts, options, async (port, table, bout) => {
    const sockets = await pooled(fight.viewers, 6, async (_, viewer) => {
      const socket = new WebSocket(`ws://127.0.0.1:${port}/${table}`).on("message", () => bout.heard(viewer));
      await once(socket, "open");
      return socket;
    });
    bout.send = ({ sender, intent }) => sockets[sender]!.send(JSON.stringify(intent));
    bout.leave = () => sockets.map((socket) => socket.terminate());
  });
}
