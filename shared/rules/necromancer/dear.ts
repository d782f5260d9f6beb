import { eachDifference } from "../../engine/changes.ts";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { beliefOf } from "../people/fates.ts";
import { dearOne, kinOf, nameIn } from "../people/kin.ts";
import { changePerson, forgetIfUnused } from "../people/people.ts";
import type { Person } from "../people/records.ts";
import type { Relationship, Sheet } from "./records.ts";

/** What its owner is left knowing depends on nothing that is kept from them. */
function part(play: Play, { id, dearTo, insiders }: Person, owner: CreatureId, row: string): void {
  const left = dearTo.filter((it) => it.owner !== owner || it.row !== row);
  const isOver = !left.some((it) => it.owner === owner);
  play.patch("people", id, {
    dearTo: left,
    insiders: insiders.filter((it) => it.id !== owner || it.fate !== "alive" || !isOver),
  });
  forgetIfUnused(play, id);
}

/** A name that its owner knows means that person. Any other is someone new. */
function bind(play: Play, owner: CreatureId, row: Relationship): void {
  const made = kinOf(owner, row);
  const met = Object.values(play.game.people).find(
    (it) => it.name === made.name && beliefOf(it, owner) === "alive" && !it.dearTo.some((dear) => dear.owner === owner),
  );
  if (!met) {
    play.put("people", play.game.people[made.id] ? { ...made, id: play.newId("person") } : made);
    return;
  }
  play.patch("people", met.id, { dearTo: [...met.dearTo, ...made.dearTo] });
  noteLoss(play, met.id);
}

/** H1. Each Relationship that is no member is a person. A player may rename their own, but nobody whom the table knows. */
export function followRelationships(play: Play, before: Game): void {
  eachDifference<Sheet>(before.sheets, play.game.sheets, (key, was, is) => {
    if (was?.relationships === is?.relationships) return;
    const owner = key as CreatureId;
    const rows = is?.relationships.filter(({ member }) => member === null) ?? [];
    for (const old of was?.relationships ?? []) {
      const [one, row] = [dearOne(play.game, owner, old.id), rows.find(({ id }) => id === old.id)];
      if (!one || (row && [one.name, nameIn(old.name)].includes(nameIn(row.name)))) continue;
      if (!row || one.known) part(play, one, owner, old.id);
      else changePerson(play, one.id, { name: kinOf(owner, row).name });
    }
    for (const row of rows) if (!dearOne(play.game, owner, row.id)) bind(play, owner, row);
  });
}

/** The GM has given someone another name. */
export function renameDear(play: Play, { name, dearTo }: Person, was: Person): void {
  if (name === was.name) return;
  for (const { owner, row } of dearTo) {
    if (!play.game.sheets[owner]) continue;
    play.edit("sheets", owner, ({ relationships }) => {
      const line = relationships.find(({ id }) => id === row);
      if (line && nameIn(line.name) === was.name)
        line.name = `${name}${line.name.slice(was.name.length)}`.slice(0, 120);
    });
  }
}

/** A Relationship who dies or vanishes stays on the sheet until a visit finds them gone. */
export function noteLoss(play: Play, id: string): void {
  const { fate, dearTo } = play.get("people", id);
  if (dearTo.length === 0) return;
  const { missing } = play.game.warren.the;
  const others = missing.filter((lost) => !dearTo.some(({ owner, row }) => lost.owner === owner && lost.id === row));
  const lost = (fate === "dead" || fate === "missing" ? dearTo : []).flatMap(({ owner, row }) => {
    const line = play.game.sheets[owner]?.relationships.find((it) => it.id === row);
    return line ? { owner, id: row, name: line.name } : [];
  });
  if (others.length + lost.length !== missing.length) play.patch("warren", "the", { missing: [...others, ...lost] });
}
