import type { VNode } from "preact";
import type { Effect } from "../../../shared/rules/effects/effect.ts";
import type { Path } from "../../../shared/rules/ruleset/read.ts";
import { isGm, view } from "../../net/state.ts";
import { effectsText } from "../../words/effects.ts";
import { EffectsEditor } from "../effects/EffectsEditor.tsx";
import { inWords, optionsOf } from "../forms/options.ts";
import { Select, Stepper, TextField } from "../kit/fields.tsx";
import { DEFAULTS, fieldsOf, type Node, setRule, valueAt } from "./schema.ts";

interface Props {
  readonly node: Node;
  readonly path: Path;
  readonly label: string;
}

const currentAt = (path: Path): unknown => valueAt(view.value.ruleset.the, path);

export function Control({ node, path, label }: Props): VNode {
  const value = currentAt(path);
  const onChange = (to: unknown): Promise<boolean> => setRule(path, to);
  if (!isGm.value) return <b>{value === true ? "Yes" : value === false ? "No" : inWords(String(value))}</b>;
  if (node.enum) {
    return <Select label={label} value={value} options={optionsOf(node.enum)} onChange={onChange} />;
  }
  if (typeof value === "number") {
    return <Stepper label={label} value={value} min={node.minimum} max={node.maximum} onChange={onChange} />;
  }
  if (typeof value === "boolean") {
    return <input type="checkbox" aria-label={label} checked={value} onChange={() => onChange(!value)} />;
  }
  return <TextField label={label} value={String(value)} max={node.maxLength} onChange={onChange} />;
}

/** A value that the table has changed is its own house rule, wherever the default came from. */
function Provenance({ node, path, label }: Props): VNode | null {
  if (!node.source) return null;
  const usual = valueAt(DEFAULTS, path);
  const isChanged = JSON.stringify(usual) !== JSON.stringify(currentAt(path));
  const source = isChanged ? "house" : node.source;
  return (
    <>
      <span class="ruleset-source" data-source={source}>
        {source}
      </span>
      {isChanged && isGm.value && (
        <button type="button" class="quiet small" aria-description={label} onClick={() => setRule(path, usual)}>
          Reset{typeof usual === "number" && ` to ${usual}`}
        </button>
      )}
    </>
  );
}

function Caption(props: Props): VNode {
  return (
    <>
      {props.node.rule && <span class="ruleset-rule">{props.node.rule}</span>}
      <span class="grow">
        {props.label} <Provenance {...props} />
      </span>
    </>
  );
}

export function Fields({ node, path, except = [] }: Omit<Props, "label"> & { except?: readonly string[] }): VNode {
  return (
    <>
      {fieldsOf(node)
        .filter(([key]) => !except.includes(key))
        .map(([key, field]) => (
          <Value key={key} node={field} path={[...path, key]} label={field.title ?? inWords(key)} />
        ))}
    </>
  );
}

function List({ node, path, label }: Props): VNode {
  const rows = currentAt(path) as readonly { name?: string }[];
  const model = rows.at(-1) ?? (valueAt(DEFAULTS, path) as typeof rows)[0];
  return (
    <div class="ruleset-list">
      {rows.map((row, index) => (
        <details key={index}>
          <summary>{row.name ?? `${label} ${index + 1}`}</summary>
          <Fields node={node.items ?? {}} path={[...path, index]} />
          {isGm.value && (
            <button type="button" class="danger small" onClick={() => setRule(path, rows.toSpliced(index, 1))}>
              Remove
            </button>
          )}
        </details>
      ))}
      {isGm.value && model && (
        <button
          type="button"
          class="small"
          aria-label={`Add to ${label}`}
          disabled={rows.length === node.maxItems}
          onClick={() => setRule(path, [...rows, { ...model, ...(model.name && { name: `New ${rows.length + 1}` }) }])}
        >
          Add one
        </button>
      )}
    </div>
  );
}

function Effects({ path, label }: Props): VNode {
  const effects = currentAt(path) as Effect[];
  const around = { scene: null, source: null, targets: "the caster" };
  if (!isGm.value) return <p>{effectsText(effects, { ...around, view: view.value }) || "None."}</p>;
  return <EffectsEditor {...around} label={label} value={effects} onChange={(value) => setRule(path, value)} />;
}

/** The editor for any part of the ruleset, drawn from its shape alone. */
function Value(props: Props): VNode {
  const { type } = props.node;
  const isGroup = type === "array" || type === "object";
  return (
    <>
      <div class="ruleset-row row" data-type={isGroup ? "group" : props.node.enum ? "enum" : type}>
        <Caption {...props} />
        {!isGroup && <Control {...props} />}
      </div>
      {type === "array" && (props.path.at(-1) === "effects" ? <Effects {...props} /> : <List {...props} />)}
      {type === "object" && <Fields {...props} />}
    </>
  );
}
