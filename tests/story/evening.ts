import { cuesAmong } from "../../server/rooms/presence.ts";
import { Projector } from "../../server/views/project.ts";
import { newTable } from "../../shared/content/templates.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { World } from "../../shared/engine/play.ts";
import type { SeatId } from "../../shared/engine/values.ts";
import { SERVER, type Sender } from "../../shared/engine/viewer.ts";
import { run } from "../../shared/game.ts";
import { Random } from "../../shared/map/generator/random.ts";
import { careful } from "../balance/careful.ts";
import { careless } from "../balance/careless.ts";
import { wishesOf } from "./player.ts";

/** One player may close their page, or stay connected and never act again. */
const LAPSES = ["nobody leaves", "one leaves", "one falls silent"] as const;

export interface Evening {
  readonly players: number;
  readonly lapse: (typeof LAPSES)[number];
  /** Its title, or empty if the whole cult was lost before the story's own endings. */
  readonly ending: string;
  readonly commands: number;
  /** The time that the table's own timers took. */
  readonly waitedMs: number;
}

const MOST_COMMANDS = 3000;

/** Plays the demo with no GM. The server's part is only its cues, on a clock that skips ahead. It throws if play sticks. */
export function playEvening(seed: number): Evening {
  const random = new Random(`evening ${seed}`);
  let ids = 0;
  const world: World = {
    now: 0,
    random: (length) => `${seed}x${++ids}`.padStart(length, "0"),
    face: (sides) => random.between(1, sides),
  };
  let game: Game = newTable("Bots", "demo", world, true).game;
  const count = 1 + (seed % 4);
  const lapse = count === 1 ? LAPSES[0] : LAPSES[Math.floor(seed / 4) % LAPSES.length]!;
  const lapsesAt = lapse === "nobody leaves" ? Number.POSITIVE_INFINITY : random.between(2, 90);
  const fighter = random.between(0, 1) ? careful : careless;
  const send = (sender: Sender, view: Game, intent: { type: string }) => {
    const outcome = run(game, view, sender, intent, world);
    if (outcome.ok) game = outcome.value.game;
    return outcome.ok ? null : outcome.reason;
  };
  const players = Array.from({ length: count }, (_, index) => {
    const me: Sender = { role: "player", seat: `s_bot${index}` as SeatId };
    const intent = { type: "addSeat", seat: me.seat, name: `Bot ${index}` };
    send(SERVER, game, intent);
    return { me, projector: new Projector(me, () => "") };
  });
  const acts = ({ me, projector }: (typeof players)[number]) => {
    const view = projector.project(game);
    for (const intent of wishesOf(view, me, fighter, random)) if (send(me, view as Game, intent) === null) return true;
    return false;
  };

  let clock = 0;
  let due = new Map<string, number>();
  for (let commands = 0; commands < MOST_COMMANDS; commands++) {
    if (game.veil.the.phase === "epilogue")
      return { players: count, lapse, ending: game.ending.the.title, commands, waitedMs: clock };
    const active = commands < lapsesAt ? players : players.slice(1);
    const online = (lapse === "one leaves" ? active : players).map(({ me }) => me.seat);
    const cues = cuesAmong(game, online).map((cue) => ({ ...cue, key: JSON.stringify(cue) }));
    due = new Map(cues.map(({ key, afterMs }) => [key, due.get(key) ?? clock + afterMs]));
    if (active.some(acts)) continue;
    const [next] = cues.sort((a, b) => due.get(a.key)! - due.get(b.key)!);
    const where = `Seed ${seed}, in ${game.scenes[game.spotlight.the.scene!]?.name}`;
    if (!next) throw new Error(`${where}: nobody has anything to do`);
    clock = due.get(next.key)!;
    due.delete(next.key);
    const reason = send(SERVER, game, next.intent);
    if (reason) throw new Error(`${where}: the cue ${next.intent.type} was refused: ${reason}`);
  }
  throw new Error(`Seed ${seed} has no ending after ${MOST_COMMANDS} commands`);
}
