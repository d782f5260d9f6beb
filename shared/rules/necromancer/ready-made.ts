import { faceOf } from "../../engine/dice.ts";
import type { Play } from "../../engine/play.ts";
import type { Cell, CreatureId, SceneId } from "../../engine/values.ts";
import { putNecromancer } from "./make.ts";
import { READY_MADE, type ReadyMade } from "./ready-made-party.ts";

/** The page carries the ready-made text, so which Agenda and Rival a table gets must come from its secret seed. */
function secretly<T>(play: Play, question: string, options: readonly T[]): T {
  return options[faceOf(`${play.game.seeds.the.secret}:${question}`, 0, options.length) - 1] as T;
}

export function putReadyMade(play: Play, made: ReadyMade, place: { scene: SceneId | null } & Cell): CreatureId {
  return putNecromancer(play, {
    creature: { ...made.creature, ...place },
    profile: { ...made.profile, readyMade: made.key },
    sheet: { ...made.sheet, agenda: secretly(play, `${made.key} agenda`, made.agendas) },
  });
}

/** Puts all four on the given cells, each with an Ally and a secret Rival among the others. */
export function putReadyMadeParty(play: Play, scene: SceneId, cells: readonly Cell[], four = READY_MADE): CreatureId[] {
  const party = four.map((made, index) => {
    const { x, y } = cells[index] as Cell;
    return { made, id: putReadyMade(play, made, { scene, x, y }) };
  });
  for (const { made, id } of party) {
    const ally = party.find((other) => other.made.key === made.ally.key);
    const suspects = party.filter((other) => other.id !== id && other !== ally);
    const rival = secretly(play, `${made.key} rival`, suspects);
    play.patch("profiles", id, { ally: ally?.id });
    play.patch("sheets", id, { allyReason: made.ally.reason, rival: rival.id, rivalReason: rival.made.resentedFor });
  }
  return party.map(({ id }) => id);
}
