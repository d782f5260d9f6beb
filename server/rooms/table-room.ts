import type { Client } from "@colyseus/core";
import * as z from "zod";
import type { Game } from "../../shared/engine/game.ts";
import { type SceneId, type SeatId, sceneId, seatId } from "../../shared/engine/values.ts";
import { GM, SPECTATOR, type Viewer } from "../../shared/engine/viewer.ts";
import type { Problem } from "../../shared/protocol/http.ts";
import { CLOSED, type Result, type Signal, type UpdateMessage } from "../../shared/protocol/messages.ts";
import { runsItself } from "../../shared/rules/table/no-gm.ts";
import { BaseRoom } from "../colyseus/base-room.ts";
import { refusal, request } from "../colyseus/requests.ts";
import { holdForAnswer } from "../colyseus/transport.ts";
import { ViewerState } from "../colyseus/viewer-state.ts";
import { type Commit, type Lease, orDamaged } from "../store/journal.ts";
import { Archive } from "../table/archive.ts";
import { type Envelope, envelopeShape } from "../table/envelope.ts";
import { commitChannel } from "../table/feed.ts";
import { admission, type Claim, type Entrance, signerOf } from "../table/links.ts";
import { LiveTable } from "../table/live-table.ts";
import { historyFilterOf } from "../views/history.ts";
import { sceneShownIn, sentOf } from "../views/one-map.ts";
import { Projector } from "../views/project.ts";
import { random } from "../world.ts";
import { CommandQueue } from "./command-queue.ts";
import type { Connection } from "./connection.ts";
import { Connections } from "./connections.ts";
import { CrowdCount, crowdChannel, type Report } from "./crowd.ts";
import { CueTimer } from "./cue-timer.ts";
import { Desks } from "./desk.ts";
import { historyRequests, type Past } from "./history-requests.ts";
import { cuesAmong } from "./presence.ts";
import { epochChannel, type Services } from "./services.ts";
import { reachesViewer, signalChannel, signalShape } from "./signals.ts";

export const OUTRUN = "Another room opened this table first";

/** Set from before a room takes its table, so that no other process takes it for dead while it loads. */
export const openingKey = (room: string): string => `opening:${room}`;
const OPENING_SECONDS = 3;

/** Sending a map takes this many of a socket's allowance of requests. */
const OPENING_COST = 5;

const whoseEyes = z.union([seatId, z.literal("spectator"), z.null()]);

/** Carries commands from the seats to one table, and what each viewer may know of the outcome back. */
export class TableRoom extends BaseRoom {
  #table!: LiveTable;
  #archive!: Archive;
  #connections!: Connections;
  #commands!: CommandQueue;
  #gmProjector!: Projector;
  readonly #crowd = new CrowdCount(() => void this.#refresh());
  readonly #cues = new CueTimer((intent) => this.#runCue(intent));

