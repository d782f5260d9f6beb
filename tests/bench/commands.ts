import { rowOf } from "../../server/store/journal.ts";
import { Projector } from "../../server/views/project.ts";
import { changesBetween } from "../../shared/engine/changes.ts";
import type { Game } from "../../shared/engine/game.ts";
import { rewind } from "../../shared/engine/history.ts";
import { type Intent, run } from "../../shared/engine/run.ts";
import { COMMANDS } from "../../shared/engine/subjects.ts";
import { GM, SPECTATOR, type Viewer } from "../../shared/engine/viewer.ts";
import { playCampaign } from "../campaign/campaign.ts";
import { LocalTable } from "../support/local-table.ts";
import { Monkey } from "../support/monkey.ts";
import { type Figures, median, percentile } from "./rig/measure.ts";

let times = new Map<string, number[]>();
const audiences = new WeakMap<LocalTable, Map<string | null, Projector>>();

/** Times what the server does for a command before the disk and the sockets: the rule, the journal's row, each view. */
function time(table: LocalTable, sender: Viewer, intent: Intent) {
  const audience = audiences.get(table) ?? new Map<string | null, Projector>();
  audiences.set(table, audience);
  for (const viewer of [SPECTATOR, ...Object.values(table.game.seats).map(({ role, id }) => ({ role, seat: id }))]) {
    if (!audience.has(viewer.seat)) audience.set(viewer.seat, new Projector(viewer, () => ""));
    audience.get(viewer.seat)!.project(table.game);
  }
  const clock = (
    name: string,
    before: Game,
    work: () => (Pick<ReturnType<typeof rewind>, "game"> & { news: never }) | null,
  ) => {
    const start = performance.now();
    const done = work();
    if (!done) return null;
    const changes = changesBetween(before, done.game);
    rowOf("", { seq: 0, at: 0, id: "", seat: null, type: "", move: "step", label: "", changes, news: done.news });
    for (const eyes of audience.values()) eyes.project(done.game);
    times.set(name, (times.get(name) ?? []).concat(performance.now() - start).slice(-300));
    return { ...done, changes };
  };
  const isWeek = intent.type === "advanceTime" && intent.unit === "days" && intent.amount === 7;
  const done = clock(isWeek ? "advanceTime, a week" : intent.type, table.game, () => {
    const outcome = run(table.game, audience.get(sender.seat)!.project(table.game), sender, intent, table.world);
    return outcome.ok ? (outcome.value as never) : null;
  });
  if (done) clock("undo", done.game, () => rewind(done.game, "undo", done, table.world) as never);
}

function monkeyAbout(seed: number, isLarge: boolean) {
  const table = new LocalTable("demo", seed);
  const monkey = new Monkey(seed);
  const party = Object.values(table.game.creatures).filter(({ side }) => side === "cult");
  const senders = [GM, GM, GM, ...party.map(({ id, name }) => table.player(name, id))];
  if (isLarge) {
    table.gm({
      type: "layMap",
      scene: table.scene,
      source: { from: "generated", kind: "catacombs", size: "vast", seed: String(seed) },
    } as Intent);
    const at = table.game.maps[table.scene]!.entrance;
    for (let batch = 0; batch < 5; batch++)
      table.gm({ type: "placeCreatures", kind: "feral", scene: table.scene, at, count: 20 });
  }
  table.gm({ type: "startFight", scene: table.scene, initiative: "roll" });
  table.refusal(GM, { type: "setRule", path: ["will", "enabled"], value: true });
  for (let step = 0; step < 600; step++) {
    const intent =
      step % 200 === 199 ? ({ type: "advanceTime", unit: "days", amount: 7 } as const) : monkey.intent(table.game);
    if (intent.type !== "removeSeat" && intent.type !== "setPaused") table.refusal(monkey.pick(senders), intent);
  }
}

function summary(size: string): Figures {
  const rows = [...times].map(([type, all]) => ({ type, median: median(all), worst: percentile(all, 1) }));
  const slow = rows
    .toSorted((a, b) => b.median - a.median)
    .filter((row) => row.median > 1 || /^undo|week/.test(row.type));
  const [longest] = rows.toSorted((a, b) => b.worst - a.worst);
  return {
    [`${size}: command types timed, of ${Object.keys(COMMANDS).length}`]: rows.filter(({ type }) => type in COMMANDS)
      .length,
    [`${size}: the median type's median (ms)`]: median(rows.map((row) => row.median)),
    ...Object.fromEntries(slow.map((row) => [`${size}: ${row.type}, median (ms)`, row.median])),
    [`${size}: longest single command, a ${longest!.type} (ms)`]: longest!.worst,
  };
}

/** Every command that seeded campaigns and random play get accepted, at the usual size and at ten times the creatures. */
export async function bench(): Promise<Figures> {
  const { refusal } = LocalTable.prototype;
  LocalTable.prototype.refusal = function (sender, intent) {
    time(this, sender, intent);
    return refusal.call(this, sender, intent);
  };
  const pass = (seeds: number[], isLarge: boolean) => {
    times = new Map();
    for (const seed of seeds) {
      if (!isLarge) playCampaign(seed, "short");
      for (let table = 0; table < 4; table++) monkeyAbout(10 * seed + table, isLarge);
    }
    return summary(isLarge ? "vast map, 100 Ghouls" : "usual");
  };
  try {
    pass([1, 2], false);
    return { ...pass([3, 4, 5, 6, 7, 8], false), ...pass([9, 10, 11], true) };
  } finally {
    LocalTable.prototype.refusal = refusal;
  }
}
