import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Cell, type CreatureId, creatureId, type SceneId, type SeatId, seatId } from "../../engine/values.ts";
import type { Sender } from "../../engine/viewer.ts";
import { who } from "../creatures/witnesses.ts";
import { arrivalCells } from "../scenes/travel.ts";
import { ownerOf } from "../table/control.ts";
import { particulars, writeParticulars } from "./edit.ts";
import { putNecromancer } from "./make.ts";
import { findProfile } from "./papers.ts";
import { PARTIES, readyMadeOf } from "./parties.ts";
import { putReadyMade } from "./ready-made.ts";
import { MAX_NECROMANCERS, type Profile } from "./records.ts";
import { roster } from "./roster.ts";

export const livingCharacterOf = (view: View, seat: SeatId): Profile | undefined =>
  view.seats[seat]?.owns.map((id) => view.profiles[id]).find((profile) => profile?.standing === "living");

/** The GM makes NPCs, and a player makes one Necromancer at a time. */
function ownerToBe(view: View, { role, seat }: Sender): SeatId | null {
  if (role === "gm") return null;
  const current = livingCharacterOf(view, seat);
  return current ? refuse(`You already play ${current.name}.`) : seat;
}

function checkRoom(view: View): void {
  if (roster(view).length >= MAX_NECROMANCERS) refuse(`A table holds at most ${MAX_NECROMANCERS} Necromancers.`);
}

function doorstep(view: View): { scene: SceneId | null } & Cell {
  const { scene } = view.spotlight.the;
  return { scene, ...(arrivalCells(view, scene, 1)[0] as Cell) };
}

function handOver(play: Play, id: CreatureId, seat: SeatId | null): void {
  const former = ownerOf(play.game, id);
  if (former) play.patch("seats", former.id, { owns: former.owns.filter((owned) => owned !== id) });
  if (seat) play.edit("seats", seat, (draft) => void draft.owns.unshift(id));
}

function welcome(play: Play, id: CreatureId, seat: SeatId | null): void {
  handOver(play, id, seat);
  const player = seat && play.get("seats", seat).name;
  play.tell({ kind: "necromancerJoined", actor: who(play.get("creatures", id)), player });
}

const findReadyMade = (view: View, key: string): Profile | undefined => roster(view).find((it) => it.readyMade === key);

function isFree(view: View, { id, standing }: Profile): boolean {
  return standing === "living" && !ownerOf(view, id);
}

export const takeReadyMade = command({
  shape: z.object({ key: z.string().max(20) }),
  by: "seated",
  whilePaused: true,
  plan(view, { key }, sender) {
    if (!Object.values(PARTIES).flat().includes(key)) refuse("There is no such ready-made Necromancer.");
    const seat = ownerToBe(view, sender);
    const present = findReadyMade(view, key);
    if (!present) checkRoom(view);
    else if (!seat || !isFree(view, present)) {
      const owner = ownerOf(view, present.id);
      refuse(owner ? `${owner.name} has taken ${present.name}.` : `${present.name} is already in this story.`);
    }
    return { key, seat, present: present?.id };
  },
  apply(play, { key, seat, present }) {
    welcome(play, present ?? putReadyMade(play, readyMadeOf(key), doorstep(play.game)), seat);
  },
  label: ({ key }) => `${key.charAt(0).toUpperCase()}${key.slice(1)}'s arrival`,
});

export const makeNecromancer = command({
  shape: particulars.partial().required({ name: true }),
  by: "seated",
  whilePaused: true,
  plan(view, given, sender) {
    checkRoom(view);
    for (const { member } of given.relationships ?? []) if (member) findProfile(view, member);
    return { given, seat: ownerToBe(view, sender) };
  },
  apply(play, { given, seat }) {
    const id = putNecromancer(play, { creature: { name: given.name, ...doorstep(play.game) } });
    writeParticulars(play, id, given);
    welcome(play, id, seat);
    play.announce({ type: "necromancerMade", creature: id });
  },
  label: ({ given }) => `${given.name}'s arrival`,
});

/** With no seat, the Necromancer becomes the GM's, and their player is free to choose again. */
export const giveNecromancer = command({
  shape: z.object({ creature: creatureId, seat: seatId.nullable() }),
  by: "gm",
  plan(view, args) {
    findProfile(view, args.creature);
    if (args.seat && view.seats[args.seat]?.role !== "player") refuse("There is no such player at this table.");
    return args;
  },
  apply: (play, { creature, seat }) => handOver(play, creature, seat),
});
