import { ofScene } from "../../shared/engine/collection.ts";
import type { View } from "../../shared/engine/game.ts";
import type { Cell } from "../../shared/engine/values.ts";
import { cellAt, sameCell } from "../../shared/map/cells.ts";
import { conditionKindsOf } from "../../shared/rules/conditions/kinds.ts";
import { bestiaryOf } from "../../shared/rules/creatures/bestiary.ts";
import {
  type Effect,
  type EffectKind,
  type EffectOf,
  MAX_AMOUNT,
  MAX_BROUGHT,
  MAX_FEET,
  MAX_GUIDE,
  MAX_TOLD,
} from "../../shared/rules/effects/effect.ts";
import { hauntingsOf } from "../../shared/rules/hauntings/offers.ts";
import { EFFECT_RULES } from "../../shared/rules/magick/effects.ts";
import type { Clue, Passage } from "../../shared/rules/pages/records.ts";
import { scenesInOrder } from "../../shared/rules/scenes/scenes.ts";
import { blanksOf, type Options, type Parts, textOf, within } from "./blanks.ts";
import {
  doorsOf,
  either,
  fixtureParts,
  lastingParts,
  orderParts,
  plural,
  type Surrounds,
  whereabouts,
  whom,
} from "./effect-parts.ts";
import { firstWords } from "./pages.ts";

interface Kind<E> {
  /** In the list of effects to add. */
  readonly title: string;
  parts(effect: E, blanks: ReturnType<typeof blanksOf<E & object>>, surrounds: Surrounds): Parts<E>;
}

const conditionOptions = (view: View): Options<string> => conditionKindsOf(view).map(({ id, name }) => [id, name]);

/** Passages or clues by their first words, with those of this scene's page first. */
const pieceOptions = (all: Readonly<Record<string, Passage | Clue>>, { scene }: Surrounds): Options<string> =>
  Object.values(all)
    .sort((a, b) => Number(b.scene === scene) - Number(a.scene === scene) || a.order - b.order)
    .map(({ id, text }) => [id, `“${firstWords(text)}”`]);

const SCORES: Options<EffectOf<"score">["score"]> = [
  ["knowledge", "Knowledge"],
  ["depravity", "Depravity"],
  ["influence", "Influence"],
  ["essence", "Essence until they rest"],
  ["maxEssence", "maximum Essence"],
  ["stone", "in their Malefic Stone"],
];

const SPANS: Options<number | null> = [
  [null, "for a day, with its night's rest"],
  ...Array.from({ length: 24 }, (_, hour) => [hour, `until ${hour}:00`] as const),
];

