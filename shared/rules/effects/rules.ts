import { applyChanges } from "../../engine/changes.ts";
import type { Audience } from "../../engine/chronicle.ts";
import type { Play } from "../../engine/play.ts";
import type { Answer } from "../../engine/question.ts";
import type { SeatId } from "../../engine/values.ts";
import { freeCellsNear } from "../../map/paths.ts";
import { creaturesIn } from "../creatures/condition.ts";
import { MAX_CREATURES_PER_SCENE } from "../creatures/records.ts";
import { isPlayed } from "../creatures/secrecy.ts";
import { keepersOf, who, witnessesOf } from "../creatures/witnesses.ts";
import { MAX_MODIFIERS } from "../rolls/call.ts";
import { addModifier, modifiersOn, removeModifiers } from "../rolls/modifiers.ts";
import { giveHandout } from "../scenes/pictures.ts";
import type { Holders } from "../scenes/records.ts";
import { sendTo, withFollowers } from "../scenes/travel.ts";
import { playerSeats } from "../table/control.ts";
import { effectRule, type Landing } from "./run.ts";

const modifier = effectRule("modifier", (play, { value, rolls, scope, dread }, { on, because }) => {
  for (const creature of value === 0 ? [] : on) {
    if (dread) removeModifiers(play, creature.id, "dread");
    else if (modifiersOn(play.game, creature.id).length >= MAX_MODIFIERS) continue;
    const named = dread ? ({ source: "dread" } as const) : ({ source: "effect", name: because.slice(0, 80) } as const);
    addModifier(play, { creature: creature.id, ...named, value, uses: rolls, scope });
    if (because) play.tell({ kind: "modifierLaid", target: who(creature), value, rolls, scope, because });
  }
});

/** A player's own character is never hidden from the table. */
const reveal = effectRule("reveal", (play, { hide }, { on, because }) => {
  for (const creature of on.filter(({ id, hidden }) => hidden !== hide && !(hide && isPlayed(play.game, id)))) {
    if (hide) play.tell({ kind: "vanished", actor: who(creature), because });
    play.patch("creatures", creature.id, { hidden: hide });
    if (!hide) play.tell({ kind: "unveiled", actor: who(creature), because });
  }
});

const send = effectRule("send", (play, effect, { on, because, scene: here }) => {
  const scene = effect.scene ?? here;
  if (!scene || !play.game.scenes[scene]) return;
  const map = play.game.maps[scene];
  const leaders = on.filter((it) => it.scene !== scene || (map && !it.carrier));
  const newcomers = withFollowers(
    play.game,
    leaders.filter((it) => it.scene !== scene),
  );
  if (creaturesIn(play.game, scene).length + newcomers.length > MAX_CREATURES_PER_SCENE) return;
  for (const it of leaders) play.tell({ kind: "sentAway", actor: who(it), leaves: it.scene !== scene, because });
  sendTo(
    play,
    leaders.map(({ id }) => id),
    scene,
  );
  if (!map) return;
  const placed = [...new Set([...leaders, ...newcomers].map(({ id }) => id))]
    .flatMap((id) => play.game.creatures[id] ?? [])
    .filter((it) => it.scene === scene && !it.carrier);
  const lifted = placed.map(({ id }) => ({ collection: "creatures" as const, key: id, after: null }));
  const without = applyChanges(play.game, lifted);
  const cells = freeCellsNear(without, scene, effect.cell ?? map.entrance, placed.length);
  play.patchEach("creatures", placed, (it) => cells[placed.indexOf(it)] ?? {});
});

const hearersOf = ({ game }: Play, privately: boolean, { on, scene }: Landing): Audience =>
  privately ? [...new Set(["gm" as const, ...on.flatMap(({ id }) => keepersOf(game, id))])] : witnessesOf(game, scene);

const tell = effectRule("tell", (play, { text, privately }, landing) => {
  if (text) play.tell({ kind: "textTold", text, privately }, hearersOf(play, privately, landing));
});

/** Who holds a handout or a clue once an effect has given it out. */
export function holdersAfter(play: Play, given: Holders, privately: boolean, landing: Landing): Holders {
  const hearers = hearersOf(play, privately, landing);
  const seats: SeatId[] = playerSeats(play.game)
    .map((seat) => seat.id)
    .filter((seat) => given.seats.includes(seat) || hearers.includes(seat));
  return { seats, open: given.open || hearers.includes("players") };
}

const handout = effectRule("handout", (play, { handout: id, privately }, landing) => {
  const given = id && play.game.handouts[id];
  if (given) giveHandout(play, { ...given, ...holdersAfter(play, given, privately, landing) });
});

/** Those that need nothing of the subjects above. */
export const RULES: readonly Answer[] = [modifier, reveal, send, tell, handout];
