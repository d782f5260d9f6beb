import type { Area } from "../../shared/rules/effects/area.ts";
import { MAX_FEET } from "../../shared/rules/effects/effect.ts";
import { blanksOf, choiceAmong, type Parts, textOf } from "./blanks.ts";

export function areaParts(area: Area, source = "itself"): Parts<Area> {
  const { number, choice } = blanksOf(area);
  const isRound = area.shape === "burst" && area.range === 0;
  const range = Math.max(area.range, area.shape === "one" ? 5 : 30);
  const shape = choiceAmong<Area, string>("Area", isRound ? "round" : area.shape, [
    ["self", source, { ...area, shape: "self" }],
    ["one", "one target", { ...area, shape: "one", range: area.range || 5 }],
    ["round", `a burst round ${source}`, { ...area, shape: "burst", range: 0 }],
    ["burst", "an aimed burst", { ...area, shape: "burst", range }],
    ["cone", "a cone", { ...area, shape: "cone" }],
    ["line", "a line", { ...area, shape: "line" }],
  ]);
  const reach = ["within", number("range", "Range in feet", 5, MAX_FEET, 5), "feet"];
  if (area.shape === "self") return [shape];
  if (area.shape === "one") return [shape, ...reach];
  return [
    choice("catches", "Who is caught", [
      ["all", "everyone"],
      ["foes", "foes"],
      ["allies", "allies"],
    ]),
    ...["in", shape, "of", number("feet", "Size in feet", 5, MAX_FEET, 5), "feet"],
    ...(area.shape === "burst" && !isRound ? reach : []),
  ];
}

/** It follows "on": "foes in a cone of 15 feet". */
export const areaText = (area: Area, source?: string): string => textOf(areaParts(area, source));
