import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Icon as IconName } from "../../../shared/engine/values.ts";
import { type Card, MAX_CARD } from "../../../shared/rules/memory/records.ts";
import { peopleInOrder } from "../../../shared/rules/people/people.ts";
import type { Person } from "../../../shared/rules/people/records.ts";
import { isGm, send, view } from "../../net/state.ts";
import { anyFace, FaceMaker } from "../forms/FaceMaker.tsx";
import { IconPicker, LiveText } from "../forms/inputs.tsx";
import { Act } from "../kit/Act.tsx";
import { kept } from "../kit/drafts.ts";
import { Icon, Portrait } from "../kit/Icon.tsx";
import { Markdown } from "../kit/Markdown.tsx";
import { Particulars, PersonRow, Standing } from "../people/Person.tsx";
import { choosePicture } from "../pictures/uploads.ts";

type Sort = Card["sort"];

const SORTS: Record<Sort, { heading: string; icons: readonly [IconName, ...IconName[]] }> = {
  person: {
    heading: "People",
    icons: ["gi:person"],
  },
  place: {
    heading: "Places",
    icons: ["gi:church", "gi:graveyard", "gi:house", "gi:castle", "gi:cave-entrance", "gi:hospital", "gi:beer-stein"],
  },
};

type Draft = Omit<Card, "id" | "shown" | "picture"> & { card: string | null };

const draft = kept<Draft | null>("card", null);

function CardForm({ now }: { now: Draft }): VNode {
  const set = (change: Partial<Draft>): void => {
    draft.value = { ...now, ...change };
  };
  const close = (): void => {
    draft.value = null;
  };
  const save = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (await send({ type: "writeCard", ...now })) close();
  };
  return (
    <form class="card stack" aria-label="Card" data-kept onSubmit={save}>
      <LiveText label="Name" required max={60} value={now.name} onInput={(name) => set({ name })} />
      {now.sort === "person" ? (
        <FaceMaker value={now.face} onChange={(face) => set({ face })} />
      ) : (
        <IconPicker label="Emblem" icons={SORTS[now.sort].icons} value={now.icon} onChange={(icon) => set({ icon })} />
      )}
      <LiveText
        label="What the table may know"
        rows={3}
        max={MAX_CARD}
        value={now.text}
        onInput={(text) => set({ text })}
      />
      <LiveText
        label="For you alone"
        rows={2}
        max={MAX_CARD}
        value={now.secret}
        onInput={(secret) => set({ secret })}
      />
      {now.card && view.value.cards[now.card]?.picture && (
        <Act class="small" intent={{ type: "clearCardPicture", card: now.card }}>
          Remove the picture
        </Act>
      )}
      <div class="row">
        <button type="submit" class="primary">
          Save
        </button>
        <button type="button" class="quiet" onClick={close}>
          Cancel
        </button>
        <span class="grow" />
        {now.card && (
          <Act class="danger small" intent={{ type: "discardCard", card: now.card }} onDone={close}>
            Discard
          </Act>
        )}
      </div>
    </form>
  );
}

function CardFace({ id, shown, picture, ...fields }: Card): VNode {
  const { name, icon, face, text, secret } = fields;
  const person = view.value.people[fields.person ?? ""];
  const edit = (): void => {
    draft.value = { ...fields, card: id };
  };
  return (
    <article class="card stack memory-card" data-hidden={!shown || undefined} aria-label={name}>
      <div class="row">
        <Portrait of={{ icon, face, side: "" }} size={38} />
        <span class="grow people-name">
          <b>{name}</b>
          {person && <Standing of={person} />}
        </span>
        {isGm.value && (
          <>
            <Act class="small" intent={{ type: "showCard", card: id, shown: !shown }}>
              {shown ? "Hide" : "Show"}
            </Act>
            <button
              type="button"
              class="quiet small"
              aria-label={`Choose a picture for ${name}`}
              title="Choose a picture"
              onClick={() => choosePicture({ use: "card", card: id })}
            >
              <Icon name="gi:wood-frame" />
            </button>
            <button type="button" class="quiet small" onClick={edit}>
              Edit
            </button>
          </>
        )}
      </div>
      {picture && <img class="memory-picture" src={picture} alt={name} loading="lazy" />}
      {text && <Markdown text={text} />}
      {secret && <Markdown class="muted" text={`Secret: ${secret}`} />}
      {person && <Particulars of={person} />}
    </article>
  );
}

export function Cards({ sort }: { sort: Sort }): VNode | null {
  const { heading, icons } = SORTS[sort];
  const cards = Object.values(view.value.cards).filter((card) => card.sort === sort);
  const now = draft.value?.sort === sort ? draft.value : null;
  const carded = new Set([...cards, now].map((card) => card?.person));
  const others = sort === "person" ? peopleInOrder(view.value).filter(({ id }) => !carded.has(id)) : [];
  // Someone who turns up while the list is open would be lost among the rest.
  const [listed] = useState(() => new Set(Object.keys(view.value.people)));
  const rows = (isNew: boolean): VNode[] =>
    others
      .filter(({ id }) => listed.has(id) !== isNew)
      .map((one) => <PersonRow key={one.id} of={one} isNew={isNew} onCard={() => add(one)} />);
  const add = (of?: Person): void => {
    draft.value = {
      card: null,
      person: of?.id ?? null,
      sort,
      name: of?.name ?? "",
      icon: icons[0],
      face: of?.face ?? (sort === "person" ? anyFace() : ""),
      text: "",
      secret: "",
    };
  };
  if (cards.length + others.length === 0 && !isGm.value) return null;
  return (
    <section class="stack" aria-label={heading}>
      <div class="row">
        <h3 class="grow">{heading}</h3>
        {isGm.value && sort === "person" && (
          <Act class="small" intent={{ type: "addStranger" }}>
            A stranger
          </Act>
        )}
        {isGm.value && !draft.value && (
          <button type="button" class="small" onClick={() => add()}>
            Add a {sort}
          </button>
        )}
      </div>
      {now && <CardForm now={now} />}
      {rows(true)}
      {cards
        .filter(({ id }) => id !== now?.card)
        .sort((a, b) => a.name.localeCompare(b.name))
        .map((card) => (
          <CardFace key={card.id} {...card} />
        ))}
      {rows(false)}
    </section>
  );
}
