import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { attempt } from "../../../shared/engine/refusal.ts";
import { textOf } from "../../../shared/engine/text.ts";
import { GM } from "../../../shared/engine/viewer.ts";
import { inParts, loadBestiary, menagerieOf } from "../../../shared/rules/ruleset/menagerie.ts";
import { MAX_FILE_BYTES, readMenagerie, readRulesetFile, rulesetFile } from "../../../shared/rules/ruleset/read.ts";
import { LENGTHS } from "../../../shared/rules/thresholds/house.ts";
import { isGm, notify, send, view } from "../../net/state.ts";
import { inWords, optionsOf } from "../forms/options.ts";
import { Act } from "../kit/Act.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Choice } from "../kit/fields.tsx";
import { chooseFile, download } from "../kit/files.ts";
import { LengthPicker } from "./LengthPicker.tsx";
import { isOpen, openSubject, setSubject } from "./opening.tsx";
import { fieldsOf, nodeAt, SCHEMA } from "./schema.ts";
import { Fields } from "./Value.tsx";

const SUBJECTS = [...new Set(["thresholds", ...fieldsOf(SCHEMA).map(([key]) => key)])];

function Files(): VNode {
  const [fault, setFault] = useState("");
  const save = (): void =>
    download(
      "ossuary-ruleset.json",
      new Blob([rulesetFile(view.value.ruleset.the, menagerieOf(view.value))], { type: "application/json" }),
    );
  const load = async (): Promise<void> => {
    const file = await chooseFile(".json,application/json");
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) return setFault(`A ruleset file is at most ${MAX_FILE_BYTES / 1e6} MB.`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const read = attempt(() => {
      const text = textOf(bytes);
      const [rules, creatures] = [readRulesetFile(text), readMenagerie(text)];
      loadBestiary.plan({ ...view.value, ruleset: { the: rules } }, creatures, GM);
      return { rules, creatures };
    });
    setFault(read.ok ? "" : read.reason);
    if (!read.ok) return;
    const [creatures, ...rest] = inParts(read.value.creatures, read.value.rules);
    if (!(await send({ type: "loadRuleset", rules: read.value.rules, creatures }))) return;
    for (const part of rest) if (!(await send({ type: "loadBestiary", ...part }))) return;
    notify(`Loaded ${file.name}.`);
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
