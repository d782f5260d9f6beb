import type { View } from "../../shared/engine/game.ts";
import type { Icon } from "../../shared/engine/values.ts";
import { MAX_RECHARGE, MAX_USES, type Terms, type WindUp } from "../../shared/rules/abilities/records.ts";
import { isAction } from "../../shared/rules/abilities/repertoire.ts";
import { MAX_FEET } from "../../shared/rules/effects/effect.ts";
import { areaText } from "./areas.ts";
import { blanksOf, choiceAmong, type Parts, textOf } from "./blanks.ts";
import { effectsText } from "./effects.ts";
import { listed } from "./line.ts";

export const LOOK_ICONS: Record<Terms["look"], Icon> = {
  ...{ shock: "gi:push", claws: "gi:claw-slashes", fangs: "gi:fangs", blade: "gi:broadsword", fire: "gi:flame" },
  ...{ frost: "gi:crystal-cluster", shadow: "gi:two-shadows", voice: "gi:screaming", bell: "gi:ringing-bell" },
  chains: "gi:manacles",
};

const MOMENTS = [
  ["major", "As a Major Action"],
  ["minor", "As a Minor Action"],
  ["turnStart", "At the start of its turn"],
  ["hurt", "When hurt"],
  ["half", "At half Endurance"],
  ["death", "On death"],
] as const;

/** Drops whatever the rest of its terms leave no room for. */
export function coherent<T extends Terms>(it: T): T {
  const windUp = it.windUp && it.moment !== "death";
  const drags = it.drags && isAction(it) && !windUp && it.area.shape === "one";
  return { ...it, windUp, drags, runUp: isAction(it) ? it.runUp : 0 };
}

/** "As a Major Action, wound up for a turn, with no roll". As `read`, it leaves out what goes without saying. */
export function momentParts(it: Terms, read = false): Parts<Terms> {
  const { choice } = blanksOf(it);
  return [
    choice("moment", "When", MOMENTS),
    it.moment !== "death" &&
      (it.windUp || !read) &&
      choice("windUp", "Wind-up", [
        [false, "at once"],
        [true, "wound up for a turn"],
      ]),
    (it.roll || !read) &&
      choice("roll", "Roll", [
        [false, "with no roll"],
        [true, "on a successful roll"],
      ]),
  ];
}

export function limitParts(it: Terms, read = false): Parts<Terms> {
  const { number } = blanksOf(it);
  const either = (
    label: string,
    isSet: boolean,
    [no, yes]: [string, string],
    off: Partial<Terms>,
    on: Partial<Terms>,
  ) =>
    (isSet || !read) &&
    choiceAmong<Terms, boolean>(label, isSet, [
      [false, no, { ...it, ...off }],
      [true, yes, isSet ? it : { ...it, ...on }],
    ]);
  const run = either("Run-up", it.runUp > 0, ["with no run-up", "after a run of"], { runUp: 0 }, { runUp: 20 });
  if (it.moment === "half" || it.moment === "death") return [];
  return [
    either("Uses", it.uses !== null, ["any number of times", "at most"], { uses: null }, { uses: 1 }),
    ...(it.uses === null
      ? []
      : [number("uses", "Uses a fight", 1, MAX_USES), it.uses === 1 ? "time a fight" : "times a fight"]),
    either("Recharge", it.recharge > 0, ["with no recharge", "with a recharge of"], { recharge: 0 }, { recharge: 2 }),
    ...(it.recharge === 0
      ? []
      : [number("recharge", "Turns to recharge", 1, MAX_RECHARGE), it.recharge === 1 ? "turn" : "turns"]),
    isAction(it) && run,
    ...(it.runUp === 0 ? [] : [number("runUp", "Feet of run", 5, MAX_FEET, 5), "feet"]),
  ];
}

/** All that an ability does, in a few sentences. */
export function abilityText(view: View, it: Terms): string {
  const limits = textOf(limitParts(it, true));
  const whom = it.drags ? "one of the fallen, whom it picks up" : it.area.shape !== "self" && areaText(it.area);
  return [
    `${momentParts(it, true)
      .flatMap((part) => textOf([part]) || [])
      .join(", ")}${whom ? `: ${whom}` : ""}.`,
    effectsText(it.effects, { view, scene: null, targets: it.area.shape === "self" ? "itself" : "them" }),
    limits && `It is used ${limits}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export const windUpTitle = (view: View, { creature, name }: WindUp): string =>
  creature ? `${view.creatures[creature]?.name} winds up ${name}` : "Something unseen winds up";

export function caughtText(view: View, { caught }: WindUp): string {
  const names = caught.flatMap((id) => view.creatures[id]?.name ?? []);
  if (names.length > 5) return `${names.length} are in it.`;
  return `${listed(names) || "Nobody"} ${names.length > 1 ? "are" : "is"} in it.`;
}
