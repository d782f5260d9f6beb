import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LORE } from "../../../shared/content/lore/index.ts";
import { TRAITS } from "../../../shared/faces/traits.ts";
import { LISTS, type ListName, loreKeyOf, MAX_LIST, type SettingKey } from "../../../shared/rules/people/lore.ts";
import { send, view } from "../../net/state.ts";
import { SETTING_NAMES } from "../../words/people.ts";
import { FaceMaker } from "../forms/FaceMaker.tsx";
import { Line } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Select, TextField } from "../kit/fields.tsx";
import { FORMS, type ListForm, type Row } from "./list-forms.ts";
import "./people.css";

type Save = (rows: readonly (Row | string)[]) => Promise<boolean>;

function Rows({ form, rows, save }: { form: NonNullable<ListForm["rows"]>; rows: readonly Row[]; save: Save }): VNode {
  const [open, setOpen] = useState<number | null>(null);
  const [[heading]] = form.inputs;
  const add = async (): Promise<void> => {
    if (await save([form.blank, ...rows])) setOpen(0);
  };
  const remove = async (at: number): Promise<void> => {
    if (await save(rows.filter((_, index) => index !== at))) setOpen(null);
  };
  const fieldsOf = (row: Row, at: number): VNode[] =>
    form.inputs.map(([field, label, kind]) => {
      const value = row[field] ?? null;
      const onChange = (to: string | null) =>
        save(rows.map((it, index) => (index === at ? { ...it, [field]: to } : it)));
      if (kind === "face") return <FaceMaker key={field} value={value ?? ""} onChange={onChange} />;
      if (typeof kind === "number")
        return (
          <TextField
            key={field}
            {...{ label, onChange }}
            max={kind}
            rows={kind > 120 ? 3 : undefined}
            value={value ?? ""}
          />
        );
      return (
        <Line key={field} label={label}>
          <Select {...{ label, value, onChange }} options={kind.map((it) => [it, it ?? "none"] as const)} />
        </Line>
      );
    });
  return (
    <>
      <button type="button" class="small" onClick={add}>
        Add one
      </button>
      {rows.map((row, at) => (
        <div key={at} class="stack people-row">
          <button
            type="button"
            class="quiet"
            aria-expanded={open === at}
            onClick={() => setOpen(open === at ? null : at)}
          >
            <span class="people-name">
              <span>{row[heading]}</span> {row.place && <span class="people-standing">{row.place}</span>}
            </span>
          </button>
          {open === at && (
            <>
              {fieldsOf(row, at)}
              <button type="button" class="danger small" onClick={() => remove(at)}>
                Remove
              </button>
            </>
          )}
        </div>
      ))}
    </>
  );
}

/** The lists from which strangers, leads and news are made. */
export function Lists(): VNode {
  const [name, setName] = useState<ListName>("women");
  const own = view.value.lore.the;
  const list = own?.[name] ?? LORE[loreKeyOf(view.value)][name];
  const { title, hint, rows } = FORMS[name];
  const save: Save = (to) => send({ type: "editLore", [name]: to });
  return (
    <>
      <Line label="Start from">
        <Select<SettingKey | null>
          label="Start from"
          value={own?.setting ?? null}
          options={[[null, "What fits the Locus"], ...TRAITS.setting.map((it) => [it, SETTING_NAMES[it]] as const)]}
          onChange={(setting) => send({ type: "editLore", setting })}
        />
      </Line>
      <Line label="List">
        <Select label="List" value={name} options={LISTS.map((it) => [it, FORMS[it].title])} onChange={setName} />
      </Line>
      <p class="row muted">
        <span class="grow">
          {list.length} of at most {MAX_LIST}. {hint}
        </span>
        {own?.[name] && (
          <Act class="small" intent={{ type: "editLore", [name]: null }}>
            Restore
          </Act>
        )}
      </p>
      {rows ? (
        <Rows key={name} form={rows} rows={list as readonly Row[]} save={save} />
      ) : (
        <TextField
          key={name}
          label={`${title}, one to a line`}
          rows={14}
          value={list.join("\n")}
          onChange={(text) => save(text.split("\n").filter((line) => line.trim()))}
        />
      )}
    </>
  );
}