/** One definition for each kind gives both its sentence and its form. */
const KINDS: { readonly [K in EffectKind]: Kind<EffectOf<K>> } = {
  harm: {
    title: "Harm",
    parts: (it, { number, choice }, around) => [
      ...["Deal", number("amount", "Damage", 1, MAX_AMOUNT), "damage to", whom(it, around)],
      choice("blow", "Armor", either("through armor", "unless armor blocks it")),
    ],
  },
  heal: {
    title: "Heal",
    parts: (it, { number }, around) => ["Heal", whom(it, around), "by", number("amount", "Healing", 1, MAX_AMOUNT)],
  },
  push: {
    title: "Push or pull",
    parts: (it, { number, choice }, around) => [
      choice("pull", "Push or pull", either("Push", "Pull")),
      ...[whom(it, around), number("feet", "Feet", 5, MAX_FEET, 5), "feet"],
    ],
  },
  condition: {
    title: "Give a condition",
    parts: (it, { choice }, around) => [
      ...["Make", whom(it, around)],
      choice("condition", "Condition", conditionOptions(around.view), "afflicted"),
      ...lastingParts(it),
    ],
  },
  endCondition: {
    title: "End a condition",
    parts: (it, { choice }, around) => [
      "End",
      choice(
        "condition",
        "Condition",
        [[null, "every open condition"], ...conditionOptions(around.view)],
        "a condition",
      ),
      ...["on", whom(it, around)],
    ],
  },
  modifier: {
    title: "Bonus or penalty",
    parts: (it, { number, choice }, around) => [
      ...["Give", whom(it, around), number("value", "Bonus or penalty", -99, 99), "on the next"],
      number("rolls", "Rolls", 1, MAX_AMOUNT),
      choice("scope", "Which rolls", [
        ["any", plural(it.rolls, "roll")],
        ["mundane", plural(it.rolls, "Mundane roll")],
        ["combat", plural(it.rolls, "Combat roll")],
        ["magick", plural(it.rolls, "Magick roll")],
      ]),
      it.dread && "as Dread",
    ],
  },
  ward: {
    title: "Ward",
    parts: (it, { number }, around) => [
      ...["Ward", whom(it, around), "against", number("amount", "Attacks", 1, 99), plural(it.amount, "attack")],
    ],
  },
  roll: {
    title: "Call a roll",
    parts: (it, { number, text }, around) => [
      ...["Have", whom(it, around), "roll at", number("value", "Bonus or penalty", -12, 12)],
      text("task", "to do what", 120, it.task && `to ${it.task.replace(/^to /i, "")}`),
    ],
  },
  bring: {
    title: "Bring creatures",
    parts: (it, { number, choice }, { view }) => [
      ...["Bring", number("count", "How many", 1, MAX_BROUGHT), "×"],
      choice(
        "creature",
        "Creature",
        bestiaryOf(view).map(({ id, name }) => [id, name]),
        "creature",
      ),
      choice("side", "Side", [
        [null, "on its usual side"],
        ["allies", "as allies"],
        ["foes", "as foes"],
        ["cult", "for the cult"],
        ["ghouls", "for the Ghouls"],
        ["outsiders", "for the outsiders"],
        ["bystanders", "as bystanders"],
        ["veil", "for the Veil"],
      ]),
      it.name !== "" && `named ${it.name}`,
      ...(it.endurance === null ? [] : ["with", number("endurance", "Endurance", 1, MAX_AMOUNT), "Endurance"]),
    ],
  },
  reveal: {
    title: "Reveal or hide",
    parts: (it, { choice }, around) => [choice("hide", "Reveal or hide", either("Reveal", "Hide")), whom(it, around)],
  },
  door: {
    title: "Work a door",
    parts(it, { choice }, around) {
      return [
        choice("deed", "What the door does", [
          ["lock", "Shut and lock"],
          ["shut", "Shut"],
          ["open", "Open"],
          ["unlock", "Unlock"],
          ["reveal", "Reveal"],
        ]),
        ...fixtureParts(it, ["door", doorsOf(around)], around),
      ];
    },
  },
  light: {
    title: "Work a light",
    parts(it, { choice }, around) {
      const { view, scene } = around;
      const lights = scene ? [...ofScene(view.lights, scene), ...ofScene(view.doused, scene)] : [];
      const fixtures = lights.map((light) => ({ id: light.id, noun: "light", at: cellAt(light) }));
      return [
        choice("lit", "Put out or relight", either("Put out", "Relight")),
        ...fixtureParts(it, ["light", fixtures], around),
      ];
    },
  },
  send: {
    title: "Send somewhere",
    parts(it, _, around) {
      const { view } = around;
      const scenes = scenesInOrder(view).map(({ id, name }) => [id, name] as const);
      const scene = it.scene ?? around.scene;
      const text = it.cell ? `at a place ${whereabouts({ view, scene }, it.cell)}` : "at its entrance";
      const set = (cell: Cell): typeof it => ({ ...it, cell: it.cell && sameCell(it.cell, cell) ? null : cell });
      const value = it.cell ? [it.cell] : [];
      return [
        ...["Send", whom(it, around), "to"],
        blanksOf({ ...it, cell: null } as typeof it).choice(
          "scene",
          "Scene",
          [[null, "this scene"], ...scenes],
          "another scene",
        ),
        scene && scene in view.maps && { sort: "place", label: "Pick on the map", text, value, scene, set },
      ];
    },
  },
  clock: {
    title: "Tick a clock",
    parts(_, { number, choice }, { view }) {
      const clocks = Object.values(view.gmClocks).map(({ id, name }) => [id, name] as const);
      const lost = clocks.length > 0 ? "a clock" : "a clock (there is none yet)";
      return ["Move", choice("clock", "Clock", clocks, lost), "by", number("by", "Ticks", -99, 99)];
    },
  },
  order: {
    title: "Give an order",
    parts: (it, _, around) => [
      ...["Order", whom(it, around), "to"],
      ...within(orderParts(it.order, around), (order) => ({ ...it, order })),
    ],
  },
  tell: {
    title: "Tell a text",
    parts: (it, { choice, text }, { targets = "the targets" }) => [
      ...["Tell", choice("privately", "Who is told", either("the scene", `only ${targets}`))],
      text("text", "what they are told", MAX_TOLD, `“${it.text}”`),
    ],
  },
  handout: {
    title: "Give a handout",
    parts(_, { choice }, { view, targets = "the targets" }) {
      const handouts = Object.values(view.handouts).map(({ id, title }) => [id, title] as const);
      return [
        ...["Hand", choice("handout", "Handout", handouts, "a handout"), "to"],
        choice("privately", "Who gets it", either("the scene", `only ${targets}`)),
      ];
    },
  },
  passage: {
    title: "Read a passage",
    parts: (_, { choice }, around) => [
      ...["Read", choice("passage", "Passage", pieceOptions(around.view.passages, around), "a passage")],
      choice("again", "How often", either("unless it has been read", "each time")),
    ],
  },
  clue: {
    title: "Reveal a clue",
    parts: (_, { choice }, around) => [
      ...["Reveal", choice("clue", "Clue", pieceOptions(around.view.clues, around), "a clue"), "to"],
      choice("privately", "Who learns it", either("the scene", `only ${around.targets ?? "the targets"}`)),
    ],
  },
  choice: {
    title: "Offer a choice",
    parts(_, { choice }, { view }) {
      const choices = Object.values(view.choices).map(({ id, question }) => [id, `“${question}”`] as const);
      return ["Ask", choice("choice", "Choice", choices, "a choice from a scene's page")];
    },
  },
  crime: {
    title: "Record a crime",
    parts: (it, { choice, text }, around) => [
      ...["Record", choice("secret", "Who learns of it", either("a crime", "a secret crime")), "against"],
      ...[whom(it, around), text("what", "what the Law finds", 120, it.what && `(${it.what})`)],
    ],
  },
  score: {
    title: "Change a score",
    parts: (it, { number, choice }, around) => [
      ...["Give", whom(it, around), number("by", "Change", -99, 99)],
      choice("score", "Score", SCORES),
    ],
  },
  notice: {
    title: "Change the Jailers' notice",
    parts: (_, { number }) => ["Change the Jailers' notice by", number("by", "Change", -99, 99)],
  },
  haunting: {
    title: "Start a haunting",
    parts(_, { choice }, { view }) {
      const named = hauntingsOf(view).map(({ id, name }) => [id, name] as const);
      return ["Start", choice("haunting", "Haunting", [[null, "whichever haunting is due"], ...named], "a haunting")];
    },
  },
  forfeit: {
    title: "Take a Spirit or a spell",
    parts: (it, { choice }, around) => [
      ...["Have", whom(it, around), "give up"],
      choice("what", "What is given up", [
        ["spirit", "a Spirit"],
        ["spell", "a sustained spell"],
      ]),
    ],
  },
  cut: {
    title: "Take the party to a scene",
    parts(_, { choice }, { view }) {
      const scenes = scenesInOrder(view).map(({ id, name }) => [id, name] as const);
      return ["Take the whole party to", choice("scene", "Scene", scenes, "a scene")];
    },
  },
  guide: {
    title: "Say what to do next",
    parts: (it, { choice, text }) => [
      "Keep before the players",
      text("text", "what to do next, or nothing", MAX_GUIDE, it.text ? `“${it.text}”` : "nothing"),
      choice("spell", "Spell to offer", [
        ["", "with no button"],
        ...Object.entries(EFFECT_RULES).map(([key, { name }]) => [key, `with a button for ${name}`] as const),
      ]),
    ],
  },
  rename: {
    title: "Give a name",
    parts: (it, { text }, around) => ["Name", whom(it, around), text("name", "the new name", 40, it.name)],
  },
  rest: { title: "Let time pass", parts: (_, { choice }) => ["Let time pass", choice("until", "How long", SPANS)] },
  sacrifice: {
    title: "Make a sacrifice",
    parts: (it, { text }, around) => [
      ...["Have", whom(it, around), "give the Ghouls"],
      text("victim", "a stranger, or a name", 60, it.victim || "a stranger"),
    ],
  },
  jailers: { title: "Unleash the Jailers", parts: () => ["Unleash the Jailers"] },
  ending: {
    title: "End the story",
    parts: (it, { choice, text }) => [
      choice("later", "When", either("End the story now, as", "When the story ends, call it")),
      text("title", "the ending's title", 60, `“${it.title}”`),
      text("text", "its closing words", MAX_TOLD, ""),
    ],
  },
  fight: {
    title: "Start or end a fight",
    parts: (_, { choice }) => [choice("end", "Start or end", either("Start a fight", "End the fight"))],
  },
};

