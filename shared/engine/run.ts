import type * as z from "zod";
import { type Catalogue, catalogueOf } from "./catalogue.ts";
import type { Change } from "./changes.ts";
import type { Addressed } from "./chronicle.ts";
import type { Command, Cue } from "./command.ts";
import { faultSentence } from "./faults.ts";
import type { Game, View } from "./game.ts";
import { type Direction, type Done, rewound } from "./history.ts";
import { memo } from "./memo.ts";
import { Play, type Rules, type World } from "./play.ts";
import { type Attempt, attempt, refuse } from "./refusal.ts";
import { type Rehearsal, rehearsalOf } from "./rehearsal.ts";
import { type Conduct, PHASES, type Subject } from "./subject.ts";
import { SERVER, type Sender, type Viewer } from "./viewer.ts";

type Commands = Catalogue["COMMANDS"];
export type CommandType = keyof Commands;
export type IntentOf<Type extends CommandType> = Type extends unknown
  ? { type: Type } & (keyof Commands[Type]["shape"]["shape"] extends never ? unknown : z.input<Commands[Type]["shape"]>)
  : never;
export type Intent = IntentOf<CommandType>;
export type PlanOf<Type extends CommandType> = ReturnType<Commands[Type]["plan"]>;

export interface Outcome {
  readonly game: Game;
  readonly news: readonly Addressed[];
  readonly label: string;
  readonly anonymous: boolean;
  /** It has a label and wrote in the chronicle, so it is a step to undo even if it changed nothing. */
  readonly isDeed?: boolean;
}

export interface Engine extends Catalogue {
  readonly RULES: Rules;
  /** What a command would do, or why it would be refused, going by what the viewer knows. */
  preview<I extends Intent>(view: View, viewer: Viewer, intent: I): Attempt<PlanOf<I["type"]>>;
  /** How the command would begin, for the page to act out at once. */
  rehearse(view: View, viewer: Viewer, intent: { type: string }): Attempt<Rehearsal>;
  /** `view` must be the sender's view of `game`. */
  run(game: Game, view: View, sender: Viewer, intent: { type: string }, world: World): Attempt<Outcome>;
  /** Does some work on a game and lets every subject settle afterwards. */
  perform(game: Game, sender: Sender, world: World, work: (play: Play) => void): Play;
  /** Takes back or restores a stored command. */
  rewind(game: Game, direction: Direction, done: Done, world: World): { game: Game; news: Addressed[] };
  /** All that the server is about to do by itself. */
  cuesOf(game: Game): Cue[];
  /** The first of them, for whoever plays with no clock. */
  nextCue(game: Game): Cue | null;
}

/** A misspelt field is refused: dropping it could turn a whisper into a shout. */
const strictly = memo((shape: z.ZodObject) => shape.strict());

/** Makes a game of its subjects, which are given from the lowest layer up. */
export function engineOf(subjects: readonly Subject[], { isPaused, tellings }: Conduct): Engine {
  const catalogue = catalogueOf(subjects);
  const { COMMANDS, specOf } = catalogue;
  const goesWithStep = ({ collection }: Change): boolean => specOf(collection).outsideUndo !== true;
  const everyHook = subjects.flatMap(({ hooks }) => hooks ?? []);
  for (const { answers = [] } of everyHook) for (const answer of answers) answer.register();
  const inOrder = PHASES.flatMap((it) => everyHook.filter(({ phase = "consequences" }) => phase === it));

  const RULES: Rules = {
    catalogue,
    tellings,
    announce(play, event) {
      for (const hooks of inOrder) hooks.react?.(play, event);
    },
  };

  function planned(view: View, viewer: Viewer, intent: { type: string }): { command: Command; plan: unknown } {
    const { type, ...args } = intent;
    if (!Object.hasOwn(COMMANDS, type)) refuse(`There is no command called "${type.slice(0, 40)}".`);
    const command: Command = COMMANDS[type as CommandType];
    if (viewer.role === "spectator") refuse("Spectators can only watch.");
    if (command.by === "server" && viewer !== SERVER) refuse("Only the server can do that.");
    if (command.by === "gm" && viewer.role !== "gm") refuse("Only the GM can do that.");
    if (isPaused(view) && viewer.role !== "gm" && !command.whilePaused) refuse("Play is paused.");
    const parsed = strictly(command.shape).safeParse(args);
    if (!parsed.success) refuse(faultSentence(parsed.error, command.shape));
    return { command, plan: command.plan(view, parsed.data, viewer) };
  }

  const perform: Engine["perform"] = (game, sender, world, work) => {
    const play = new Play(game, sender, world, RULES);
    work(play);
    for (const hooks of inOrder) hooks.settle?.(play, game);
    for (const hooks of inOrder) hooks.witness?.(play, game);
    return play;
  };

  function cuesOf(game: Game): Cue[] {
    const speaker = inOrder.find((hooks) => hooks.hasFloor?.(game));
    return isPaused(game) ? [] : (speaker ? [speaker] : inOrder).flatMap((hooks) => hooks.cues?.(game) ?? []);
  }

  return {
    ...catalogue,
    RULES,
    perform,
    preview: (view, viewer, intent) => attempt(() => planned(view, viewer, intent).plan as never),
    rehearse: (view, viewer, intent) =>
      attempt(() => {
        const { command, plan } = planned(view, viewer, intent);
        return rehearsalOf(command, plan, view, viewer as Sender, RULES);
      }),
    run: (game, view, sender, intent, world) =>
      attempt(() => {
        const { command, plan } = planned(view, sender, intent);
        const play = perform(game, sender as Sender, world, (started) => command.apply(started, plan));
        const label = command.label?.(plan) ?? intent.type.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
        const isDeed = command.label !== undefined && play.news.some(({ entry }) => !entry.quiet);
        return { game: play.game, news: play.news, label, anonymous: command.anonymous ?? false, isDeed };
      }),
    rewind(game, direction, { changes, news }, world) {
      const outcome = rewound(game, direction, { changes: changes.filter(goesWithStep), news }, world);
      const play = new Play(outcome.game, SERVER, world, RULES);
      for (const hooks of inOrder) hooks.rewound?.(play, game);
      return { game: play.game, news: outcome.news };
    },
    cuesOf,
    nextCue: (game) => cuesOf(game)[0] ?? null,
  };
}
