import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import type { Entry } from "../../shared/engine/chronicle.ts";
import type { View } from "../../shared/engine/game.ts";
import type { Attempt } from "../../shared/engine/refusal.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import { SPECTATOR, type Viewer } from "../../shared/engine/viewer.ts";
import { type Intent, type PlanOf, preview } from "../../shared/game.ts";
import type { Desk } from "../../shared/protocol/desk.ts";
import { CHRONICLE_PAGE, type Order, type Result } from "../../shared/protocol/messages.ts";
import type { Reel } from "../../shared/rules/broadcast/records.ts";
import type { Shown } from "../board/contract.ts";
import { Foresight } from "./foresight.ts";
import { Playback } from "./playback.ts";
import { Replay } from "./replay.ts";
import type { Status, Table, Update } from "./table.ts";
import { rouse, rouseOnWaking } from "./wake.ts";

/** The most entries that the page holds before it lets the oldest go. They can be fetched again. */
const KEPT_ENTRIES = 400;
/** A command with no answer after this long is said to be on its way, and later casts doubt on the link. */
const SLOW_MS = 800;
const OVERDUE_MS = 2000;

// No panel is drawn before the first update has set these.
export const table = signal() as Signal<Table>;
/** What is on screen, which lags behind `table.value.view` while dice are rolling. */
export const view = signal() as Signal<View>;
export const desk = signal() as Signal<Desk>;

export const status = signal<Status>({ state: "connecting", reason: "Opening the table…" });
export const chronicle = signal<readonly Entry[]>([]);
export const hasOlder = signal(false);
/** The latest refusal or piece of news for this viewer alone. */
export const notice = signal<{ readonly text: string } | null>(null);
/** How many commands from this page have waited a noticeable time for their answer. */
export const slowCommands = signal(0);
/** What happened while the link was last down. */
export const missed = signal<readonly Entry[]>([]);

/** While this is set the page shows the past, and whoever is looking can only watch. */
export const replay = signal<Replay | null>(null);
/** The table as it is now, whatever is on screen. */
export const liveView = signal() as Signal<View>;

export const me = computed((): Viewer => (replay.value ? SPECTATOR : desk.value.viewer));
/** Whether the view holds what the party has not seen. */
export const seesAll = computed(() => {
  const { viewer, through } = desk.value;
  return (viewer.role === "gm" && !through) || (replay.value !== null && liveView.value.broadcast.the.laidBare);
});

const overlayAsked = new URLSearchParams(location.search).get("overlay");
/** Set on a page that feeds a stream. The "hud" has dice and no map. */
export const overlay = overlayAsked === "board" || overlayAsked === "hud" ? overlayAsked : null;

export const isGm = computed(() => me.value.role === "gm");
export const isSeated = computed(() => me.value.role !== "spectator");

/** A scene that the GM has asked to open without cutting to it. */
export const lookingAt = signal<SceneId | null>(null);
/** The scene on screen. It changes only once its map has come. */
export const scene = computed(
  (): SceneId | null => (replay.value ? null : desk.value.scene) ?? view.value.spotlight.the.scene,
);

/** The scene that the GM asked for has yet to come. */
export const isOpeningScene = computed(() => {
  const chosen = lookingAt.value;
  return chosen !== null && chosen in view.value.scenes && chosen !== scene.value;
});

/** Asks for the scene that the GM wants, once the page knows of it and has a connection. */
function followLookingAt(joined: Table): void {
  const wanted = computed(() => {
    const chosen = lookingAt.value;
    return chosen && liveView.value.scenes[chosen] ? chosen : null;
  });
  effect(() => {
    const chosen = wanted.value;
    if (status.value.state === "live" && joined.desk.viewer.role === "gm") void joined.openScene(chosen);
  });
}

const newsListeners = new Set<(entries: readonly Shown[]) => void>();

/** Hears of entries as they happen, just after their state is shown. Returns a function that stops listening. */
export function onNews(listener: (entries: readonly Shown[]) => void): () => void {
  newsListeners.add(listener);
  return () => newsListeners.delete(listener);
}

