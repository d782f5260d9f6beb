import type { View } from "../../shared/engine/game.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import { FEET_PER_CELL } from "../../shared/map/model.ts";
import { byName, creaturesIn } from "../../shared/rules/creatures/condition.ts";
import { SIDES, type Side } from "../../shared/rules/creatures/records.ts";
import { type Effect, MAX_FEET } from "../../shared/rules/effects/effect.ts";
import {
  type Look,
  type Proviso,
  type Trigger,
  type When,
  ZONE_WHENS,
  type ZoneTerms,
} from "../../shared/rules/ground/records.ts";
import { piecesOn } from "../../shared/rules/pages/pieces.ts";
import { blanksOf, choiceAmong, type Options, type Parts, textOf, tight } from "./blanks.ts";
import { doorsOf, fixtureParts, type Surrounds } from "./effect-parts.ts";
import { effectsText } from "./effects.ts";
import { firstWords } from "./pages.ts";

export const LOOK_NAMES: Record<Look, string> = {
  ...{ plate: "a plate", water: "water", mire: "mire", cover: "a low wall", fire: "embers", circle: "a chalk circle" },
  ...{ lever: "a lever", prop: "what is there already", stairs: "stairs", tunnel: "a tunnel", none: "nothing, ever" },
};

export const SIDE_WORDS: Record<Side, string> = {
  ...{ cult: "the cult", ghouls: "the Ghouls", outsiders: "the outsiders" },
  ...{ bystanders: "the bystanders", veil: "those of the Veil" },
};

const WHENS: Record<When, string> = {
  enter: "When it is entered",
  leave: "When it is left",
  turn: "When a turn is started in it",
  use: "When it is used",
  door: "When a door is opened",
  round: "At the start of round",
  everyRound: "At the start of every round",
  clock: "When a clock fills",
  falls: "When a creature falls",
  beaten: "When a side is beaten",
  arrive: "When the party arrives",
  told: "When a passage has been told",
  won: "When a fight is won",
  lost: "When a fight is lost",
  windUp: "When an ability is wound up",
  sacrifice: "When a sacrifice is made",
  summon: "When a Spirit is Summoned",
  jailers: "When the Jailers come",
  escape: "When a Necromancer escapes death",
  word: "On the GM's word",
};

const DOERS: Partial<Record<When, string>> = {
  ...{ enter: "whoever enters", leave: "whoever leaves", turn: "whoever is there", use: "its user" },
  ...{ door: "whoever opens it", falls: "the fallen", sacrifice: "whoever makes it", summon: "the Spirit" },
  windUp: "whoever winds it up",
};

const sides = (any: string, link = ""): Options<Trigger["by"]> => [
  ["anyone", any],
  ...SIDES.map((side) => [side, link + SIDE_WORDS[side]] as const),
];

export interface Place {
  readonly view: View;
  readonly scene: SceneId;
  readonly isGm: boolean;
}

/** "When it is entered by the cult". `whens` are those on offer. */
export function whenParts(it: Trigger, whens: readonly When[], place: Place): Parts<Trigger> {
  const { view, scene } = place;
  const { choice, number } = blanksOf(it);
  const blank = choice(
    "when",
    "When",
    whens.map((when) => [when, WHENS[when]] as const),
  );
  // What nobody does falls on nobody in particular.
  const set = (when: When): Trigger => ({ ...it, when, on: it.on === "doer" && !DOERS[when] ? "scene" : it.on });
  const first = { ...blank, set } as typeof blank;
  const by = ["by", choice("by", "By whom", sides("anyone"))];
  switch (it.when) {
    case "round":
      return [first, number("round", "Round", 1, 999)];
    case "told": {
      const passages = piecesOn(view.passages, scene).map(({ id, text }) => [id, `“${firstWords(text)}”`] as const);
      const options = [[null, "any passage"] as const, ...passages];
      return [first, ":", choice("passage", "Which passage", options, "a passage that is gone")];
    }
    case "door":
      return [first, ...by, ":", ...fixtureParts(it, ["door", doorsOf(place)], place, "any door")];
    case "clock": {
      const clocks = Object.values(view.gmClocks).map(({ id, name }) => [id, name] as const);
      return [first, ":", choice("clock", "Which clock", [[null, "any clock"], ...clocks], "a clock that is gone")];
    }
    case "falls": {
      const present = creaturesIn(view, scene)
        .toSorted(byName)
        .map(({ id, name }) => [id, name] as const);
      const one = blanksOf<Trigger>({ ...it, by: "anyone" }).choice(
        "creature",
        "Who falls",
        [[null, "anyone"], ...present],
        "someone who has left",
      );
      return [first, ":", one, !it.creature && choice("by", "Of which side", sides("of any side", "of "))];
    }
    case "beaten":
      return [first, ":", choice("by", "Which side", sides("any side"))];
    default:
      return ZONE_WHENS.some((when) => when === it.when) ? [first, ...by] : [first];
  }
}

