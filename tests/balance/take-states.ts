import { writeFileSync } from "node:fs";
import type { Game } from "../../shared/engine/game.ts";
import { livingNecromancers } from "../../shared/rules/necromancer/roster.ts";
import { escapeOf } from "../../shared/rules/stand/escape.ts";
import { LENGTHS } from "../../shared/rules/thresholds/house.ts";
import { USUAL_STAND_ROUNDS } from "../../shared/rules/thresholds/records.ts";
import { playCampaign } from "../campaign/campaign.ts";
import { RefereedTable } from "../campaign/referee.ts";
import { LocalTable } from "../support/local-table.ts";
import { type StandState, stateOf } from "./stand-states.ts";

// This made stand-states.json. That file stays as it is, so that the Jailers are always weighed against the same cults.

/** Three or more living, with enough Knowledge among them to save one. */
function canSaveOne(game: Game) {
  const view = { ...game, veil: { the: { ...game.veil.the, promised: USUAL_STAND_ROUNDS } } };
  const living = livingNecromancers(view);
  const known = living.reduce((sum, { id }) => sum + view.sheets[id]!.knowledge, 0);
  return living.length >= 3 && living.some(({ id }) => escapeOf(view, id)!.costs <= known);
}

let unleashedOn: Game | null = null;
// The referee's checks take most of a campaign's time, and `npm run campaigns` makes them.
RefereedTable.prototype.refusal = function (this: RefereedTable, sender, intent) {
  if (intent.type === "unleashJailers") unleashedOn = this.game;
  const reason = LocalTable.prototype.refusal.call(this, sender, intent);
  if (reason === null) this.commands++;
  return reason;
};

const states: StandState[] = [];
for (let seed = 0; seed < Number(process.argv[2] ?? 300); seed++) {
  unleashedOn = null;
  playCampaign(seed, LENGTHS[seed % LENGTHS.length]!);
  if (!unleashedOn || !canSaveOne(unleashedOn)) continue;
  states.push(stateOf(unleashedOn, seed));
  const lines = states.map((it) => JSON.stringify(it)).join(",\n");
  writeFileSync(new URL("stand-states.json", import.meta.url), `[\n${lines}\n]\n`);
  console.log(`Seed ${seed} gives state ${states.length}.`);
}
