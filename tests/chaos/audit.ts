import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { BEGINNING, versionAfter } from "../../server/store/snapshots.ts";
import type { Store } from "../../server/store/store.ts";
import { signerOf } from "../../server/table/links.ts";
import { sceneShownIn, sentOf } from "../../server/views/one-map.ts";
import { project } from "../../server/views/project.ts";
import { COLLECTION_NAMES } from "../../shared/game.ts";
import type { Party } from "./party.ts";

export interface Finding {
  readonly kind: "lost" | "duplicated" | "diverged";
  readonly what: string;
}

/** With play at rest, each viewer must come to hold just what the store says that they may see. */
export async function auditViewers(store: Store, party: Party, patienceMs: number): Promise<Finding[]> {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const row = (await store.find(party.id))!;
    const { game } = await store.latest(row);
    const findings = party.viewers.flatMap(({ table: { view, desk, status } }): Finding[] => {
      const known = project(game, desk.viewer, signerOf(row));
      // The GM may know every map, and is sent one.
      const due = JSON.parse(
        JSON.stringify(desk.viewer.role === "gm" ? sentOf(known, sceneShownIn(known, null)) : known),
      );
      const wrong = COLLECTION_NAMES.filter((name) => !isDeepStrictEqual(view[name], due[name]));
      const what = `a ${status.state} ${desk.viewer.role} has other ${wrong.join(", ")} than the store`;
      return wrong.length > 0 || status.state !== "live" ? [{ kind: "diverged", what }] : [];
    });
    if (findings.length === 0 || Date.now() > deadline) return findings;
    await sleep(200);
  }
}

/** Holds a table's whole journal to the party's own record. */
export async function auditJournal(store: Store, party: Party): Promise<Finding[]> {
  const findings: Finding[] = [];
  const found = (kind: Finding["kind"], what: string) => findings.push({ kind, what });
  const row = (await store.find(party.id))!;
  const commits = await store.journal.read(party.id, 1, row.seq);
  const seqs = new Map(commits.map(({ id, seq }) => [id, seq]));

  for (const id of party.acknowledged) if (!seqs.has(id)) found("lost", `${id} was acknowledged and is not stored`);
  for (const { id, type, seq } of commits) {
    if (party.refused.has(id)) found("diverged", `${id} was refused and is stored`);
    else if (!party.acknowledged.has(id) && type !== "create" && type !== "addSeat") {
      found("duplicated", `commit ${seq} (${type}) answers to no command`);
    }
  }
  for (const sent of party.sent) {
    const order = sent.flatMap((id) => seqs.get(id) ?? []);
    if (order.some((seq, index) => seq < order[index - 1]!)) found("diverged", "a seat's commands changed places");
  }

  const entries = commits.flatMap(({ news }) => news.map(({ entry }) => entry));
  const said = entries.flatMap((entry) => (entry.kind === "said" ? entry.text : []));
  if (new Set(said).size < said.length) found("duplicated", "a line was said twice");
  const stored = new Set(entries.map(({ id }) => id));
  for (const { heard, table } of party.viewers) {
    const { role } = table.desk.viewer;
    if (heard.some((id) => !stored.has(id))) found("diverged", `a ${role} was shown what is not stored`);
    if (new Set(heard).size < heard.length) found("duplicated", `a ${role} was told something twice`);
  }

  if (!isDeepStrictEqual(versionAfter(BEGINNING, commits).game, (await store.latest(row)).game)) {
    found("diverged", "the journal alone gives another game than its snapshot does");
  }
  return findings;
}