  override messages = {
    // The queue counts a command itself, since one that was stored before must not be refused for coming too fast.
    command: request(envelopeShape, (from: Connection, envelope) => this.#commands.submit(from, envelope), 0),
    look: request(whoseEyes, (from: Connection, whose) => this.#look(from, whose)),
    openScene: request(sceneId.nullable(), (from: Connection, scene) => this.#openScene(from, scene), OPENING_COST),
    signal: request(signalShape, (from: Connection, signal) => this.#signal(from, signal)),
    typing: request(z.unknown(), (from: Connection) => this.#typing(from)),
    ...historyRequests((from: Connection) => this.#pastOf(from)),
  };

  override async onCreate(options: { services: () => Services; seen: Lease }): Promise<void> {
    super.onCreate(options);
    const { store, address } = options.services();
    await this.presence.setex(openingKey(this.roomId), "1", OPENING_SECONDS);
    const table = await LiveTable.open(store, options.seen, this.roomId);
    if (!table) throw new Error(OUTRUN);
    const { row } = table;
    this.#table = table;
    this.#archive = new Archive(store, row);
    this.#connections = new Connections(new Desks(row, address, this.#crowd));
    this.#gmProjector = this.#projector(GM);
    const onCommit = this.#publish.bind(this);
    const onLargeCommit = async (): Promise<void> => {
      const gms = this.#connections.all.filter(({ viewer }) => viewer.role === "gm");
      // Whatever fails here fails again in `onCommit`, which closes the room.
      for (const it of gms) await it.sendAhead(table.version).catch(() => undefined);
    };
    this.#commands = new CommandQueue({
      store,
      table,
      projector: this.#gmProjector,
      closer: this.closer,
      onCommit,
      onLargeCommit,
    });
    orDamaged(() => this.#gmProjector.project(table.version.game));
    this.presence.publish(epochChannel(row.id), row.epoch);
    await this.subscribe<number>(epochChannel(row.id), (epoch) => epoch > row.epoch && this.closer.close(CLOSED.moved));
    await this.subscribe<Report>(crowdChannel(row.id), (report) => this.#crowd.hear(report));
  }

  /** Between two commands, so that the state and the chronicle end at the same one. */
  override onJoin(client: Client, _options: unknown, claim: Entrance): Promise<void> {
    return this.#table.inTurn(async () => {
      const viewer = this.admit(claim);
      if (!viewer || "error" in viewer) return client.leave(CLOSED.revoked);
      const { version } = this.#table;
      const projector = viewer.role === "gm" ? this.#gmProjector : this.#projector(viewer);
      const view = projector.project(version.game);
      const state = await ViewerState.paced(
        viewer.role === "gm" ? sentOf(view, sceneShownIn(view, claim.scene ?? null)) : view,
      );
      const history = await this.#archive.page(historyFilterOf(version.game, viewer));
      this.closer.guard(() => {
        const connection = this.#connections.add(client, claim, projector, state, version);
        this.welcome(client, connection, connection.state.whole());
        client.send("update", { news: [], desk: connection.desk, history } satisfies UpdateMessage);
        this.#connections.show(version);
        this.#followCues();
        if (runsItself(version.game) && version.game.seats[connection.viewer.seat]?.away)
          this.#runCue({ type: "editSeat", seat: connection.viewer.seat, away: false });
      });
    });
  }

  override onLeave(client: Client): void {
    this.#connections.remove(client);
    if (runsItself(this.#table.version.game)) this.closer.guard(() => this.#followCues());
    void this.#refresh();
  }

  override async onDispose(): Promise<void> {
    super.onDispose();
    this.presence.del(openingKey(this.roomId));
    this.#crowd.stop();
    await this.#table?.inTurn(() => undefined);
    this.#cues.stop();
  }

  /** Called by the HTTP routes, perhaps from another process. */
  admit(claim: Claim): Viewer | Problem | null {
    return this.closer.isClosed ? null : admission(this.#table.version.game, claim);
  }

  /** Called by the HTTP routes, perhaps from another process. */
  runAsServer(id: string, intent: Envelope["intent"]): Promise<Result> {
    return this.#commands.submitAsServer({ id, intent });
  }

  /** Votes are counted outside the game, so the rules cannot put them in a cue. */
  #runCue(intent: Envelope["intent"]): void {
    const votes = intent.type === "closePoll" && { votes: [...this.#crowd.asked(String(intent.poll)).votes] };
    this.runAsServer(random(16), { ...intent, ...votes }).catch(() => undefined);
  }

  #publish(commit: Commit, before: Game, sender: Connection | null): void {
    const { version, row } = this.#table;
    const { game } = version;
    if (sender) holdForAnswer(sender.client);
    if (game.links !== before.links || game.seats !== before.seats) this.#connections.checkLinks(game, sender);
    this.#connections.show(version, commit.news);
    this.presence.publish(commitChannel(row.id), commit);
    this.#followCues();
  }

  #followCues(): void {
    const online = this.#connections.all.map(({ viewer }) => viewer.seat);
    this.#cues.follow(cuesAmong(this.#table.version.game, online));
  }

  async #look(from: Connection, whose: SeatId | "spectator" | null): Promise<object> {
    if (from.viewer.role !== "gm") return refusal("Only the GM can do that.");
    from.through = whose && this.#projector(whose === "spectator" ? SPECTATOR : { role: "player", seat: whose });
    await this.#refresh();
    return {};
  }

  async #openScene(from: Connection, scene: SceneId | null): Promise<object> {
    if (from.viewer.role !== "gm") return refusal("Only the GM can do that.");
    if (scene && !this.#table.version.game.scenes[scene]) return refusal("There is no such scene.");
    from.scene = scene;
    await this.#refresh();
    return {};
  }

  #signal(from: Connection, signal: Signal): object {
    const { viewer } = from;
    const { game } = this.#table.version;
    const signalled = { ...signal, seat: viewer.seat, name: game.seats[viewer.seat]?.name };
    for (const other of this.#connections.all)
      if (other !== from && reachesViewer(game, signal, viewer, other.viewer)) other.client.send("signal", signalled);
    if (viewer.role === "gm" && signal.type !== "ruler")
      this.presence.publish(signalChannel(this.#table.row.id), signalled);
    return {};
  }

  #typing({ viewer }: Connection): object {
    for (const other of this.#connections.all)
      if (other.viewer.seat !== viewer.seat) other.client.send("typing", viewer.seat);
    return {};
  }

  /** Shows a change that no command made, such as who is online. */
  #refresh(): Promise<void> {
    return this.#table.inTurn(() => this.closer.guard(() => this.#connections.show(this.#table.version)));
  }

  #pastOf(from: Connection): Past {
    const { game } = this.#table.version;
    return {
      archive: this.#archive,
      scene: from.scene,
      view: from.projector.project(game),
      filter: (isReplay) => from.historyFilter(game, isReplay),
    };
  }

  #projector(viewer: Viewer): Projector {
    return new Projector(viewer, signerOf(this.#table.row));
  }
}
