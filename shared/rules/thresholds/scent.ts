import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId } from "../../engine/values.ts";
import { isInPlay } from "../creatures/condition.ts";
import { findControlled } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { isUnheardOf } from "../creatures/secrecy.ts";
import { keepersOf, who } from "../creatures/witnesses.ts";
import { isByTheBook } from "../effects/house.ts";
import { livingNecromancers } from "../necromancer/roster.ts";
import { changeInfluence, checkInfluence } from "../rolls/influence.ts";
import { confidantsOf } from "../table/control.ts";
import { recordDeed, revealDeeds } from "./deeds.ts";
import { asCount } from "./limits.ts";
import type { Scent, ScentHint, Strength } from "./traces.ts";

const recordOf = (view: View, id: CreatureId): Scent => view.scents[id] ?? { id, count: 0, workings: 0, planted: [] };

export const hintOf = (view: View, id: CreatureId): ScentHint =>
  view.scentHints[id] ?? { id, strength: null, passed: false };

/** J2. Only the GM's view has it: in any other it is 0, as it is by the book. */
export const scentOf = (view: View, id: CreatureId): number => (isByTheBook(view) ? 0 : (view.scents[id]?.count ?? 0));

function topOf<T>(among: readonly T[], measure: (one: T) => number): T[] {
  const most = Math.max(...among.map(measure));
  return among.filter((it) => measure(it) === most);
}

/** Those whose Scent is strongest. With no Scent among them, all of them. */
export const strongestOf = <T extends { id: CreatureId }>(view: View, among: readonly T[]): T[] =>
  topOf(among, ({ id }) => scentOf(view, id));

function changeScent(play: Play, id: CreatureId, by: number): void {
  const old = recordOf(play.game, id);
  const count = asCount(old.count + by);
  if (count !== old.count && play.game.sheets[id]) play.put("scents", { ...old, count });
}

/** Shares a change in the notice among those who caused it. The Scents together never exceed the notice. */
export function shareNotice(play: Play, by: number, causers: readonly CreatureId[]): void {
  if (isByTheBook(play.game)) return;
  const among = causers.filter((id) => play.game.sheets[id]).map((id) => ({ id }));
  for (let point = 0; point < Math.abs(by) && among.length > 0; point++) {
    const one = by > 0 ? among[point % among.length] : strongestOf(play.game, among)[0];
    if (one) changeScent(play, one.id, Math.sign(by));
  }
  const total = Object.values(play.game.scents).reduce((sum, { count }) => sum + count, 0);
  for (let excess = total - play.game.notice.the.count; excess > 0; excess--) {
    const [one] = strongestOf(play.game, Object.values(play.game.scents));
    if (one) play.patch("scents", one.id, { count: one.count - 1 });
  }
}

export function countWorking(play: Play, id: CreatureId): void {
  const old = recordOf(play.game, id);
  if (!isByTheBook(play.game)) play.put("scents", { ...old, workings: asCount(old.workings + 1) });
}

/** Whoever worked the most Magick in the week that is over, the faintest first. The count starts again. */
export function closeWorkings(play: Play): CreatureId[] {
  const workers = Object.values(play.game.scents).filter(({ workings }) => workings > 0);
  play.patchEach("scents", workers, () => ({ workings: 0 }));
  return topOf(workers, ({ workings }) => workings)
    .sort((a, b) => a.count - b.count || (a.id < b.id ? -1 : 1))
    .map(({ id }) => id);
}

/** At an omen. "Strong" is at least half of the strongest. */
export function hintAtScents(play: Play): void {
  if (isByTheBook(play.game)) return;
  const living = livingNecromancers(play.game);
  const most = Math.max(1, ...living.map(({ id }) => scentOf(play.game, id)));
  for (const one of living) {
    const scent = scentOf(play.game, one.id);
    const strength: Strength = scent === most ? "strongest" : scent * 2 >= most ? "strong" : "faint";
    play.put("scentHints", { ...hintOf(play.game, one.id), strength });
    play.tell({ kind: "scentFelt", actor: who(one), strength }, keepersOf(play.game, one.id));
  }
}

