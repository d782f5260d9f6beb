import assert from "node:assert/strict";
import type { View } from "../../shared/engine/game.ts";
import { GM } from "../../shared/engine/viewer.ts";
import { type Intent, nextCue } from "../../shared/game.ts";
import { Random } from "../../shared/map/generator/random.ts";
import { actingIn, combatantsIn, takesTurns, yetToRoll } from "../../shared/rules/combat/order.ts";
import { creaturesIn } from "../../shared/rules/creatures/condition.ts";
import { areSated, sacrificeDueAt } from "../../shared/rules/cult/hunger.ts";
import { captivesOf } from "../../shared/rules/cult/sacrifice.ts";
import { openLeads } from "../../shared/rules/hunts/leads.ts";
import type { Length } from "../../shared/rules/thresholds/house.ts";
import type { Fate } from "../../shared/rules/thresholds/records.ts";
import { DAY, now, WEEK } from "../../shared/rules/time/calendar.ts";
import { PlayerBot, STRATEGIES, type Strategy } from "./player.ts";
import { RefereedTable } from "./referee.ts";
import { followTheLaw, settlePlans } from "./week.ts";

const NAMES = ["Ana", "Bea", "Cy", "Dov"];
const MOST_WEEKS = 150;
/** Rounds of a raid before whoever is left standing gets away. */
const RAID_ROUNDS = 3;

/** What the GM's story brings, as chances: a night's hunt, and each session's windfalls. */
const STORY = { hunt: 0.2, agenda: 0.2, grimoire: 0.1, raid: 0.6, lastStand: 0.6 };

export interface Result {
  readonly length: Length;
  readonly weeks: number;
  readonly commands: number;
  readonly jailers: boolean;
  readonly sacrifices: number;
  readonly raids: number;
  readonly hunts: number;
  readonly coverUps: number;
  readonly framings: number;
  readonly visits: number;
  readonly lastStand: boolean;
  /** Those who won during the last stand. */
  readonly escapes: number;
  readonly fates: readonly { strategy: Strategy; fate: Fate["fate"] }[];
}

/** The GM's side of one campaign, with a session to each game week. */
class Campaign {
  readonly table: RefereedTable;
  readonly bots: PlayerBot[];
  readonly #random: Random;

  constructor(seed: number, length: Length) {
    const table = new RefereedTable("blank", seed);
    const random = new Random(`campaign ${seed}`);
    const strategies = Object.keys(STRATEGIES) as Strategy[];
    this.table = table;
    this.#random = random;
    table.gm({ type: "setRule", path: ["thresholds", "length"], value: length });
    table.gm({ type: "addClock", name: table.secret(GM), threshold: 9, open: false });
    this.bots = NAMES.map((name) => new PlayerBot(table, name, random.pick(strategies), random));
    table.gm({ type: "describeCult", locus: "Paris", lair: "A crypt", start: { year: 1349, month: 3, day: 9 } });
    for (const bot of this.bots) bot.vote();
    for (const bot of this.bots) bot.pickRival();
    table.gm({ type: "foundCult" });
  }

  get view(): View {
    return this.table.view(GM);
  }

  get isOver(): boolean {
    return this.view.veil.the.phase === "epilogue";
  }

