import type { Entry } from "../../../shared/engine/chronicle.ts";
import type { GameEvent } from "../../../shared/engine/news.ts";
import { SERVER, type Viewer } from "../../../shared/engine/viewer.ts";
import { type Intent, nextCue } from "../../../shared/game.ts";
import type { LocalTable } from "../../support/local-table.ts";

export const told = <Kind extends Entry["kind"]>(table: LocalTable, viewer: Viewer, kind: Kind) =>
  table.entries(viewer).filter((entry): entry is Extract<Entry, { kind: Kind }> => entry.kind === kind);

export const announce = (table: LocalTable, event: GameEvent) => table.arrange((play) => play.announce(event));

export const step = (table: LocalTable) => table.gm({ type: "advanceJailers", step: table.game.veil.the.step });

/** Sends what the server would send by itself, until it would wait for someone. */
export function followCues(table: LocalTable) {
  for (let cue = nextCue(table.game); cue; cue = nextCue(table.game)) table.send(SERVER, cue.intent as Intent);
}

export const fatesOf = (table: LocalTable, viewer: Viewer) =>
  Object.values(table.view(viewer).fates)
    .sort((a, b) => a.order - b.order)
    .map(({ name, fate }) => `${name} ${fate}`);

export function spirit(table: LocalTable, name: string, given = {}) {
  const id = table.creature(name, { kind: "spirit", nature: "spirit", side: "cult", y: 2, ...given });
  const record = { id, form: "spirit", essence: 3, daysMaintained: 0, maintainedToday: false, grave: null } as const;
  table.arrange((play) => play.put("returned", record));
  return id;
}
