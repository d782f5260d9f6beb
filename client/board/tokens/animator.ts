import type { Cell, CreatureId } from "../../../shared/engine/values.ts";
import { centreOf } from "../../../shared/map/cells.ts";
import type { Point } from "../../../shared/map/model.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { along, apart, clamp, phase, smooth, swell, toward } from "../maths.ts";
import { reducedMotion, walkTime } from "../timing.ts";

const SLIDE_MS = 220;
const FADE_MS = 320;

interface Span {
  readonly start: number;
  readonly end: number;
}

/** A creature as the board shows it, which may lag behind the game while something is acted out. */
export interface Token {
  creature: Creature;
  /** What it will show once `heldUntil` has passed. */
  latest: Creature;
  heldUntil: number;
  walk: Span & { readonly route: readonly Point[] };
  /** Lunges and flinches: out along an angle, and back. */
  nudges: (Span & { readonly angle: number; readonly reach: number })[];
  readonly came: number;
  left: number | null;
  /** While it walks ahead of the server: the way that it has taken, and how many of its walks await their answer. */
  lead?: { readonly trail: Point[]; open: number };
}

const share = ({ start, end }: Span, now: number): number => (now >= end ? 1 : phase(now, start, end));
export const goalOf = ({ walk }: Token): Point => walk.route.at(-1) as Point;

export function placeOf({ walk, nudges }: Token, now: number): Point {
  const t = share(walk, now);
  const at = along(walk.route, ((t + smooth(t)) / 2) * (walk.route.length - 1));
  return nudges.reduce((place, it) => toward(place, it.angle, swell(share(it, now)) ** 2 * it.reach), at);
}

const leavesAt = ({ left, walk, heldUntil }: Token): number =>
  left === null ? Number.POSITIVE_INFINITY : Math.max(left, walk.end, heldUntil);

export const presenceOf = (token: Token, now: number): number =>
  Math.min(clamp((now - token.came) / FADE_MS), 1 - clamp((now - leavesAt(token)) / FADE_MS));

function stride(token: Token, points: readonly Point[], now: number): void {
  const { route, start, end } = token.walk;
  const rest = end > now ? route.slice(1 + Math.floor(phase(now, start, end) * (route.length - 1))) : [];
  const joined = token.came < now && apart(goalOf(token), points[0] as Point) < 1.5;
  const whole = joined ? [placeOf(token, now), ...rest, ...points] : points;
  const distinct = whole.filter((point, i) => i === 0 || apart(point, whole[i - 1] as Point) > 0);
  const time = reducedMotion() ? 0 : walkTime(points.length, token.latest.side);
  token.walk = { route: distinct, start: now, end: now + time };
}

/** Sends a token on or back along the way that it took ahead of the server, to where the server has it. */
function retrace(token: Token, to: Point, now: number): void {
  const trail = token.lead?.trail ?? [];
  const goal = trail.findLastIndex((point) => apart(point, to) === 0);
  if (goal < 0 || apart(goalOf(token), to) === 0) return;
  const here = placeOf({ ...token, nudges: [] }, now);
  const gaps = trail.map((point) => apart(point, here));
  const from = gaps.lastIndexOf(Math.min(...gaps));
  const between = from < goal ? trail.slice(from + 1, goal) : trail.slice(goal + 1, from).reverse();
  const time = reducedMotion() ? 0 : walkTime(between.length + 1, token.latest.side);
  token.walk = { route: [here, ...between, to], start: now, end: now + time };
}

/** Where each token is and what it is in the middle of. */
export class TokenAnimator {
  readonly tokens = new Map<CreatureId, Token>();

  /** With `cut`, as at a change of scene, everyone is simply there. */
  cast(creatures: readonly Creature[], now: number, cut: boolean): void {
    if (cut) this.tokens.clear();
    for (const token of this.tokens.values()) token.left ??= now;
    for (const creature of creatures) {
      if (creature.state === "gone") continue;
      const token = this.tokens.get(creature.id);
      const walk = { route: [centreOf(creature)], start: 0, end: 0 };
      const came = cut ? -FADE_MS : now;
      if (token) Object.assign(token, { latest: creature, left: null });
      else
        this.tokens.set(creature.id, { creature, latest: creature, heldUntil: 0, walk, nudges: [], came, left: null });
    }
  }

  /** A walk of the server's. Steps that start away from the token came out of hiding, and are joined there. */
  walk(id: CreatureId, steps: readonly Cell[], now: number): void {
    const token = this.tokens.get(id);
    if (!token || !steps[0] || reducedMotion()) return;
    retrace(token, centreOf(steps[0]), now);
    stride(token, steps.map(centreOf), now);
  }

  /** A walk that the server has yet to answer. The token stays at its end until the result is called. */
  lead(id: CreatureId, steps: readonly Cell[], now: number): (now: number) => void {
    const token = this.tokens.get(id);
    if (!token) return () => undefined;
    const points = steps.map(centreOf);
    const lead = token.lead ?? { trail: [], open: 0 };
    token.lead = lead;
    lead.trail.push(...points.slice(Math.min(1, lead.trail.length)));
    lead.open++;
    stride(token, points, now);
    return (then) => {
      if (--lead.open > 0) return;
      retrace(token, centreOf(token.latest), then);
      token.lead = undefined;
    };
  }

  /** Reports each change as it comes to be shown, and says whether anything is still moving. */
  advance(now: number, changed: (before: Creature, token: Token) => void): boolean {
    let moving = false;
    for (const [id, token] of this.tokens) {
      const { creature, latest, walk, heldUntil, came, left } = token;
      token.nudges = token.nudges.filter(({ end }) => now < end);
      if (creature !== latest && now >= heldUntil) {
        token.creature = latest;
        changed(creature, token);
      }
      const carrier = latest.carrier && this.tokens.get(latest.carrier);
      const home = centreOf(token.creature);
      if (carrier) token.walk = carrier.walk;
      else if (left === null && !token.lead && now >= Math.max(walk.end, heldUntil) && apart(goalOf(token), home) > 0) {
        token.walk = { route: [goalOf(token), home], start: now, end: reducedMotion() ? now : now + SLIDE_MS };
      }
      if (presenceOf(token, now) === 0 && left !== null) this.tokens.delete(id);
      else
        moving ||=
          left !== null || token.nudges.length > 0 || now < Math.max(token.walk.end, heldUntil, came + FADE_MS);
    }
    return moving;
  }
}