/** "it falls on everyone within 10 feet". */
export function targetParts(it: Trigger, isZone: boolean): Parts<Trigger> {
  const { choice, number } = blanksOf(it);
  const doer = DOERS[it.when];
  const options: Options<Trigger["on"]> = [
    ...(doer ? [["doer", doer] as const] : []),
    ...(isZone ? [["zone", "everyone in it"] as const] : []),
    ...(isZone || doer ? [["burst", it.when === "use" ? "everyone else within" : "everyone within"] as const] : []),
    ["scene", "everyone in the scene"],
  ];
  return [
    "it falls on",
    choice("on", "Falls on", options, "nobody"),
    ...(it.on === "burst" ? [number("feet", "Feet round it", 5, MAX_FEET, 5), "feet"] : []),
    it.on !== "doer" && choice("among", "Among", sides("of any side", "who is among ")),
  ];
}

export function mannerParts(it: Trigger): Parts<Trigger> {
  const often = blanksOf<Trigger>({ ...it, spent: false }).choice("once", "How often", [
    [true, "once"],
    [false, "every time"],
  ]);
  const asks = choiceAmong<Trigger, string>("Asking", it.noGm ? "noGm" : it.asks ? "asks" : "itself", [
    ["itself", "by itself", { ...it, asks: false, noGm: false }],
    ["asks", "after asking you", { ...it, asks: true, noGm: false }],
    ["noGm", "only when there is no GM", { ...it, asks: false, noGm: true }],
  ]);
  return ["It fires", often, it.when !== "word" && asks];
}

/** "only if “Who pays?” was answered “Colin”". */
export function provisoParts(it: Proviso, { choices }: View): Parts<Proviso> {
  const { choice } = blanksOf(it);
  const questions = Object.values(choices).map(({ id, question }) => [id, `“${question}”`] as const);
  const answers = (choices[it.choice]?.options ?? []).map(({ label }, index) => [index, `“${label}”`] as const);
  return [
    "only if",
    blanksOf({ ...it, option: 0 }).choice("choice", "Which choice", questions, "a choice that is gone"),
    choice("not", "Was or was not", [
      [false, "was answered"],
      [true, "was not answered"],
    ]),
    choice("option", "Which answer", answers, "with an answer that is gone"),
  ];
}

export const surroundsOf = ({ when, on }: Trigger, place: Place): Surrounds => ({
  ...place,
  source: when === "use" ? "its user" : null,
  targets: (on === "doer" && DOERS[when]) || "each of them",
});

/** Effects that come to the same whomever a trigger falls on. */
const UNAIMED: readonly Effect["kind"][] = ["clock", "passage", "cut", "rest", "fight", "jailers", "ending"];

/** All of a trigger, as far as the reader knows it. */
export function triggerText(it: Trigger, place: Place): string {
  const isBare = it.effects.length === 0;
  const isOnAnyone = it.effects.some(({ kind }) => !UNAIMED.includes(kind));
  const targets = it.on === "doer" || !isOnAnyone ? "" : `, ${textOf(targetParts(it, true))}`;
  const provisos = it.only.map((each) => `, ${textOf(provisoParts(each, place.view))}`).join("");
  const opening = `${textOf(whenParts(it, [it.when], place))}${provisos}${targets}`.replace(
    / (by anyone|of any side|everyone in the scene who is among)/g,
    "",
  );
  // A player is sent that a zone leads somewhere, and not where.
  const isVeiled = (effect: Effect): boolean => !place.isGm && effect.kind === "send";
  const around = surroundsOf(it, place);
  const told = it.effects
    .map((effect) => (isVeiled(effect) ? "It leads somewhere else." : effectsText([effect], around)))
    .join(" ");
  return `${opening}${isBare ? ", something may happen." : `: ${told.charAt(0).toLowerCase()}${told.slice(1)}`}`;
}

/** What it is to walk on or to stand in. */
export function footingText({ slow, cover }: Pick<ZoneTerms, "slow" | "cover">, view: View): string[] {
  const { slowFactor, coverPenalty } = view.ruleset.the.ground;
  return [
    slow && `Slow: ${slowFactor * FEET_PER_CELL} feet a step.`,
    cover && `Cover: ${tight(-coverPenalty)} on ranged attacks at whoever is in it.`,
  ].filter((it) => it !== false);
}

export const zoneText = (zone: ZoneTerms, place: Place): string =>
  [...footingText(zone, place.view), ...zone.triggers.flatMap((it) => (it.spent ? [] : triggerText(it, place)))].join(
    " ",
  );
