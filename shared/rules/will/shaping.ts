import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { rowCalled } from "../../engine/identity.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId, idShape, line, whole } from "../../engine/values.ts";
import { isInPlay } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { keepersOf, who } from "../creatures/witnesses.ts";
import { findSorcerer, patchWill, willOf } from "./pool.ts";
import { MAX_WILL, type Will } from "./records.ts";
import type { Ritual } from "./rituals.ts";
import { findTrial, testSagacity } from "./trials.ts";

/** W8. */
const RIDDLE_DIFFICULTY = 3;
const TABOO_STRAIN = 2;

/** `ritual` is its id, or its name. */
const named = z.object({ creature: creatureId, ritual: line(60) });

export const ritualCalled = (view: View, idOrName: string): Ritual | undefined =>
  rowCalled(view.ruleset.the.will.rituals, idOrName);

const findRitual = (view: View, idOrName: string, name = idOrName): Ritual =>
  ritualCalled(view, idOrName) ?? refuse(`This table has no ritual called ${name}.`);

/** One that a sorcerer knows, also by a name that it has been given since. */
function knownAs(view: View, { rituals }: Will, idOrName: string): Will["rituals"][number] | undefined {
  const renamed = rituals.find(({ id }) => ritualCalled(view, id)?.name === idOrName);
  return renamed ?? rowCalled(rituals, idOrName);
}

function checkUsable(sorcerer: Creature, will: Will, { id, name, uses, per, method }: Ritual): void {
  const known = will.rituals.find((it) => it.id === id) ?? refuse(`${sorcerer.name} does not know ${name}.`);
  if (!isInPlay(sorcerer)) refuse(`${sorcerer.name} is ${sorcerer.state}.`);
  if (known.used >= uses) refuse(`${name} is spent for this ${per}.`);
  const followsFocus = method === "with a Focus" || method === "bank from a Focus";
  if (followsFocus && (will.lastFocus === null || known.afterFocus)) refuse(`${name} follows a Focus.`);
  if (method === "bank from a Focus" && (will.lastFocus === 0 || will.sceneWill === 0))
    refuse("The last Focus left no Will to bank.");
}

/** W7. One for each circle. */
export const learnRitual = command({
  shape: named,
  by: "seated",
  plan(view, { creature, ritual }, sender) {
    const { sorcerer, will } = findSorcerer(view, sender, creature);
    const { id, name } = findRitual(view, ritual);
    if (will.rituals.some((it) => it.id === id)) refuse(`${sorcerer.name} knows ${name} already.`);
    if (will.rituals.length >= will.circle) refuse(`${sorcerer.name} learns another ritual with the next circle.`);
    return { will, id, name };
  },
  apply: (play, { will, id, name }) =>
    patchWill(play, will.id, { rituals: [...will.rituals, { id, name, used: 0, afterFocus: false }] }),
  label: ({ name }) => `learning ${name}`,
});

/** The GM takes a ritual away, or gives back its uses. */
export const editRitual = command({
  shape: named.extend({ change: z.enum(["forget", "refresh"]) }),
  by: "gm",
  plan(view, { creature, ritual, change }, sender) {
    const { will } = findSorcerer(view, sender, creature);
    const known = knownAs(view, will, ritual);
    const kept = will.rituals.filter((it) => it !== known || change === "refresh");
    return {
      creature,
      name: known?.name ?? "a ritual",
      rituals: kept.map((it) => (it === known ? { ...it, used: 0 } : it)),
    };
  },
  apply: (play, { creature, rituals }) => patchWill(play, creature, { rituals }),
  label: ({ name }) => `editing ${name}`,
});

export const claimRitual = command({
  shape: named,
  by: "seated",
  plan(view, { creature, ritual: wanted }, sender) {
    const { sorcerer, will } = findSorcerer(view, sender, creature);
    const known = knownAs(view, will, wanted);
    const ritual = findRitual(view, known?.id ?? wanted, known?.name);
    checkUsable(sorcerer, will, ritual);
    if (Object.values(view.trials).some((it) => it.creature === creature && it.ritual === ritual.id))
      refuse("That claim is before the GM.");
    return { kind: "ritual", creature, ritual: ritual.id, name: ritual.name, difficulty: RIDDLE_DIFFICULTY } as const;
  },
  apply: (play, claim) => play.put("trials", { id: play.newId("q"), ...claim }),
  label: ({ name }) => `claiming ${name}`,
});

/** Returns the Will that the ritual gave or moved. */
function performRitual(play: Play, sorcerer: Creature, { method }: Ritual, given: number, difficulty: number): number {
  const { id, sceneWill, sessionWill, bankedWill, lastFocus } = willOf(play.game, sorcerer.id);
  if (method === "Sagacity roll" && !testSagacity(play, sorcerer, { name: "a riddle", difficulty })) return 0;
  if (method !== "bank from a Focus") {
    patchWill(play, id, { sessionWill: Math.min(MAX_WILL, sessionWill + given) });
    return given;
  }
  const moved = Math.min(given, sceneWill, lastFocus ?? 0, MAX_WILL - bankedWill);
  patchWill(play, id, { sceneWill: sceneWill - moved, bankedWill: bankedWill + moved });
  return moved;
}

/** With no `will`, the most that the ritual gives. `taboo` is kept only by a ritual that takes one. */
export const confirmRitual = command({
  shape: z.object({ trial: idShape, will: whole(0, 20).nullable().default(null), taboo: line(200).default("") }),
  by: "gm",
  plan(view, { trial: id, will: given, taboo }, sender) {
    const trial = findTrial(view, id, "ritual");
    const ritual = findRitual(view, trial.ritual, trial.name);
    const { sorcerer, will } = findSorcerer(view, sender, trial.creature);
    checkUsable(sorcerer, will, ritual);
    return {
      trial,
      ritual,
      sorcerer,
      will,
      given: given ?? ritual.most,
      taboo: ritual.method === "taboo" ? taboo : null,
    };
  },
  apply(play, { trial, ritual, sorcerer, will, given, taboo }) {
    const { id, name } = ritual;
    const rituals = will.rituals.map((it) => (it.id === id ? { ...it, used: it.used + 1, afterFocus: true } : it));
    play.remove("trials", trial.id);
    patchWill(play, will.id, { rituals, taboo: taboo ?? will.taboo });
    const gained = performRitual(play, sorcerer, ritual, given, trial.difficulty);
    const settled = { kind: "ritualSettled", actor: who(sorcerer), name, will: gained, taboo: taboo ?? "" } as const;
    play.tell(settled, keepersOf(play.game, will.id));
  },
  label: ({ ritual }) => `confirming ${ritual.name}`,
});

export const breakTaboo = command({
  shape: z.object({ creature: creatureId }),
  by: "seated",
  plan(view, { creature }, sender) {
    const found = findSorcerer(view, sender, creature);
    return found.will.taboo === null ? refuse(`${found.sorcerer.name} is under no taboo.`) : found;
  },
  apply(play, { sorcerer, will }) {
    const strain = Math.min(20, will.strain + TABOO_STRAIN);
    patchWill(play, will.id, { sceneWill: 0, sessionWill: 0, bankedWill: 0, taboo: null, strain });
    play.tell({ kind: "tabooBroken", actor: who(sorcerer), strain: TABOO_STRAIN }, keepersOf(play.game, will.id));
  },
  label: ({ sorcerer }) => `${sorcerer.name}'s broken taboo`,
});
