import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { LENGTHS } from "../../../shared/rules/thresholds/house.ts";
import { view } from "../../net/state.ts";
import { inWords } from "../forms/options.ts";
import { Icon } from "../kit/Icon.tsx";
import type { Finding } from "../kit/slots.tsx";
import { fieldsOf, SCHEMA, valueAt } from "./schema.ts";

export const isOpen = signal(false);
export const openSubject = signal("thresholds");

export function setSubject(subject: string): void {
  openSubject.value = subject;
}

/** Each value of the ruleset, with what it is at this table. */
export function findRules(node = SCHEMA, path: readonly string[] = []): Finding[] {
  const { thresholds } = view.value.ruleset.the;
  if (LENGTHS.some((length) => length === path.at(-1) && length !== thresholds.length)) return [];
  if (node.properties) return fieldsOf(node).flatMap(([key, child]) => findRules(child, [...path, key]));
  const value = valueAt(view.value.ruleset.the, path);
  const run = (): void => {
    setSubject(path[0] as string);
    isOpen.value = true;
  };
  const note = typeof value === "boolean" ? (value ? "on" : "off") : Array.isArray(value) ? "" : inWords(`${value}`);
  return [{ kind: "Rule", label: node.title ?? inWords(path.at(-1) ?? ""), note, run }];
}

export function RulesetButton(): VNode {
  const open = (): void => {
    isOpen.value = true;
  };
  return (
    <button type="button" onClick={open}>
      <Icon name="gi:book-cover" />
      Ruleset
    </button>
  );
}
