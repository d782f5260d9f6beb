import type { Plural } from "../engine/game.ts";
import type { AdventureReport } from "../protocol/adventures.ts";
import { listsOf } from "../rules/adventures/gather.ts";
import { TRAVEL } from "../rules/adventures/travel.ts";
import type { Piece } from "../rules/adventures/way.ts";
import type { Adventure } from "./adventure.ts";
import { withIds } from "./links.ts";

const MAX_PROBLEMS = 100;

/** What an id is of, by its prefix. */
const THINGS: Readonly<Record<string, string>> = {
  n: "a scene",
  c: "a creature",
  b: "a kind of creature",
  h: "a handout",
  p: "a door",
  l: "a light",
  clock: "a clock",
  choice: "a choice",
  clue: "a clue",
  passage: "a passage",
  person: "a person",
  card: "a card",
};

interface Node {
  readonly collection: Plural;
  readonly piece: Piece;
  readonly owner: string | null;
  /** The ids of other records that it holds, apart from its owner's. */
  readonly links: ReadonlySet<string>;
}

function nodesOf({ records }: Adventure, known: Set<string>): Node[] {
  return listsOf(records).flatMap(([collection, pieces]) =>
    pieces.flatMap((piece) => {
      known.add(piece.id);
      if (TRAVEL[collection]?.isScenery) return [];
      const owner = TRAVEL[collection]?.ownerOf(piece) ?? null;
      const links = new Set<string>();
      withIds(collection, piece, (id, field) => {
        if (field === "id") known.add(id);
        // Where a stranger was made says nothing of where the story goes.
        else if (id !== owner && field !== "origin") links.add(id);
        return id;
      });
      return { collection, piece, owner, links };
    }),
  );
}

export function described(collection: Plural, piece: Piece): string {
  const name = [piece.name, piece.title, piece.question].find((it) => it && typeof it === "string");
  return `the ${TRAVEL[collection]?.noun}${name ? ` “${name}”` : ""}`;
}

/** All that the first scene leads to: a record leads to what goes with it, and to what it names. */
function reachedFrom(first: string, nodes: readonly Node[]): Set<string> {
  const leads = new Map<string, string[]>();
  const lead = (from: string, to: Iterable<string>): void => {
    if (!leads.has(from)) leads.set(from, []);
    leads.get(from)?.push(...to);
  };
  for (const { piece, owner, links } of nodes) {
    if (owner) lead(owner, [piece.id]);
    lead(piece.id, links);
  }
  const reached = new Set([first]);
  for (const id of reached) for (const next of leads.get(id) ?? []) reached.add(next);
  return reached;
}

/** Its broken links and the scenes that cannot be reached, each in a sentence. None of them stops an import. */
export function problemsOf(adventure: Adventure): string[] {
  const { scenes = [], creatures = [] } = adventure.records;
  const known = new Set<string>();
  const nodes = nodesOf(adventure, known);
  const sceneNames = new Map<string | null, string>(scenes.map(({ id, name }) => [id, name]));
  for (const { id, scene } of creatures) sceneNames.set(id, sceneNames.get(scene) ?? "");
  const broken = nodes.flatMap((node) =>
    [...node.links]
      .filter((id) => !known.has(id))
      .map((id) => {
        const [place, thing] = [sceneNames.get(node.owner), THINGS[id.slice(0, id.indexOf("_"))]];
        const subject = place
          ? `In “${place}”, ${described(node.collection, node.piece)}`
          : described(node.collection, node.piece).replace("t", "T");
        return `${subject} has a broken link: it names ${typeof thing === "string" ? thing : "something"} that is not in the adventure.`;
      }),
  );
  const reached = reachedFrom(adventure.first, nodes);
  const stranded = scenes
    .filter(({ id }) => !reached.has(id))
    .map(({ name }) => `“${name}” cannot be reached from the first scene: no page, trigger or choice leads there.`);
  const all = [...new Set([...broken, ...stranded])];
  return all.length > MAX_PROBLEMS
    ? [...all.slice(0, MAX_PROBLEMS), `There are ${all.length - MAX_PROBLEMS} more.`]
    : all;
}

export function reportOn(adventure: Adventure): AdventureReport {
  const { scenes = [], people = [] } = adventure.records;
  return { title: adventure.title, scenes: scenes.length, people: people.length, problems: problemsOf(adventure) };
}
