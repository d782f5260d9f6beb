import type * as z from "zod";
import type { Addressed } from "./chronicle.ts";
import type { Command, Cue } from "./command.ts";
import type { Game, View } from "./game.ts";
import { memo } from "./memo.ts";
import type { GameEvent } from "./news.ts";
import { Play, type World } from "./play.ts";
import { type Attempt, attempt, refuse } from "./refusal.ts";
import { COMMANDS, HOOKS } from "./subjects.ts";
import { describeFault } from "./values.ts";
import { GM, type Sender, type Viewer } from "./viewer.ts";

type Commands = typeof COMMANDS;
export type CommandType = keyof Commands;
export type IntentOf<Type extends CommandType> = Type extends unknown
  ? { type: Type } & (keyof Commands[Type]["shape"]["shape"] extends never ? unknown : z.input<Commands[Type]["shape"]>)
  : never;
export type Intent = IntentOf<CommandType>;
export type PlanOf<Type extends CommandType> = ReturnType<Commands[Type]["plan"]>;

/** The server itself, acting for a route or a timer. */
export const SERVER: Sender = { ...GM };

export interface Outcome {
  readonly game: Game;
  readonly news: readonly Addressed[];
  readonly label: string;
  readonly anonymous: boolean;
}

/** A misspelt field is refused: dropping it could turn a whisper into a shout. */
const strictly = memo((shape: z.ZodObject) => shape.strict());

function planned(view: View, viewer: Viewer, intent: { type: string }): { command: Command; plan: unknown } {
  const { type, ...args } = intent;
  if (!Object.hasOwn(COMMANDS, type)) refuse(`There is no command called "${type.slice(0, 40)}".`);
  const command: Command = COMMANDS[type as CommandType];
  if (viewer.role === "spectator") refuse("Spectators can only watch.");
  if (command.by === "server" && viewer !== SERVER) refuse("Only the server can do that.");
  if (command.by === "gm" && viewer.role !== "gm") refuse("Only the GM can do that.");
  if (view.care.the.paused && viewer.role !== "gm" && !command.whilePaused) refuse("Play is paused.");
  const parsed = strictly(command.shape).safeParse(args);
  if (!parsed.success) refuse(`That was not understood (${describeFault(parsed.error)}).`);
  return { command, plan: command.plan(view, parsed.data, viewer) };
}

/** What a command would do, or why it would be refused, going by what the viewer knows. */
export function preview<I extends Intent>(view: View, viewer: Viewer, intent: I): Attempt<PlanOf<I["type"]>> {
  return attempt(() => planned(view, viewer, intent).plan as PlanOf<I["type"]>);
}

export function announce(play: Play, event: GameEvent): void {
  for (const hooks of HOOKS) hooks.react?.(play, event);
}

/** Does some work on a game and lets every subject settle afterwards. */
export function perform(game: Game, sender: Sender, world: World, work: (play: Play) => void): Play {
  const play = new Play(game, sender, world, announce);
  work(play);
  for (const hooks of HOOKS) hooks.settle?.(play, game);
  return play;
}

/** `view` must be the sender's view of `game`. */
export function run(game: Game, view: View, sender: Viewer, intent: { type: string }, world: World): Attempt<Outcome> {
  return attempt(() => {
    const { command, plan } = planned(view, sender, intent);
    const play = perform(game, sender as Sender, world, (started) => command.apply(started, plan));
    const label = command.label?.(plan) ?? intent.type.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
    return { game: play.game, news: play.news, label, anonymous: command.anonymous ?? false };
  });
}

export function nextCue(game: Game): Cue | null {
  if (game.care.the.paused) return null;
  for (const hooks of HOOKS) {
    const cue = hooks.cue?.(game);
    if (cue) return cue;
  }
  return null;
}
