// The pieces that the words of several effects, and of triggers and orders, are made from.
import { ofScene } from "../../shared/engine/collection.ts";
import type { View } from "../../shared/engine/game.ts";
import type { Cell, SceneId } from "../../shared/engine/values.ts";
import { cellAt, cellDistance, sameCell } from "../../shared/map/cells.ts";
import { besideAt } from "../../shared/map/segments.ts";
import { byName, creaturesIn, isInPlay } from "../../shared/rules/creatures/condition.ts";
import {
  type Effect,
  type Lasting,
  MAX_AMOUNT,
  MAX_FEET,
  MAX_PATROL,
  type Order,
} from "../../shared/rules/effects/effect.ts";
import { type Blank, blanksOf, choiceAmong, type Options, type Parts } from "./blanks.ts";

/** What the words of an effect are looked up in. With no `scene`, no door, light, cell or creature can be named. */
export interface Surrounds {
  readonly view: View;
  readonly scene: SceneId | null;
  /** What to call the effects' source, such as "the caster". Null where they have none, as in a trap. */
  readonly source?: string | null;
  /** What to call those whom they fall on. */
  readonly targets?: string;
}

export const plural = (count: number, one: string): string => (count === 1 ? one : `${one}s`);
export const either = (no: string, yes: string): Options<boolean> => [
  [false, no],
  [true, yes],
];

export function whom<E extends Effect>(
  effect: E,
  { source = "itself", targets = "the targets" }: Surrounds,
): string | Blank<E> {
  if (source === null && effect.on === "targets") return targets;
  return blanksOf(effect).choice("on", "On whom", [
    ["targets", targets],
    ["source", source ?? "nobody"],
  ]);
}

/** "in the north-west". */
export function whereabouts({ view, scene }: Surrounds, { x, y }: Cell): string {
  const map = scene && view.maps[scene];
  if (!map) return "on the map";
  const third = (at: number, size: number): number => Math.min(2, Math.floor((3 * at) / size));
  const ways = [["north", "", "south"][third(y, map.height)], ["west", "", "east"][third(x, map.width)]];
  return `in the ${ways.filter(Boolean).join("-") || "middle"}`;
}

interface Fixture {
  readonly id: string;
  readonly noun: string;
  readonly at: Cell;
}

export const doorsOf = ({ view, scene }: Surrounds): Fixture[] =>
  (scene ? ofScene(view.portals, scene) : [])
    .filter(({ kind }) => kind !== "window")
    .map(({ id, kind, line }) => ({
      id,
      noun: kind === "door" ? kind : "secret door",
      at: cellAt(besideAt(line, 0.5, 0)),
    }));

/** One of a map's doors or lights, from a list or on the map, or else all of them nearby, or what `any` says. */
export function fixtureParts<E extends { feet: number }>(
  effect: E,
  [field, fixtures]: [keyof E & ("door" | "light"), readonly Fixture[]],
  surrounds: Surrounds,
  any?: string,
): Parts<E> {
  const { scene } = surrounds;
  const sorted = fixtures.toSorted((a, b) => a.at.y - b.at.y || a.at.x - b.at.x);
  const named = sorted.map(({ id, noun, at }, index) => [id, `${noun} ${index + 1}, ${whereabouts(surrounds, at)}`]);
  const options = [[null, any ?? `every ${field}`], ...named] as unknown as Options<E[typeof field]>;
  const nearest = (to: Cell) => sorted.reduce((a, b) => (cellDistance(b.at, to) < cellDistance(a.at, to) ? b : a));
  return [
    blanksOf(effect).choice(field, `Which ${field}`, options, `a ${field} that is not on this map`),
    ...(effect[field] === null && !any
      ? ["within", blanksOf(effect).number("feet" as never, "Feet", 5, MAX_FEET, 5), "feet"]
      : []),
    scene &&
      sorted.length > 0 && {
        ...{ sort: "place", label: `Pick the ${field} on the map`, text: "", scene },
        value: sorted.filter(({ id }) => id === effect[field]).map(({ at }) => at),
        set: (cell: Cell) => ({ ...effect, [field]: nearest(cell).id }),
      },
  ] as Parts<E>;
}

export const lastingParts = <L extends Lasting>(end: L): Parts<L> => {
  const { number, choice } = blanksOf<Lasting>(end);
  const isCounted = end.lasts === "turns" || end.lasts === "minutes";
  return [
    isCounted && "for",
    isCounted && number("count", "How long", 1, MAX_AMOUNT),
    choice("lasts", "It lasts", [
      ["turns", plural(end.count, "turn")],
      ["minutes", plural(end.count, "minute")],
      ["scene", "for the scene"],
      ["word", "until the GM ends it"],
    ]),
  ] as Parts<L>;
};

const ORDER_NAMES: Options<Order["kind"]> = [
  ["hold", "hold a place"],
  ["guard", "guard"],
  ["hunt", "hunt"],
  ["patrol", "patrol"],
  ["flee", "flee"],
  ["wait", "lie in wait"],
];

/** E7. It follows "to". */
export function orderParts(order: Order | null, surrounds: Surrounds): Parts<Order | null> {
  const { view, scene } = surrounds;
  const kinds = ORDER_NAMES.map(([kind, text]) => [kind, text, { kind, creature: null, cells: [] } as Order] as const);
  const first = choiceAmong<Order | null, string | null>("Which order", order?.kind ?? null, [
    ...kinds,
    [null, "act freely", null],
  ]);
  if (!order || order.kind === "wait") return [first];
  const { kind, cells } = order;
  if (kind === "guard" || kind === "hunt") {
    const present = scene ? creaturesIn(view, scene).filter(isInPlay).sort(byName) : [];
    const usual = [null, kind === "guard" ? "whoever gives the order" : "the target"] as const;
    const options = [usual, ...present.map(({ id, name }) => [id, name] as const)];
    return [first, blanksOf(order).choice("creature", "Whom", options, "someone who is not here")];
  }
  const toggled = (cell: Cell): Cell[] => {
    const others = cells.filter((it) => !sameCell(it, cell));
    if (others.length < cells.length) return others;
    return kind === "patrol" ? [...cells, cell].slice(0, MAX_PATROL) : [cell];
  };
  const place = cells[0] && `${kind === "flee" ? "to a place " : ""}${whereabouts(surrounds, cells[0])}`;
  const text = kind === "patrol" && cells.length > 1 ? `between ${cells.length} places` : (place ?? "");
  const set = (cell: Cell): Order => ({ ...order, cells: toggled(cell) });
  return [
    first,
    scene && scene in view.maps && { sort: "place", label: "Pick on the map", text, value: cells, scene, set },
  ];
}
