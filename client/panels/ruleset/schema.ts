import * as z from "zod";
import type { Setting } from "../../../shared/engine/setting.ts";
import type { Path } from "../../../shared/rules/ruleset/read.ts";
import { ruleset } from "../../../shared/rules/ruleset/records.ts";
import { send } from "../../net/state.ts";

/** The part of JSON Schema that the ruleset's shapes come out as, with what `setting` adds. */
export interface Node extends Partial<Setting> {
  readonly type?: string;
  readonly enum?: readonly string[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly maxLength?: number;
  readonly maxItems?: number;
  readonly properties?: Readonly<Record<string, Node>>;
  readonly items?: Node;
}

export const SCHEMA = z.toJSONSchema(ruleset) as Node;
export const DEFAULTS = ruleset.parse({});

/** A row's id is given by the table, and is nobody's to edit. */
export const fieldsOf = (node: Node): [string, Node][] =>
  Object.entries(node.properties ?? {}).filter(([key, { title }]) => key !== "id" || title);

export const valueAt = (tree: unknown, path: Path): unknown =>
  path.reduce((branch, key) => (branch as Record<string, unknown> | undefined)?.[key], tree);

export const nodeAt = (path: readonly string[]): Node =>
  path.reduce((node, key) => node.properties?.[key] ?? {}, SCHEMA);

export const setRule = (path: Path, value: unknown): Promise<boolean> =>
  send({ type: "setRule", path: [...path], value });
