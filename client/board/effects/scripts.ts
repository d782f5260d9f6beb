import type { Entry, EntryOf } from "../../../shared/engine/chronicle.ts";
import type { Point } from "../../../shared/map/model.ts";
import { bearing, toward } from "../maths.ts";
import { ASH, BONE, TONES } from "../palette.ts";
import { STRIKE_MS } from "../timing.ts";
import type { Token } from "../tokens/troupe.ts";
import { type Effect, emblem, flare, motes, ripple, shot, slash, sparks, word } from "./strokes.ts";
import { ascent, rift, seizure } from "./veil.ts";

const STEEL = "#c9d3dc";

/** Someone in an entry who stands on this viewer's board. */
export interface Player {
  readonly token: Token;
  readonly at: Point;
}

/** What a script can do. Times are in milliseconds from the entry's own moment. */
export interface Cue {
  readonly actor: Player | null;
  readonly target: Player | null;
  /** The middle of what the viewer is looking at. */
  readonly middle: Point;
  show(delay: number, ...effects: Effect[]): void;
  nudge(who: Player, delay: number, angle: number, reach: number): void;
  /** Keeps a token looking as it did until then. */
  hold(who: Player, until: number): void;
}

export type Scripts = { readonly [Kind in Entry["kind"]]?: (entry: EntryOf<Kind>, cue: Cue) => void };

/** The attacker's half of a blow. Returns the way that it goes. */
function strike({ source }: EntryOf<"harmed" | "missed">, { actor, show, nudge }: Cue, target: Player): number {
  if (!actor || actor.token === target.token) return 0.6;
  const angle = bearing(actor.at, target.at);
  if (source === "melee") nudge(actor, 0, angle, 0.45);
  if (source === "ranged") show(0, shot(actor.at, target.at, TONES.you, STRIKE_MS));
  return angle;
}

const saying =
  (text: string, color = BONE) =>
  (_: Entry, { actor, target, show }: Cue): void => {
    const about = target ?? actor;
    if (about) show(0, word(about.at, text, color, 17));
  };

export const FIGHT: Scripts = {
  harmed(entry, cue) {
    const { actor, target, show } = cue;
    if (!target) return;
    const { at } = target;
    const angle = strike(entry, cue, target);
    cue.hold(target, STRIKE_MS);
    if (entry.result === "hit") {
      cue.nudge(target, STRIKE_MS - 40, angle, 0.2);
      if (entry.source === "spell") return;
      const cuts = actor?.token.creature.nature === "ghoul" ? 3 : 1;
      show(
        STRIKE_MS,
        sparks(at, TONES.harm, 10, angle, 2),
        ...(entry.source === "melee" ? [slash(at, angle, cuts)] : []),
      );
      return;
    }
    const [text, color, icon] = (
      {
        armor: ["Blocked", STEEL, "gi:shield"],
        ward: ["Warded", TONES.magick, "gi:magic-shield"],
        immune: ["Untouched", ASH, "gi:cancel"],
      } as const
    )[entry.result];
    const guard = toward(at, angle, -0.3);
    show(
      STRIKE_MS,
      emblem(guard, icon, color, 0, 0.75),
      sparks(guard, color, 9, angle + Math.PI, 2.6),
      word(at, text, color),
    );
  },
  missed(entry, cue) {
    const { target } = cue;
    if (!target) return;
    cue.nudge(target, 30, strike(entry, cue, target) + Math.PI / 2, 0.34);
    cue.show(STRIKE_MS, word(target.at, "Miss", ASH));
  },
  handled(entry, cue) {
    if (entry.how === "bind" || entry.how === "free") saying(entry.how === "bind" ? "Bound" : "Freed")(entry, cue);
  },
  staggered: saying("Staggered"),
  stabilised: saying("Stable", TONES.magick),
  actionRoll({ outcome }, { actor, show }) {
    if (actor && outcome === "triumph") show(0, ripple(actor.at, TONES.you, 0.5, 1.7), motes(actor.at, TONES.you, 1.2));
    if (actor && outcome === "disaster") show(0, ripple(actor.at, TONES.harm, 1.7, 0.5));
  },
};

export const VEIL: Scripts = {
  omen: (_, { middle, show }) => show(0, ripple(middle, TONES.veil, 14, 0, 2600)),
  veilTorn: (_, { middle, show }) => show(0, rift(middle, 5, 4200), ripple(middle, TONES.veil, 0, 16, 2400)),
  fateMet({ ending }, { target, show }) {
    if (!target) return;
    const { at, token } = target;
    if (ending === "taken" || ending === "reclaimed") show(0, rift(at, 1.7, 2200), seizure(at, token.creature));
    else if (ending === "ghoul") show(0, flare(at, TONES.harm, 2, 1600), ripple(at, TONES.harm, 2.2, 0.4, 1400));
    else
      show(0, ascent(at, token.creature), motes(at, TONES.magick, 2.6, 30), ripple(at, TONES.magick, 0.4, 2.4, 1400));
  },
};
