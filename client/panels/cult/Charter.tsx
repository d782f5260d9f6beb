import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LAIR_QUESTIONS, LOCUS_QUESTIONS, SETTINGS } from "../../../shared/content/settings.ts";
import type { Backdrop } from "../../../shared/rules/scenes/records.ts";
import { type CalendarDate, isRealDate, nearestRealDate } from "../../../shared/rules/time/calendar.ts";
import { send, view } from "../../net/state.ts";
import { MONTHS } from "../../words/time.ts";
import { OneLiner } from "../forms/inputs.tsx";
import { Act } from "../kit/Act.tsx";
import { Select, TextField } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";
import { backdropUrl } from "../scenes/backdrops/index.ts";

export const QUESTIONS = { locusAnswers: LOCUS_QUESTIONS, lairAnswers: LAIR_QUESTIONS } as const;

function Questions({ about }: { about: keyof typeof QUESTIONS }): VNode {
  const answers = QUESTIONS[about].map((_, index) => view.value.cult.the[about][index] ?? "");
  return (
    <div class="cult-questions">
      {QUESTIONS[about].map((question, index) => (
        <TextField
          key={question}
          label={question}
          rows={2}
          max={600}
          value={answers[index] ?? ""}
          onChange={(text) => send({ type: "describeCult", [about]: answers.with(index, text) })}
        />
      ))}
    </div>
  );
}

function StartDate(): VNode {
  const chosen = view.value.clock.the.start;
  // A day that the month lacks is remembered, in case the month or the year is picked next.
  const [picked, setPicked] = useState<Partial<CalendarDate>>({});
  const wanted = { ...(chosen ?? { year: new Date().getFullYear(), month: 10, day: 1 }), ...picked };
  const start = nearestRealDate(wanted);
  const set = async (part: Partial<CalendarDate>): Promise<boolean> => {
    const date = { ...wanted, ...part };
    setPicked(date);
    const isSet = await send({ type: "describeCult", start: nearestRealDate(date) });
    setPicked((latest) => (latest !== date ? latest : isRealDate(date) ? {} : { day: date.day }));
    return isSet;
  };
  const days = Array.from({ length: 31 }, (_, index) => [index + 1, String(index + 1)] as const);
  return (
    <fieldset class="cult-date" aria-label="The first night">
      <Select label="Day" value={start.day} options={days} onChange={(day) => set({ day })} />
      <Select
        label="Month"
        value={start.month}
        options={MONTHS.map((name, index) => [index + 1, name] as const)}
        onChange={(month) => set({ month })}
      />
      <TextField
        label="Year"
        max={4}
        placeholder="1888"
        value={chosen ? String(chosen.year) : ""}
        onChange={(year) => set({ year: Number(year) || 0 })}
      />
    </fieldset>
  );
}

const SCENERY: Partial<Record<(typeof SETTINGS)[number]["map"], Backdrop>> = {
  canterbury: "cemetery",
  cairo: "desert",
  toronto: "parlour",
};

export function SettingPage({ onReady, onOwn }: { onReady(): void; onOwn(): void }): VNode {
  const { locus } = view.value.cult.the;
  return (
    <>
      <p class="muted">
        Where and when do you play? A ready setting fills in the Locus and the Lair, which you can still change.
      </p>
      <div class="cult-settings">
        {SETTINGS.map(({ icon, map, pitch, start, charter }) => (
          <Act
            key={charter.locus}
            intent={{ type: "describeCult", ...charter, start }}
            pressed={locus === charter.locus}
            onDone={onReady}
          >
            <img src={backdropUrl(SCENERY[map] ?? "crypt")} alt="" decoding="async" />
            <Icon name={icon} />
            <b>
              {charter.locus}, {start.year}
            </b>
            <span>{pitch}</span>
          </Act>
        ))}
      </div>
      <button type="button" onClick={onOwn}>
        <Icon name="gi:quill-ink" /> We will invent our own
      </button>
    </>
  );
}

export function LocusPage(): VNode {
  const { locus } = view.value.cult.the;
  return (
    <>
      <div class="cult-questions">
        <TextField
          label="The Locus: a town with something under it"
          placeholder="London"
          max={60}
          value={locus}
          onChange={(text) => send({ type: "describeCult", locus: text })}
        />
        <StartDate />
      </div>
      <Questions about="locusAnswers" />
    </>
  );
}

export function LairPage(): VNode {
  const { name, lair } = view.value.cult.the;
  return (
    <>
      <div class="cult-questions">
        <TextField
          label="The Lair: secret, and partly underground"
          placeholder="An undertaker's cellar"
          max={120}
          value={lair}
          onChange={(text) => send({ type: "describeCult", lair: text })}
        />
        <TextField
          label="What the cult calls itself"
          max={60}
          value={name}
          onChange={(text) => send({ type: "describeCult", name: text })}
        />
      </div>
      <Questions about="lairAnswers" />
    </>
  );
}

export function Followers(): VNode {
  const { followers } = view.value.cult.the;
  return (
    <>
      {followers.map((follower, index) => (
        <div key={index} class="row cult-follower">
          <TextField
            label={follower.name}
            placeholder="What they do for the cult"
            max={120}
            value={follower.role}
            onChange={(role) => send({ type: "describeCult", followers: followers.with(index, { ...follower, role }) })}
          />
          <Act
            class="quiet small"
            label={`Remove ${follower.name}`}
            intent={{ type: "describeCult", followers: followers.toSpliced(index, 1) }}
          >
            ✕
          </Act>
        </div>
      ))}
      <OneLiner
        label="Name a guard, servant or patron"
        button="Add"
        max={40}
        onAnswer={(name) => send({ type: "describeCult", followers: [...followers, { name, role: "" }] })}
      />
    </>
  );
}
