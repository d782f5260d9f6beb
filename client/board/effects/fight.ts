import type { Entry, EntryOf } from "../../../shared/engine/chronicle.ts";
import { bearing, toward } from "../maths.ts";
import { ASH, BONE, TONES } from "../palette.ts";
import { STRIKE_MS } from "../timing.ts";
import type { Cue, Performer, Scripts } from "./cue.ts";
import { emblem, motes, ripple, shot, slash, sparks, word } from "./strokes.ts";

const STEEL = "#c9d3dc";

/** The attacker's half of a blow. Returns the way that it goes. */
function strike({ source }: EntryOf<"harmed" | "missed">, { actor, show, nudge }: Cue, target: Performer): number {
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
