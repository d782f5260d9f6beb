import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { sacrificeDueAt } from "../../../shared/rules/cult/hunger.ts";
import type { Profile } from "../../../shared/rules/necromancer/records.ts";
import { dayOf, today } from "../../../shared/rules/time/calendar.ts";
import { detailOf, type Pursuit } from "../../../shared/rules/time/pursuit.ts";
import { pursuitsOf } from "../../../shared/rules/week/plans.ts";
import { MAX_PURSUIT_KEY, PLANNED_DAYS } from "../../../shared/rules/week/records.ts";
import { view } from "../../net/state.ts";
import { traceText } from "../../words/law.ts";
import { dayInBrief } from "../../words/time.ts";
import { Act } from "../kit/Act.tsx";
import { announce } from "../kit/announce.ts";
import { Dialog } from "../kit/Dialog.tsx";
import { Choice } from "../kit/fields.tsx";
import { useButtonGrid } from "../kit/focus.ts";
import { Icon } from "../kit/Icon.tsx";
import { commanded } from "../necromancer/state.ts";
import { planningFor } from "./state.ts";

type Day = readonly Pursuit[];

/** Rest is what a day comes to when it has no long pursuit, so its key is never sent. */
const REST: Pursuit = { key: "", name: "Rest", icon: "gi:night-sleep", effect: "Free to be tended", fillsDay: true };

const has = (day: Day, { key }: Pursuit): boolean =>
  key === REST.key ? !day.some(({ fillsDay }) => fillsDay) : day.some((it) => it.key === key);

function withPursuit(day: Day, pursuit: Pursuit, isOn: boolean): Day {
  const rest = day.filter(({ key, fillsDay }) => key !== pursuit.key && !(isOn && fillsDay && pursuit.fillsDay));
  return isOn && pursuit !== REST ? [...rest, pursuit] : rest;
}

interface DetailProps {
  readonly pursuit: Pursuit;
  readonly value: string;
  onChange(detail: string): void;
}

function Detail({ pursuit: { key, name, variants, written }, value, onChange }: DetailProps): VNode | null {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), []);
  if (!variants && !written) return null;
  return (
    <div ref={element} class="time-detail">
      {variants ? (
        <Choice label={name} value={value} options={variants.map((it) => [it.key, it.name])} onChange={onChange} />
      ) : (
        <input
          type="text"
          aria-label="What you mean to do"
          placeholder="What do you mean to do?"
          maxLength={MAX_PURSUIT_KEY - key.length - 1}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </div>
  );
}

function Week({ member: { id, name } }: { member: Profile }): VNode {
  const open = pursuitsOf(view.value, id);
  const [days, setDays] = useState<readonly Day[]>(() =>
    Array.from({ length: PLANNED_DAYS }, (_, index) =>
      open.filter((it) => view.value.plans[id]?.days[index]?.some((key) => detailOf(it, key) !== null)),
    ),
  );
  const [details, setDetails] = useState<Readonly<Record<string, string>>>({});
  const planned = view.value.plans[id]?.days.flat() ?? [];
  const detailFor = (it: Pursuit): string =>
    details[it.key] ?? planned.map((key) => detailOf(it, key)).find(Boolean) ?? it.variants?.[0]?.key ?? "";
  const keyOf = (it: Pursuit): string => (it.variants || it.written ? `${it.key}:${detailFor(it)}` : it.key);
  const close = (): void => {
    planningFor.value = null;
  };
  const handedIn = (): void => {
    close();
    announce(`${name}'s plans are handed in.`);
  };
  const [showsAll, setShowsAll] = useState(false);
  const rows = open.filter((pursuit) => showsAll || !pursuit.unlikely || days.some((day) => has(day, pursuit)));
  const grid = useButtonGrid("Pursuits by day", 1 + PLANNED_DAYS);
  const { sheets, creatures } = view.value;
  const first = today(view.value);
  const due = sacrificeDueAt(view.value);
  const labels = days.map((_, index) => dayInBrief(view.value.clock.the.start, first + index));
  const keys = days.map((day) => open.filter((pursuit) => has(day, pursuit)).map(keyOf));
  return (
    <Dialog title={`${name}'s week`} width={720} onClose={close}>
      <p>
        Endurance {creatures[id]?.endurance} of {creatures[id]?.maxEndurance} · Knowledge {sheets[id]?.knowledge} ·
        Depravity {sheets[id]?.depravity}
      </p>
      <p class="muted">Choose by the day, or press a pursuit's name for the whole week. Only the GM sees your plans.</p>
      <div class="time-week" {...grid}>
        <span class="time-corner" />
        {labels.map((label, index) => (
          <span key={label} class="time-day" data-due={due !== null && dayOf(due) === first + index}>
            {label}
          </span>
        ))}
        {[REST, ...rows].flatMap((pursuit) => {
          const isAllWeek = days.every((day) => has(day, pursuit));
          const evidence = view.value.evidence[pursuit.about ?? ""];
          const effect = evidence ? traceText(evidence) : pursuit.effect;
          const title = evidence ? `${pursuit.name} ${effect}` : pursuit.name;
          return [
            <button
              key={pursuit.key}
              type="button"
              class="quiet time-pursuit"
              onClick={() => setDays(days.map((day) => withPursuit(day, pursuit, !isAllWeek)))}
            >
              {pursuit.name} <small>{effect}</small>
            </button>,
            ...days.map((day, index) => (
              <button
                key={`${pursuit.key} ${index}`}
                type="button"
                aria-label={`${title}, ${labels[index]}`}
                aria-pressed={has(day, pursuit)}
                onClick={() => setDays(days.with(index, withPursuit(day, pursuit, !has(day, pursuit))))}
              >
                <Icon name={pursuit.icon} />
              </button>
            )),
            days.some((day) => has(day, pursuit)) && (
              <Detail
                key={`${pursuit.key} detail`}
                pursuit={pursuit}
                value={detailFor(pursuit)}
                onChange={(detail) => setDetails({ ...details, [pursuit.key]: detail })}
              />
            ),
          ];
        })}
        {rows.length < open.length && (
          <div class="stack time-more">
            <button type="button" class="quiet small" onClick={() => setShowsAll(true)}>
              More pursuits
            </button>
          </div>
        )}
      </div>
      <Act class="primary" intent={{ type: "handInPlan", creature: id, days: keys }} onDone={handedIn}>
        Hand in
      </Act>
    </Dialog>
  );
}

export function Planner(): VNode | null {
  const member = commanded.value.find(({ id }) => id === planningFor.value);
  return member ? <Week key={member.id} member={member} /> : null;
}