  #openSession(): void {
    const { number, open } = this.view.gameSession.the;
    if (open) this.table.gm({ type: "endSession" });
    this.table.gm({ type: "startSession" });
    for (const bot of this.bots) {
      if (this.#random.chance(STORY.agenda)) bot.claimAgenda();
      if (this.#random.chance(STORY.grimoire)) bot.read(`Grimoire ${number}`);
      for (const claim of ["agenda", "grimoire"] as const) {
        this.table.tries(GM, { type: "judgeClaim", creature: bot.id, claim, granted: true });
      }
    }
  }

  #hunt(): void {
    const { table } = this;
    const party = this.bots.filter((bot) => bot.isAble && this.view.creatures[bot.id]?.nature === "necromancer");
    const hunter = this.#random.pick(party);
    const isUrgent = (sacrificeDueAt(this.view) ?? 0) - now(this.view) <= 2 * DAY;
    if (!hunter || areSated(this.view) || !(isUrgent || this.#random.chance(STORY.hunt))) return;
    if (captivesOf(this.view).length === 0) {
      if (openLeads(this.view).length === 0) table.gm({ type: "drawLead" });
      table.gm({ type: "rollHunt", lead: openLeads(this.view)[0]!.id, hunters: [hunter.id] });
      hunter.answerRolls();
      if (captivesOf(this.view).length === 0) return;
    }
    hunter.offer(party.map(({ id }) => id));
    for (const { id } of Object.values(this.view.offerings)) table.gm({ type: "answerOffering", by: id, allow: true });
  }

  /** Plays the next turn of the fight, whoever's it is. */
  #playTurn(): void {
    const { table } = this;
    const { scene } = table;
    const before = table.commands;
    const botOf = (id?: string) => this.bots.find((bot) => bot.id === id);
    const roller = botOf(yetToRoll(this.view, scene).find((id) => takesTurns(this.view, id)));
    const actor = botOf(actingIn(this.view, scene)[0]?.id);
    const turn = this.view.turns[scene]!;
    if (roller) table.send(roller.seat, { type: "rollInitiative", creature: roller.id });
    else if (actor) actor.takeTurn();
    else
      table.gm({
        type: this.view.veil.the.unleashed || !turn.slot ? "endTurn" : "takeSuggestedTurn",
        scene,
        turn: turn.key,
      });
    assert(table.commands > before, "a turn waits for ever");
  }

  #raid(): void {
    const { table } = this;
    const { scene } = table;
    if (!this.#random.chance(STORY.raid)) return void table.gm({ type: "waiveRaid" });
    table.gm({ type: "placeRaid", scene }).gm({ type: "startFight", scene });
    const sides = () =>
      new Set(
        combatantsIn(this.view, scene).flatMap((id) =>
          takesTurns(this.view, id) ? this.view.creatures[id]!.side : [],
        ),
      );
    while (!this.isOver && sides().size > 1 && this.view.turns[scene]!.round <= RAID_ROUNDS) this.#playTurn();
    table.tries(GM, { type: "endFight", scene });
    const creatures = creaturesIn(this.view, scene).flatMap(({ id, side }) => (side === "outsiders" ? id : []));
    table.tries(GM, { type: "removeCreatures", creatures });
  }

  #unleash(): void {
    const { table } = this;
    for (let left = this.#random.between(0, 3); left > 0; left--) table.gm({ type: "addCaptive", scene: table.scene });
    table.gm({ type: "unleashJailers" });
    if (this.#random.chance(STORY.lastStand)) table.gm({ type: "grantLastStand", rounds: this.#random.between(1, 5) });
    while (!this.isOver) {
      const cue = nextCue(table.game);
      // An undo, such as the benchmark makes, halts them.
      if (!table.game.veilPace.the.running) table.gm({ type: "paceJailers", running: true });
      else if (cue) table.gm(cue.intent as Intent);
      else this.#playTurn();
    }
  }

  playDay(): void {
    const { table } = this;
    if (this.view.gameSession.the.number <= now(this.view) / WEEK) this.#openSession();
    if (this.view.cult.the.starving) table.gm({ type: "settleHunger" });
    if (this.view.cult.the.pontiff === null) for (const bot of this.bots) bot.vote();
    settlePlans(table, this.bots, this.#random);
    this.#hunt();
    if (!this.isOver) followTheLaw(table, this.bots, this.#random);
    for (const bot of this.bots) bot.spendDay();
    if (!this.isOver && this.view.law.the.raidOffered) this.#raid();
    assert.deepEqual([this.view.rolls, this.view.offerings, this.view.turns], [{}, {}, {}], "something still waits");
    if (!this.isOver) table.gm({ type: "advanceTime", unit: "nights" });
    if (!this.isOver && this.view.notice.the?.met) this.#unleash();
    assert(now(this.view) < MOST_WEEKS * WEEK, "the campaign does not end");
  }
}

/** Plays from the founding to an epilogue. Throws if an invariant breaks on the way. */
export function playCampaign(seed: number, length: Length): Result {
  const campaign = new Campaign(seed, length);
  while (!campaign.isOver) campaign.playDay();
  const { table, view, bots } = campaign;
  const dealt = [...table.dealt.values()];
  assert.equal(new Set(dealt).size, dealt.length, "a lead, an event or a suggestion came twice in ten weeks");
  const entries = table.entries(GM);
  const stand = entries.findIndex(({ kind }) => kind === "lastStand");
  const wins = entries
    .slice(stand)
    .filter((it) => it.kind === "fateMet" && ["liche", "transcended"].includes(it.ending));
  const covers = entries.flatMap((it) => (it.kind === "errandSettled" && it.account.way ? it.account : []));
  return {
    length,
    weeks: now(view) / WEEK,
    commands: table.commands,
    jailers: view.veil.the.unleashed,
    sacrifices: entries.filter(({ kind }) => kind === "sacrificed").length,
    raids: entries.filter(({ kind }) => kind === "raidBegun").length,
    hunts: entries.filter(({ kind }) => kind === "huntEnded").length,
    coverUps: covers.length,
    framings: covers.filter(({ way, state }) => way === "frame" && state === "done").length,
    visits: entries.filter(({ kind }) => kind === "lawCalled").length,
    lastStand: stand >= 0,
    escapes: stand >= 0 ? wins.length : 0,
    fates: bots.map(({ id, strategy }) => ({ strategy, fate: view.fates[id]!.fate })),
  };
}