export function renewPassing(play: Play): void {
  play.patchEach("scentHints", Object.values(play.game.scentHints), () => ({ passed: false }));
}

export function forgetScents(play: Play): void {
  play.remove("scents", ...Object.values(play.game.scents).map(({ id }) => id));
  play.patchEach("scentHints", Object.values(play.game.scentHints), () => ({ strength: null }));
}

/** The Scent that they would have if nobody had passed any on. */
function ownScentOf(view: View, id: CreatureId): number {
  const moves = Object.values(view.scents).flatMap(({ id: to, planted }) =>
    planted.map(({ from, count }) => (from === id ? count : to === id ? -count : 0)),
  );
  return moves.reduce((sum, count) => sum + count, scentOf(view, id));
}

/** Call it when a Jailer has picked `quarry` from `among` by Scent. If Scent passed on decided it, the sender is named. */
export function nameSenders(play: Play, quarry: Creature, among: readonly Creature[]): void {
  const { game } = play;
  const { planted } = recordOf(game, quarry.id);
  const own = topOf(among, ({ id }) => ownScentOf(game, id));
  const now = strongestOf(game, among);
  const isAmong = (some: readonly Creature[]): boolean => some.some(({ id }) => id === quarry.id);
  const wasChanged = isAmong(now) && (!isAmong(own) || own.length > now.length);
  if (!wasChanged || planted.every(({ named }) => named)) return;
  play.patch("scents", quarry.id, { planted: planted.map((it) => ({ ...it, named: true })) });
  for (const sender of planted.flatMap(({ from, named }) => (named ? [] : (game.creatures[from] ?? [])))) {
    if (isUnheardOf(game, sender)) continue;
    play.tell({ kind: "scentTraced", sender: sender.name, quarry: quarry.name });
    revealDeeds(play, { by: sender.id, kind: "framed", other: quarry.id });
  }
}

/** The sender is never told how much moved, or whether any did. */
export const passScent = command({
  shape: z.object({ creature: creatureId }),
  by: "seated",
  plan(view, { creature }, sender) {
    const actor = findControlled(view, sender, creature);
    if (isByTheBook(view)) refuse("This table plays by the book, which has no Scent.");
    if (!view.ruleset.the.rolls.rivalsAndAllies) refuse("This table plays without Rivals and Allies.");
    if (!isInPlay(actor)) refuse(`${actor.name} is out of play.`);
    const id = view.sheets[creature]?.rival;
    const rival = (id && view.profiles[id]) || refuse(`${actor.name} has no Rival.`);
    if (rival.standing !== "living") refuse(`${rival.name} is past being hunted.`);
    if (hintOf(view, creature).passed) refuse("Scent can be passed on once a session.");
    checkInfluence(view, creature);
    return { actor, rival: rival.id };
  },
  apply(play, { actor, rival: id }) {
    const rival = play.get("creatures", id);
    const count = Math.min(scentOf(play.game, actor.id), play.game.ruleset.the.thresholds.scentPassed);
    changeInfluence(play, actor.id, -1);
    play.put("scentHints", { ...hintOf(play.game, actor.id), passed: true });
    play.tell({ kind: "scentPassed", actor: who(actor), target: who(rival) }, confidantsOf(play.game, actor.id));
    if (count === 0) return;
    const old = recordOf(play.game, id);
    const before = old.planted.find(({ from }) => from === actor.id)?.count ?? 0;
    const others = old.planted.filter(({ from }) => from !== actor.id);
    const planted = [...others, { from: actor.id, count: asCount(before + count), named: false }];
    play.put("scents", { ...old, count: asCount(old.count + count), planted });
    changeScent(play, actor.id, -count);
    recordDeed(play, { by: actor.id, kind: "framed", whom: rival, secret: true });
  },
  label: ({ actor }) => `${actor.name}'s passing on of Scent`,
});
