import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { attempt } from "../../../shared/engine/refusal.ts";
import { textOf } from "../../../shared/engine/text.ts";
import { MAX_FILE_BYTES, readRulesetFile, rulesetFile } from "../../../shared/rules/ruleset/read.ts";
import { LENGTHS } from "../../../shared/rules/thresholds/house.ts";
import { isGm, notify, send, view } from "../../net/state.ts";
import { inWords, optionsOf } from "../forms/options.ts";
import { Act } from "../kit/Act.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Choice } from "../kit/fields.tsx";
import { chooseFile, download } from "../kit/files.ts";
import { Icon } from "../kit/Icon.tsx";
import type { Finding } from "../kit/slots.tsx";
import { LengthPicker } from "./LengthPicker.tsx";
import { fieldsOf, nodeAt, SCHEMA, valueAt } from "./schema.ts";
import { Fields } from "./Value.tsx";

const isOpen = signal(false);
const openSubject = signal("thresholds");

function setSubject(subject: string): void {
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

const SUBJECTS = [...new Set(["thresholds", ...fieldsOf(SCHEMA).map(([key]) => key)])];

function Files(): VNode {
  const [fault, setFault] = useState("");
  const save = (): void =>
    download("ossuary-ruleset.json", new Blob([rulesetFile(view.value.ruleset.the)], { type: "application/json" }));
  const load = async (): Promise<void> => {
    const file = await chooseFile(".json,application/json");
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) return setFault(`A ruleset file is at most ${MAX_FILE_BYTES / 1000} kB.`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const read = attempt(() => readRulesetFile(textOf(bytes)));
    setFault(read.ok ? "" : read.reason);
    if (read.ok && (await send({ type: "loadRuleset", rules: read.value }))) notify(`Loaded ${file.name}.`);
  };
  return (
    <>
      <p class="error" role="alert">
        {fault}
      </p>
      <div class="row wrap">
        <button type="button" class="small" onClick={save}>
          Save to a file
        </button>
        {isGm.value && (
          <>
            <button type="button" class="small" onClick={load}>
              Load a file
            </button>
            <Act class="small danger" intent={{ type: "loadRuleset", rules: {} }}>
              Reset all
            </Act>
          </>
        )}
      </div>
    </>
  );
}

export function RulesetEditor(): VNode | null {
  const subject = openSubject.value;
  if (!isOpen.value) return null;
  const close = (): void => {
    isOpen.value = false;
  };
  return (
    <Dialog title="The ruleset" width={780} onClose={close}>
      <Choice label="Subject" value={subject} options={optionsOf(SUBJECTS)} onChange={setSubject} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section key={subject} class="ruleset-page" aria-label={inWords(subject)} tabIndex={0}>
        {subject === "thresholds" && <LengthPicker />}
        <Fields
          node={nodeAt([subject])}
          path={[subject]}
          except={subject === "thresholds" ? ["length", ...LENGTHS] : []}
        />
      </section>
      <p class="muted">
        <b>Book:</b> the text says so. <b>Ruling:</b> our reading of it. <b>House:</b> it is silent, or you have changed
        it.
      </p>
      <Files />
    </Dialog>
  );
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
