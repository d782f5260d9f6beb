import { type DefinitionType, Metadata, Schema } from "@colyseus/schema";
import { digestOf } from "../engine/dice.ts";
import type { Box, Layout, Struct } from "./layout.ts";
import { STATE_LAYOUT } from "./state.ts";

const classes = new Map<Struct | Box, typeof Schema>();

function typeOf(layout: Layout): unknown {
  if (layout.kind === "struct" || layout.kind === "box") return classOf(layout);
  if (layout.kind === "points") return { array: "float64" };
  return "item" in layout ? { [layout.kind]: typeOf(layout.item) } : layout.kind;
}

export function classOf(layout: Struct | Box): typeof Schema {
  const known = classes.get(layout);
  if (known) return known;
  const Class = class extends Schema {};
  Object.defineProperty(Class, "name", { value: layout.name });
  // Known before its fields are, since a JSON value holds others.
  Metadata.initialize(Class);
  classes.set(layout, Class);
  const fields = Object.entries(layout.fields).map(([name, field]) => [name, typeOf(field) as DefinitionType]);
  return Metadata.setFields(Class, Object.fromEntries(fields));
}

function outlineOf(layout: Layout, met: Map<Layout, number>): string {
  if ("item" in layout) return `${layout.kind} ${outlineOf(layout.item, met)}`;
  if (!("fields" in layout)) return layout.kind;
  if (met.has(layout)) return `#${met.get(layout)}`;
  met.set(layout, met.size);
  return `{${Object.entries(layout.fields).map(([name, field]) => `${name}:${outlineOf(field, met)}`)}}`;
}

/** A client with the same digest as the server has the same classes, and need not be sent their description. */
export const CLASSES_DIGEST = digestOf(outlineOf(STATE_LAYOUT, new Map())).slice(0, 16);