export const effectTitle = (kind: EffectKind): string => KINDS[kind].title;

export const effectParts = (effect: Effect, surrounds: Surrounds): Parts<Effect> =>
  (KINDS[effect.kind] as unknown as Kind<Effect>).parts(effect, blanksOf(effect), surrounds);

export const PRICES = { failure: "On a failure", complication: "On a Complication that succeeds" } as const;

/** A form needs each number, and a sentence does without those that say nothing. */
const clauseOf = (effect: Effect, surrounds: Surrounds): string =>
  textOf(effectParts(effect, surrounds)).replace("roll at +0", "roll").replace("on the next 1 ", "on the next ");

const opened = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

/** Each as a clause that starts in lower case, joined by semicolons. */
const effectClauses = (effects: readonly Effect[], surrounds: Surrounds): string =>
  effects.map((it) => opened(clauseOf(it, surrounds))).join("; ");

/** For the one whom it would befall, who is told what happens, and not what to do. */
export function priceClause(effect: Effect, surrounds: Surrounds): string {
  const { targets } = surrounds;
  if (effect.kind === "harm")
    return `${targets} takes ${effect.amount} damage${effect.blow ? ", unless armor blocks it" : ""}`;
  if (effect.kind !== "score") return effectClauses([effect], surrounds);
  const [, score] = SCORES.find(([id]) => id === effect.score) ?? [];
  return `${targets} ${effect.by < 0 ? "loses" : "gains"} ${Math.abs(effect.by)} ${score}`;
}

function sentenceOf(effect: Effect, surrounds: Surrounds): string {
  const first = `${clauseOf(effect, surrounds)}.`.replace(/(?<=[.!?]”)\.$/, "");
  if (effect.kind !== "roll") return first;
  const prices = (["failure", "complication"] as const)
    .filter((price) => effect[price].length > 0)
    .map((price) => `${PRICES[price]}, ${effectClauses(effect[price], { ...surrounds, targets: "the roller" })}.`);
  return [first, ...prices].join(" ");
}

/** "Deal 2 damage to the targets through armor. Push the targets 10 feet." */
export const effectsText = (effects: readonly Effect[], surrounds: Surrounds): string =>
  effects.map((it) => sentenceOf(it, surrounds)).join(" ");
