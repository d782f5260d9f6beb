import type { Face } from "../../engine/face.ts";
import type { View } from "../../engine/game.ts";
import { idOfName } from "../../engine/identity.ts";
import type { CreatureId } from "../../engine/values.ts";
import { makeFace } from "../../faces/face.ts";
import type { Person } from "./records.ts";

/** "Gaspard, my old sergeant" is written in its owner's voice, so anyone else takes only the name. */
export const nameIn = (line: string): string => line.split(/[,;(，、]| [-–—] /)[0]?.trim() || line;

const WOMAN =
  /\b(she|(grand|god)?(mother|daughter)|sister|wife|aunt|niece|widow|girlfriend|fiancée|(land)?lady|mrs|miss)\b/i;
const MAN = /\b(he|(grand|god)?(father|son)|brother|husband|uncle|nephew|boyfriend|(land)?lord|sergeant|mr|sir)\b/i;
const OLD = /\b(old|aged|(grand)?(mother|father))\b/i;

/** As much of a face as a few words give away. */
function faceOfLine(seed: string, line: string): Face {
  const look = WOMAN.test(line) ? "woman" : MAN.test(line) ? "man" : undefined;
  const age = OLD.test(line) ? "old" : /\b(young|grand(son|daughter))\b/i.test(line) ? "young" : "grown";
  return makeFace(seed, { look, age });
}

/** The person that a line among a Necromancer's Relationships stands for. It is pure, since an upgrade calls it. */
export function kinOf(owner: CreatureId, row: { id: string; name: string }): Person {
  const id = `person_${idOfName(`${owner} ${row.id}`).slice(2)}`;
  return {
    ...{ trade: "", missedBy: "", fate: "alive", known: false, heard: "alive" },
    ...{ id, name: nameIn(row.name).slice(0, 60).trim(), face: faceOfLine(id, row.name) },
    ...{ insiders: [{ id: owner, fate: "alive" }], dearTo: [{ owner, row: row.id }] },
  };
}

/** H1. Who a Relationship is, unless it is another member. */
export const dearOne = (view: View, owner: CreatureId, row: string): Person | undefined =>
  Object.values(view.people).find(({ dearTo }) => dearTo.some((it) => it.owner === owner && it.row === row));
