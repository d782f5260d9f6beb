import type { Entry, Who } from "../../../shared/engine/chronicle.ts";
import { centreOf } from "../../../shared/map/cells.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import type { Shown } from "../contract.ts";
import { BONE, TONES } from "../palette.ts";
import type { Pen } from "../pen.ts";
import { reducedMotion, timed } from "../timing.ts";
import { goalOf, type Token, type TokenAnimator } from "../tokens/animator.ts";
import { ABILITIES } from "./abilities.ts";
import type { Cue, Performer, Scripts } from "./cue.ts";
import { FIGHT } from "./fight.ts";
import { EFFECTS } from "./kinds.ts";
import { MAGICK } from "./magick.ts";
import { STAND } from "./stand.ts";
import { type Effect, emblem, flare, motes, ripple, sparks, word } from "./strokes.ts";
import { VEIL } from "./veil.ts";

const MAX_EFFECTS = 200;
const FRESH_MS = 1500;
const NUDGE_MS = 340;
const SCRIPTS: Scripts = { ...EFFECTS, ...ABILITIES, ...FIGHT, ...MAGICK, ...VEIL, ...STAND };

type Place = Pick<Cue, "middle" | "setting">;

/** Turns what happens in the game into what is seen to happen on the board. */
export class Director {
  private running: { effect: Effect; start: number }[] = [];
  private readonly animator: TokenAnimator;
  private lastNews = Number.NEGATIVE_INFINITY;

  constructor(animator: TokenAnimator) {
    this.animator = animator;
  }

  show(start: number, ...effects: Effect[]): void {
    const wanted = effects.filter((effect) => effect.telling || !reducedMotion());
    this.running = [...this.running, ...wanted.map((effect) => ({ effect, start }))].slice(-MAX_EFFECTS);
  }

  play(entries: readonly Shown[], place: Place, now: number): void {
    for (const { entry, delay } of timed(entries)) {
      this.lastNews = now;
      if (entry.kind === "walked" && entry.actor.id && entry.headStart === undefined)
        this.animator.walk(entry.actor.id, entry.steps, now);
      const script = SCRIPTS[entry.kind] as ((entry: Entry, cue: Cue) => void) | undefined;
      script?.(entry, this.cueFor(entry, place, now + delay));
    }
  }

  /** Wounds, healing and deaths are read from the creatures themselves, so they show whatever caused them. */
  changed(before: Creature, token: Token, now: number): void {
    // A change that came with no entry is a jump in time, as after a rejoin or in a replay, and not an event.
    if (Math.max(this.lastNews, token.heldUntil) < now - FRESH_MS) return;
    const { endurance, maxEndurance, state } = token.creature;
    const at = goalOf(token);
    const change = maxEndurance === before.maxEndurance ? endurance - before.endurance : 0;
    if (change < 0) this.show(now, flare(at, TONES.harm, 1.1), word(at, `−${-change}`, "#ff8a7e", 30));
    if (change > 0) this.show(now, motes(at, TONES.magick, 1), word(at, `+${change}`, TONES.magick, 30));
    if (state === before.state) return;
    if (state === "dead")
      this.show(now, ripple(at, TONES.harm, 0.4, 1.5), sparks(at, BONE, 14), emblem(at, "gi:death-skull", BONE, 0.2));
    const news = { dead: "Slain", dying: "Dying", unconscious: "Out cold", up: "Rises", gone: "" }[state];
    this.show(now + 200, word(at, news, BONE, 18, change === 0 ? 0 : 1));
  }

  clear(): void {
    this.running = [];
  }

  /** Says whether anything is still to be drawn. */
  draw(pen: Pen, now: number): boolean {
    this.running = this.running.filter(({ effect, start }) => now < start + effect.duration);
    for (const { effect, start } of this.running) if (now >= start) effect.draw(pen, (now - start) / effect.duration);
    return this.running.length > 0;
  }

  private cueFor({ actor, target }: Entry, place: Place, start: number): Cue {
    const performerOf = (who: Who | undefined): Performer | null => {
      const token = who?.id && this.animator.tokens.get(who.id);
      // A token that has left the view is where it was last seen to go, and any other is where the game has it.
      return token ? { token, at: token.left === null ? centreOf(token.latest) : goalOf(token) } : null;
    };
    return {
      actor: performerOf(actor),
      target: performerOf(target),
      ...place,
      show: (delay, ...effects) => this.show(start + delay, ...effects),
      nudge({ token }, delay, angle, reach) {
        if (!reducedMotion()) token.nudges.push({ start: start + delay, end: start + delay + NUDGE_MS, angle, reach });
      },
      hold({ token }, until) {
        token.heldUntil = Math.max(token.heldUntil, start + until);
      },
    };
  }
}