export const foresight = new Foresight();

function show(update: Update): void {
  const lines = update.news.filter((entry) => !entry.quiet);
  batch(() => {
    view.value = update.view;
    desk.value = update.desk;
    if (update.history) {
      chronicle.value = update.history.entries;
      hasOlder.value = update.history.more;
    }
    if (lines.length === 0) return;
    const all = [...chronicle.value, ...lines];
    // Entries of one command share a time, and paging goes by time, so they are let go together.
    const cutOff = all.length > 2 * KEPT_ENTRIES ? (all.at(-KEPT_ENTRIES)?.at ?? 0) : 0;
    chronicle.value = cutOff ? all.filter((entry) => entry.at >= cutOff) : all;
    if (cutOff) hasOlder.value = true;
  });
  const news = foresight.recognise(update.news);
  if (news.length > 0) for (const listener of newsListeners) listener(news);
}

export const playback = new Playback(show);

export function sitAt(joined: Table): void {
  table.value = joined;
  joined.on("update", (update) => {
    liveView.value = update.view;
    if (replay.value) return;
    const latest = chronicle.value.at(-1);
    if (latest && update.history) missed.value = update.history.entries.filter(({ at }) => at > latest.at);
    playback.add(update);
  });
  joined.on("status", (now) => {
    status.value = now;
    if (now.state !== "live") foresight.abandon();
  });
  rouseOnWaking(joined);
  followLookingAt(joined);
  joined.on("upgraded", () => location.reload());
}

export function startReplay(reel: Reel, at: number): Promise<void> {
  replay.value?.pause();
  lookingAt.value = null;
  replay.value = new Replay(table.value, playback, reel);
  return replay.value.seek(at);
}

export async function stopReplay(): Promise<void> {
  replay.value?.pause();
  const history = await table.value.older(Number.MAX_SAFE_INTEGER);
  playback.clear();
  batch(() => {
    replay.value = null;
    show({ view: table.value.view, desk: table.value.desk, news: [], history });
  });
}

export function notify(text: string): void {
  notice.value = { text };
}

export const notifyOf = (error: Error): void => notify(error.message);

async function answerTo(order: Order): Promise<Result> {
  if (replay.value) return { ok: false, reason: "This is a replay. Go back to live to play." };
  let isSlow = false;
  const slow = setTimeout(() => {
    isSlow = true;
    slowCommands.value++;
  }, SLOW_MS);
  const overdue = setTimeout(() => rouse(table.value), OVERDUE_MS);
  const result = await table.value.send(order);
  clearTimeout(slow);
  clearTimeout(overdue);
  if (isSlow) slowCommands.value--;
  return result;
}

async function deliver(order: Order): Promise<boolean> {
  const answer = answerTo(order);
  const end = foresight.begin(view.peek(), me.peek(), order, status.peek().state === "live");
  const result = await answer;
  if (!result.ok) notify(result.reason);
  await playback.caughtUp();
  end();
  return result.ok;
}

/** Every command of the page goes out by way of this, which may hold it back. The shell sets it. */
export const escort = signal((_order: Order, go: () => Promise<boolean>): Promise<boolean> => go());

/** Sends a command and shows any refusal. Resolves, once the outcome is on screen, with whether it was carried out. */
export const send = (order: Order): Promise<boolean> => escort.peek()(order, () => deliver(order));

/** What a command would do, by the same code that the server runs. */
export const plan = <I extends Intent>(intent: I): Attempt<PlanOf<I["type"]>> => preview(view.value, me.value, intent);

/** Why a command would be refused, or null. */
export function whyNot(intent: Intent): string | null {
  const planned = plan(intent);
  return planned.ok ? null : planned.reason;
}

export async function loadOlder(): Promise<void> {
  const oldest = chronicle.value[0];
  const page = await table.value.older(oldest?.at ?? Number.MAX_SAFE_INTEGER, CHRONICLE_PAGE, replay.value !== null);
  if (chronicle.value[0] !== oldest) return;
  chronicle.value = [...page.entries, ...chronicle.value];
  hasOlder.value = page.more;
}
