import assert from "node:assert/strict";
import { entry } from "../../server/transfer/entries.ts";
import { changesBetween } from "../../shared/engine/changes.ts";
import { entriesFor } from "../../shared/engine/chronicle.ts";
import type { Game, Records, View } from "../../shared/engine/game.ts";
import { GM, type Sender, SPECTATOR, type Viewer } from "../../shared/engine/viewer.ts";
import type { Intent } from "../../shared/game.ts";
import { specOf } from "../../shared/game.ts";
import { freeEssence } from "../../shared/rules/magick/essence.ts";
import { livingNecromancers } from "../../shared/rules/necromancer/roster.ts";
import { now, WEEK } from "../../shared/rules/time/calendar.ts";
import { offersIn } from "../../shared/rules/twists/offers.ts";
import { LocalTable } from "../support/local-table.ts";
import { checkPlots } from "./plots.ts";

const MOST_COMMANDS = 40_000;

/** A table that checks every invariant after each command that it carries out. */
export class RefereedTable extends LocalTable {
  commands = 0;
  /** The text of each lead, event and weekly suggestion of the first ten weeks, by its id. */
  readonly dealt = new Map<string, string>();
  readonly #viewers: Viewer[] = [GM, SPECTATOR];
  readonly #secrets = new Map<string, readonly Viewer[]>();
  readonly #lastViews = new Map<Viewer, View>();

  seat(name: string): Sender {
    const player = this.player(name);
    this.#viewers.push(player);
    return player;
  }

  /** Text for a secret field. From now on it may reach only these viewers. */
  secret(...keepers: Viewer[]): string {
    const marker = `<secret ${this.#secrets.size}>`;
    this.#secrets.set(marker, keepers);
    return marker;
  }

  /** Whether the command was carried out. */
  tries(sender: Viewer, intent: Intent): boolean {
    return this.refusal(sender, intent) === null;
  }

  override refusal(sender: Viewer, intent: Intent): string | null {
    const [before, told] = [this.game, this.news.length];
    const reason = super.refusal(sender, intent);
    if (reason !== null) return reason;
    assert(++this.commands < MOST_COMMANDS, "the campaign does not end");
    for (const { collection, after } of changesBetween(before, this.game)) {
      if (after) assert.deepEqual(specOf(collection).shape.parse(after), after, `${intent.type} spoilt ${collection}`);
    }
    for (const { entry: written } of this.news.slice(told)) assert.deepEqual(entry.parse(written), written);
    this.#checkRules(intent);
    this.#noteDealt(before, told);
    for (const viewer of this.#viewers) this.#checkSecrets(viewer, told, intent, before);
    return null;
  }

  #noteDealt(before: Game, told: number): void {
    const { game, dealt } = this;
    for (const { people, on } of offersIn(game).flatMap(({ suggestions }) => suggestions))
      for (const id of people)
        assert(
          game.people[id]?.fate === "alive" && (game.people[id].known || game.people[id].dearTo[0]?.owner === on),
          "a suggestion names the dead or unknown",
        );
    if (now(before) >= 10 * WEEK) return;
    for (const { person, habit } of Object.values(game.leads)) dealt.set(person, habit);
    for (const { entry } of this.news.slice(told)) if (entry.kind === "townNews") dealt.set(entry.id, entry.text);
    const { weekly } = game.twists.the;
    for (const [index, { text }] of weekly?.suggestions.entries() ?? []) dealt.set(`${weekly?.id} ${index}`, text);
  }

  #checkRules({ type }: Intent): void {
    const { game } = this;
    for (const { id, name, endurance, maxEndurance } of livingNecromancers(game)) {
      assert(endurance <= maxEndurance, `${type} left ${name} with too much Endurance`);
      assert(freeEssence(game, id) <= game.sheets[id]!.maxEssence, `${type} left ${name} with too much Essence`);
      assert.equal(game.profiles[id]?.standing, "living", `${type} left ${name}'s profile behind`);
    }
    for (const { id, name, fate } of Object.values(game.fates)) {
      if (fate === "living" || fate === "dead") continue;
      assert.equal(game.creatures[id]?.state ?? "gone", "gone", `${type} left ${name} in play`);
      assert.equal(game.profiles[id]?.standing ?? "gone", "gone", `${type} left ${name}'s profile behind`);
      assert(!(id in game.combatants), `${type} left ${name} in a fight`);
    }
    for (const { actor } of Object.values(game.rolls)) {
      assert.notEqual(game.creatures[actor]?.state ?? "gone", "gone", `${type} left a roll that nobody can answer`);
    }
  }

  /** Reads only what is new to a viewer, since the rest has been checked already. */
  #checkSecrets(viewer: Viewer, told: number, { type }: Intent, before: Game): void {
    const view = this.view(viewer);
    const last = this.#lastViews.get(viewer);
    this.#lastViews.set(viewer, view);
    const entries = entriesFor(this.news.slice(told), viewer);
    const sent = JSON.stringify([last ? changesBetween(last as Records, view as Records) : view, entries]);
    for (const [marker] of sent.matchAll(/<secret \d+>/g)) {
      assert(this.#secrets.get(marker)?.includes(viewer), `${type} leaked ${marker} to a ${viewer.role}`);
    }
    if (viewer.role === "gm") return;
    checkPlots({ before, game: this.game, last, view, entries, viewer }, type);
    assert.equal(view.notice.the, undefined, `${type} leaked the Jailers' count`);
    assert(!/"noticeDrawn"|"jailersReady"/.test(sent), `${type} told of the Jailers' count`);
  }
}
