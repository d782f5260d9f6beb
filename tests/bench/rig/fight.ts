import { changesBetween } from "../../../shared/engine/changes.ts";
import { entriesFor } from "../../../shared/engine/chronicle.ts";
import type { Game } from "../../../shared/engine/game.ts";
import { GM, SPECTATOR, type Viewer } from "../../../shared/engine/viewer.ts";
import { type Intent, preview } from "../../../shared/game.ts";
import { cellDistance } from "../../../shared/map/cells.ts";
import { partWay } from "../../../shared/rules/combat/movement.ts";
import { actingIn } from "../../../shared/rules/combat/order.ts";
import { approach } from "../../../shared/rules/combat/reach.ts";
import { byName, creaturesIn, isAble } from "../../../shared/rules/creatures/condition.ts";
import { optionsOf } from "../../../shared/rules/rolls/roll.ts";
import { LocalTable } from "../../support/local-table.ts";

export interface Step {
  /** An index into `viewers`. */
  sender: number;
  intent: Intent;
  /** The viewers to whom this command shows anything. */
  seenBy: number[];
}

/** The same fight for every contender. `games[n]` is the table before `steps[n]`. */
export interface Fight {
  viewers: Viewer[];
  games: Game[];
  steps: Step[];
}

/** The demo's fight, played by a GM and four players before one spectator, and begun again each time that it is won. */
export function scriptFight(length: number, seed = 1349, gamesKept = length): Fight {
  const table = new LocalTable("demo", seed);
  const { scene } = table;
  for (const { id } of Object.values(table.game.scenes)) if (id !== scene) table.gm({ type: "deleteScene", scene: id });
  // An ability can bring in creatures, whose ids would differ from one contender to the next.
  table.gm({ type: "setRule", path: ["effects", "byTheBook"], value: true });
  table.gm({
    type: "removeCreatures",
    creatures: Object.values(table.game.creatures).flatMap(({ id, hidden }) => (hidden ? id : [])),
  });
  const cast = creaturesIn(table.game, scene).toSorted(byName);
  const party = cast.filter(({ side }) => side === "cult");
  const viewers = [GM, ...party.map(({ id, name }) => table.player(`${name}'s player`, id)), SPECTATOR];
  const senderOf = (id: string) => party.findIndex((it) => it.id === id) + 1;
  const fight: Fight = { viewers, games: [], steps: [] };

  function send(sender: number, intent: Intent) {
    if (!preview(table.view(viewers[sender]!), viewers[sender]!, intent).ok) return false;
    const [before, told] = [viewers.map((viewer) => table.view(viewer)), table.news.length];
    if (fight.games.length < gamesKept) fight.games.push(table.game);
    table.send(viewers[sender]!, intent);
    const seenBy = viewers.flatMap((viewer, index) => {
      const differs = changesBetween(before[index]!, table.view(viewer)).some(
        (it) => JSON.stringify(it.before) !== JSON.stringify(it.after),
      );
      return differs || entriesFor(table.news.slice(told), viewer).length > 0 ? index : [];
    });
    fight.steps.push({ sender, intent, seenBy });
    table.forget();
    return true;
  }

  function takeTurn() {
    const actor = actingIn(table.game, scene)[0]!;
    const sender = senderOf(actor.id);
    const view = table.view(viewers[sender]!);
    const foes = creaturesIn(view, scene)
      .filter((it) => isAble(it) && it.side !== actor.side)
      .sort(byName);
    foes.sort((a, b) => cellDistance(a, actor) - cellDistance(b, actor));
    if (!foes.some(({ id }) => send(sender, { type: "attack", creature: actor.id, target: id })) && foes[0]) {
      const to = partWay(view, actor, approach(view, actor, foes[0]) ?? []).at(-1);
      if (to) send(sender, { type: "walk", creature: actor.id, to: { x: to.x, y: to.y } });
    }
    for (const roll of Object.values(table.game.rolls)) {
      send(sender, { type: "settleRoll", roll: roll.id, option: optionsOf(roll).at(-1)?.id ?? null });
    }
    const turn = table.game.turns[scene];
    if (turn) send(sender, { type: "endTurn", scene, turn: turn.key });
  }

  const isOn = () =>
    new Set(
      creaturesIn(table.game, scene)
        .filter(isAble)
        .map(({ side }) => side),
    ).size > 1;
  while (fight.steps.length < length) {
    send(0, { type: "startFight", scene, initiative: "roll" });
    while (isOn() && fight.steps.length < length) takeTurn();
    send(0, { type: "endFight", scene });
    for (const { id, endurance, maxEndurance, weapons } of cast) {
      if (table.game.creatures[id]!.endurance === endurance) continue;
      send(0, { type: "editCreatures", creatures: [id], fields: { state: "up", endurance, maxEndurance, weapons } });
    }
  }
  return fight;
}
