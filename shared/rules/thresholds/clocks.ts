import * as z from "zod";
import { EVERYONE, GM_ONLY } from "../../engine/chronicle.ts";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape, whole } from "../../engine/values.ts";
import { effectRule } from "../effects/run.ts";
import { asCount } from "./limits.ts";
import { type GmClock, gmClock, MAX_CLOCKS, MAX_COUNT } from "./records.ts";

const findClock = (view: View, id: string): GmClock => view.gmClocks[id] ?? refuse("That clock is no longer there.");

const isStruck = ({ count, threshold }: GmClock): boolean => count >= threshold;

/** A secret clock that has struck strikes again, for everyone, when it is shown. */
function changeClock(play: Play, { old, next }: { old: GmClock; next: GmClock }, because = ""): void {
  const { name, count, threshold, open } = next;
  const audience = open ? EVERYONE : GM_ONLY;
  const isShown = open && !old.open;
  play.put("gmClocks", next);
  if (isStruck(next) && (isShown || !isStruck(old)))
    play.tell({ kind: "clockStruck", name, secret: !open, because }, audience);
  else if (isShown || count !== old.count)
    play.tell({ kind: "clockMoved", name, count, threshold, secret: !open, because }, audience);
  if (isStruck(next) && !isStruck(old)) play.announce({ type: "clockFilled", clock: next.id });
}

const tickedBy = (old: GmClock, by: number): GmClock => ({
  ...old,
  count: Math.min(old.threshold, asCount(old.count + by)),
});

export const tickingEffect = effectRule("clock", (play, { clock, by }, { because }) => {
  const old = clock && play.game.gmClocks[clock];
  if (old && tickedBy(old, by).count !== old.count) changeClock(play, { old, next: tickedBy(old, by) }, because);
});

const terms = gmClock.pick({ name: true, threshold: true, open: true });

export const addClock = command({
  shape: terms,
  by: "gm",
  plan: (view, args) =>
    Object.keys(view.gmClocks).length < MAX_CLOCKS ? args : refuse(`A table holds ${MAX_CLOCKS} clocks at most.`),
  apply: (play, args) => play.put("gmClocks", { ...args, id: play.newId("clock"), count: 0 }),
  label: ({ name }) => `adding ${name}`,
});

export const editClock = command({
  shape: terms.extend({ clock: idShape }),
  by: "gm",
  plan(view, { clock, ...fields }) {
    const old = findClock(view, clock);
    return { old, next: { ...old, ...fields } };
  },
  apply: changeClock,
  label: ({ old }) => `the change to ${old.name}`,
});

export const tickClock = command({
  shape: z.object({ clock: idShape, by: whole(-MAX_COUNT, MAX_COUNT) }),
  by: "gm",
  plan(view, { clock, by }) {
    const old = findClock(view, clock);
    const next = tickedBy(old, by);
    return next.count === old.count ? refuse(`${old.name} can go no further.`) : { old, next };
  },
  apply: changeClock,
  label: ({ old }) => `moving ${old.name}`,
});

export const removeClock = command({
  shape: z.object({ clock: idShape }),
  by: "gm",
  plan: (view, { clock }) => findClock(view, clock),
  apply: (play, { id }) => play.remove("gmClocks", id),
  label: ({ name }) => `removing ${name}`,
});
