import type { Entry } from "../../../shared/engine/chronicle.ts";
import type { View } from "../../../shared/engine/game.ts";
import { memo } from "../../../shared/engine/memo.ts";
import type { SceneId } from "../../../shared/engine/values.ts";
import type { Mark } from "../../../shared/map/model.ts";
import { notesIn } from "../../../shared/rules/memory/notes.ts";
import { pageOf } from "../../../shared/rules/pages/page.ts";
import type { Clue, Passage } from "../../../shared/rules/pages/records.ts";
import { fold } from "../../words/fold.ts";
import { sentenceOf } from "../../words/index.ts";
import { opened, traceText } from "../../words/law.ts";
import { unmarked } from "../../words/pages.ts";

/** Every word of the query must be there, in any order. */
function matcher(query: string): (folded: string) => boolean {
  const words = fold(query).split(/\s+/).filter(Boolean);
  return (folded) => words.every((word) => folded.includes(word));
}

const foldedEntry = memo((entry: Entry) => fold(sentenceOf(entry) ?? ""));

/** The newest first. */
export function findEntries(entries: readonly Entry[], query: string): Entry[] {
  const matches = matcher(query);
  return entries.filter((entry) => matches(foldedEntry(entry))).reverse();
}

export interface Paper {
  readonly sort: string;
  readonly title: string;
  readonly lines: readonly string[];
  /** The scene on whose page it is, and its place there. */
  readonly page?: SceneId;
  readonly piece?: string;
}

const paper = (sort: string, title: string, ...texts: (string | null | undefined)[]): Paper => ({
  sort,
  title,
  lines: texts.flatMap((text) => unmarked(text ?? "").split("\n")).filter(Boolean),
});

function papersIn(view: View, elsewhere: readonly Mark[]): Paper[] {
  const cult = view.cult.the;
  const carded = new Set(Object.values(view.cards).map(({ person }) => person));
  return [
    ...Object.values(view.people).flatMap(({ id, name, trade, missedBy }) =>
      carded.has(id) ? [] : paper("person", name, trade, missedBy),
    ),
    ...Object.values(view.leads).map(({ person, place, habit, risk }) =>
      paper("lead", view.people[person]?.name ?? place, place, habit, risk),
    ),
    ...Object.values(view.evidence).map((it) => paper("evidence", opened(traceText(it)), it.place)),
    ...Object.values(view.cards).map(({ sort, name, text, secret }) => paper(sort, name, text, secret)),
    ...notesIn(view).map(({ title, text }) => paper("note", title, text)),
    ...Object.values(view.profiles).map(({ id, name, facets, marks }) => {
      const sheet = view.sheets[id];
      const lists = sheet ? [...sheet.relationships.map((it) => it.name), ...sheet.grimoires] : [];
      const labelled = Object.entries({ Age: sheet?.age, Wealth: sheet?.wealth, Reading: sheet?.reading });
      const own = [sheet?.agenda, sheet?.equipment, sheet?.dwelling, sheet?.rivalReason, sheet?.allyReason];
      own.push(...labelled.map(([label, text]) => (text ? `${label}: ${text}` : undefined)));
      own.push(...(view.creatures[id]?.weapons.map((it) => it.name) ?? []));
      return paper("Necromancer", name, ...Object.values(facets), ...marks, ...own, ...lists);
    }),
    paper("cult", cult.name, cult.locus, cult.lair, ...cult.locusAnswers, ...cult.lairAnswers),
    ...cult.followers.map(({ name, role }) => paper("follower", name, role)),
    ...Object.values(view.petitions).map(({ kind, name, text, answer }) => paper(kind, name, text, answer)),
    ...Object.values(view.handouts).map(({ title, text }) => paper("handout", title, text)),
    ...Object.values(view.scenes).map(({ id, name }) => {
      const { title, notes } = pageOf(view, id);
      return { ...paper("scene", name, title, notes), page: view.pages[id]?.id };
    }),
    ...(["passage", "clue"] as const).flatMap((sort) =>
      Object.values<Passage | Clue>(view[`${sort}s`]).map(({ id, scene, cue, text }) => ({
        ...paper(sort, (scene && view.scenes[scene]?.name) ?? "A clue", cue, text),
        ...{ page: scene ?? undefined, piece: id },
      })),
    ),
    ...[...Object.values(view.marks), ...elsewhere].map(({ scene, text }) =>
      paper("on the map", view.scenes[scene]?.name ?? "", text),
    ),
    ...Object.values(view.gmClocks).map(({ name }) => paper("clock", name)),
    ...Object.values(view.creatures).flatMap(({ id, name, person }) =>
      view.profiles[id] || (person && view.people[person]?.name === name) ? [] : paper("creature", name),
    ),
  ];
}

/** What the view holds that matches, each cut down to the lines with a word of the query, or else to its first. */
export function findPapers(view: View, query: string, elsewhere: readonly Mark[] = []): Paper[] {
  const matches = matcher(query);
  const anyWord = query.trim().split(/\s+/).map(matcher);
  return papersIn(view, elsewhere)
    .filter(({ title, lines }) => matches(fold([title, ...lines].join("\n"))))
    .map((found) => {
      const lines = found.lines.filter((line) => anyWord.some((has) => has(fold(line))));
      return { ...found, lines: lines.length > 0 ? lines : found.lines.slice(0, 1) };
    });
}
