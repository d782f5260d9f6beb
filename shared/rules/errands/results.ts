import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { isByTheBook } from "../effects/house.ts";
import { leadFor } from "../hunts/by-rolls.ts";
import {
  confide,
  countedIn,
  destroyEvidence,
  fileCrime,
  hushEvidence,
  isKnownTo,
  pointsFor,
  traceOf,
  turnEvidence,
} from "../law/evidence.ts";
import { grant, isSameTitle } from "../necromancer/claims.ts";
import { MAX_GRIMOIRES } from "../necromancer/records.ts";
import { takeCaptive } from "../people/custody.ts";
import { learnOf } from "../people/fates.ts";
import { chanceOf, makeStranger } from "../people/stranger.ts";
import { confidantsOf } from "../table/control.ts";
import { account, type Errand, type Finding, findingOf } from "./records.ts";

const GRIMOIRES = [
  ...["The Sexton's Arithmetic", "A Table of Low Tides", "Letters to a Late Husband", "The Ninth Stair"],
  ...["On the Manners of Guests Below", "A Grammar of Knocking", "The Widow's Almanac", "What the Well Said"],
  ...["An Inventory of Keys", "The Book of Small Hours", "Receipts for a Cold House", "A Census of the Unburied"],
];

export function conclude(play: Play, { id, by }: Errand, state: Errand["state"], found?: Finding): void {
  const settled = play.patch("errands", id, { state, found: found ? findingOf(found) : null });
  const { name } = play.get("profiles", by);
  play.tell({ kind: "errandSettled", name, account: account.parse(settled) }, confidantsOf(play.game, by));
}

/** What it was aimed at has gone meanwhile. */
export const isMoot = ({ game }: Pick<Play, "game">, { kind, by, evidence, target }: Errand): boolean =>
  (evidence !== null && (game.evidence[evidence]?.hushed ?? true)) ||
  (target !== null && game.profiles[target]?.standing !== "living") ||
  (kind === "agenda" && !(game.sheets[by]?.agenda && game.sheets[by].agendaState === "open"));

function capture(play: Play, by: CreatureId): Finding {
  const lead = isByTheBook(play.game) ? null : leadFor(play);
  const person = lead?.person ?? makeStranger(play).id;
  const captor = play.get("creatures", by);
  takeCaptive(play, person, captor.scene, captor);
  learnOf(play, person, [by]);
  return { sort: "captive", text: play.get("people", person).name };
}

function labour(play: Play, { by, days }: Errand, kind: "agenda" | "grimoire"): Finding {
  const old = play.game.labours[by] ?? { id: by, agenda: 0, grimoire: 0 };
  const { grimoires, reading } = play.get("sheets", by);
  const left = play.game.ruleset.the.law[`${kind}Days`] - old[kind] - days;
  const isHeldUp = kind === "grimoire" && (reading !== null || grimoires.length >= MAX_GRIMOIRES);
  play.put("labours", { ...old, [kind]: left > 0 || isHeldUp ? old[kind] + days : 0 });
  if (left > 0 || isHeldUp) return { sort: "progress", left: Math.max(1, left) };
  const unread = GRIMOIRES.filter((it) => !grimoires.some((read) => isSameTitle(read, it)));
  const title = chanceOf(play).pick(unread) ?? `A Nameless Book, part ${grimoires.length + 1}`;
  if (kind === "grimoire") play.patch("sheets", by, { reading: title });
  grant(play, by, kind);
  return kind === "agenda" ? { sort: "achieved" } : { sort: "title", text: title };
}

/** A framing comes out first, and then evidence that the member has kept quiet, and then their Agenda or Rival. */
function spyOn(play: Play, by: CreatureId, target: CreatureId): Finding {
  const { game } = play;
  const nameOf = (id: CreatureId | null): string =>
    (id && !game.creatures[id]?.hidden && game.profiles[id]?.name) || "";
  const news = countedIn(game).filter(
    (it) => isKnownTo(it, target) && (!isKnownTo(it, by) || pointsFor(it, by) !== it.points),
  );
  const secret =
    news.find(({ framedBy }) => framedBy === target) ?? news.find((it) => it.points === target && !it.framedBy);
  if (secret) {
    confide(play, secret.id, by);
    return { sort: secret.framedBy ? "framing" : "evidence", text: nameOf(secret.points), trace: traceOf(secret) };
  }
  const { agenda, rival } = play.get("sheets", target);
  const known: Finding[] = [
    { sort: "agenda", text: agenda },
    { sort: "rival", text: nameOf(rival) },
  ];
  return chanceOf(play).pick(known.filter(({ text }) => text)) ?? { sort: "nothing" };
}

export function succeed(play: Play, errand: Errand): void {
  const { kind, way, by, target } = errand;
  const evidence = play.game.evidence[errand.evidence ?? ""];
  let found: Finding | undefined;
  if (kind === "hunt") found = capture(play, by);
  if (kind === "agenda" || kind === "grimoire") found = labour(play, errand, kind);
  if (kind === "spy" && target) found = spyOn(play, by, target);
  conclude(play, errand, "done", found);
  if (evidence && way === "destroy") destroyEvidence(play, evidence);
  if (evidence && way === "buy") hushEvidence(play, evidence);
  if (evidence && target) turnEvidence(play, evidence, by, target);
}

/** Whoever it was aimed at notices, and on a Disaster sees who it was. A Disaster at a cover-up is a crime itself. */
export function fail(play: Play, errand: Errand, isDisaster: boolean): void {
  const { kind, by, target, about } = errand;
  const { name } = play.get("profiles", by);
  conclude(play, errand, "failed");
  if (target) {
    const told = { name: about, by: isDisaster ? name : "", plot: kind === "spy" ? "spy" : "frame" } as const;
    play.tell({ kind: "plotNoticed", ...told }, confidantsOf(play.game, target));
  }
  if (kind === "cover" && isDisaster)
    fileCrime(play, { sort: "meddling", names: [name] }, by, { concealed: true, party: [by], place: "" });
}
