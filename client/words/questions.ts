import type { Game, View } from "../../shared/engine/game.ts";
import type { Viewer } from "../../shared/engine/viewer.ts";
import { type Intent, type IntentOf, preview, run } from "../../shared/game.ts";
import { notesIn } from "../../shared/rules/memory/notes.ts";
import { FATE_WORDS } from "./doom.ts";
import { listed } from "./line.ts";

/** What is asked before something that cannot be taken back. */
export interface Question {
  readonly title: string;
  readonly text: string;
  /** The button that goes ahead. */
  readonly yes: string;
}

type Asker<I> = (intent: I, view: View, viewer: Viewer) => Question | null;

const LINK_HOLDERS: Readonly<Record<string, readonly [link: string, who: string]>> = {
  invite: ["the players' link", "Those who are seated stay. Nobody else can join by the old link."],
  spectator: ["the spectators' link", "Everyone who watches by the old link is shut out."],
  overlay: ["the overlay's link", "Each stream that shows the old link goes dark."],
};

/** A change of the rules can put a Threshold behind someone, so it is tried on the GM's view first. */
const whomItEnds: Asker<Intent> = (intent, view, viewer) => {
  let ids = 0;
  const world = { now: 0, random: (length: number) => `${++ids}`.padStart(length, "0"), face: () => 1 };
  const tried = run(view as Game, view, viewer, intent, world);
  const ended = tried.ok ? Object.values(tried.value.game.fates).filter(({ id }) => !view.fates[id]) : [];
  if (ended.length === 0) return null;
  return {
    title: `End the story of ${listed(ended.map(({ name }) => name))}?`,
    text: `By these rules ${listed(ended.map(({ name, fate }) => `${name} ${FATE_WORDS[fate].deed}`))} at once, before everyone.`,
    yes: "Change the rules",
  };
};

const QUESTIONS: { readonly [Type in Intent["type"]]?: Asker<IntentOf<Type>> } = {
  removeSeat({ seat }, { seats }) {
    const { name, knocking } = seats[seat as keyof typeof seats] ?? {};
    if (knocking) return null;
    const text = `${name}'s link stops working, and their seat cannot be brought back. Their characters stay with you.`;
    return { title: `Remove ${name} from the table?`, text, yes: `Remove ${name}` };
  },
  replaceLink({ holder }, { seats }, viewer) {
    const name = seats[holder as keyof typeof seats]?.name;
    const [link, text] =
      holder === viewer.seat
        ? ["your own link", "This page keeps its seat. Your other devices and bookmarks will need the new link."]
        : (LINK_HOLDERS[holder] ?? [`${name}'s link`, `${name} is shut out until you send them the new link.`]);
    return { title: `Replace ${link}?`, text, yes: "Replace the link" };
  },
  burnNote({ note }, view) {
    const title = notesIn(view).find(({ id }) => id === note)?.title;
    const text = `It is gone for good${note in view.sharedNotes ? ", for everyone seated" : ""}.`;
    return { title: `Burn ${title ? `“${title}”` : "this note"}?`, text, yes: "Burn it" };
  },
  dropSavePoint: ({ point }, { table }) => ({
    title: `Remove the save point “${table.the.savePoints.find(({ id }) => id === point)?.name}”?`,
    text: "You will not be able to go back to it.",
    yes: "Remove it",
  }),
  rubOut: ({ at }, _view, { role }) =>
    at
      ? null
      : {
          title: `Wipe ${role === "gm" ? "everyone's" : "all your"} drawings from this map?`,
          text: "Undo does not bring them back.",
          yes: "Wipe them",
        },
  dropUnaired: () => ({
    title: "Drop what has not aired?",
    text: "The spectators never get it, live or in a replay.",
    yes: "Drop it",
  }),
  setBroadcast: ({ laidBare }) =>
    laidBare
      ? {
          title: "Lay the campaign bare?",
          text: "Players and spectators can then see the secrets of the sessions that have ended.",
          yes: "Lay it bare",
        }
      : null,
  setRule: whomItEnds,
  loadRuleset: whomItEnds,
};

/** What to ask before a command is sent, if anything. One that would be refused is sent, to get its reason. */
export function questionBefore(order: { type: string }, view: View, viewer: Viewer): Question | null {
  const asker = QUESTIONS[order.type as Intent["type"]] as Asker<Intent> | undefined;
  return asker && preview(view, viewer, order as Intent).ok ? asker(order as Intent, view, viewer) : null;
}
