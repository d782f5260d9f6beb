import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { isByTheBook } from "../effects/house.ts";
import { filedIn, isKnownTo, pointsFor, traceOf } from "../law/evidence.ts";
import type { Evidence } from "../law/records.ts";
import type { Profile } from "../necromancer/records.ts";
import { livingMembers } from "../necromancer/roster.ts";
import { today } from "../time/calendar.ts";
import type { Pursuit } from "../time/pursuit.ts";
import { ERRAND_KINDS, type Errand, MAX_ERRANDS, WAYS } from "./records.ts";

function rivalOf(view: View, id: CreatureId): Profile | undefined {
  const rival = view.ruleset.the.rolls.rivalsAndAllies ? view.sheets[id]?.rival : null;
  return livingMembers(view).find((it) => it.id === rival);
}

/** Nobody else could be blamed for these. */
const OWN_DOING: readonly Evidence["sort"][] = ["slip", "meddling"];

const UNDOINGS: Partial<Record<Evidence["sort"], string>> = {
  witnesses: "Discredit them",
  bodies: "Make it an accident",
  find: "Steal it back",
};

const isOthers = (evidence: Evidence, id: CreatureId): boolean => (pointsFor(evidence, id) ?? id) !== id;

function coverUp(view: View, id: CreatureId, evidence: Evidence, unlikely: boolean): Pursuit {
  const [rival, points] = [rivalOf(view, id), pointsFor(evidence, id)];
  const variants = [
    { key: "destroy", name: UNDOINGS[evidence.sort] ?? "Explain it away" },
    { key: "buy", name: `Buy it off: +${view.ruleset.the.law.bribe} to the roll, but a search finds it` },
    ...(rival && rival.id !== points && !OWN_DOING.includes(evidence.sort)
      ? [{ key: "frame", name: `Turn it on ${rival.name}` }]
      : []),
  ];
  return {
    ...{ key: `cover:${evidence.id}`, name: "Cover up", icon: "gi:broom", effect: "", fillsDay: true },
    ...{ about: evidence.id, variants, unlikely },
  };
}

/** H4. It needs only what the Necromancer's own player knows. */
export function errandsOpenTo(view: View, id: CreatureId): Pursuit[] {
  const { agendaDays, grimoireDays } = view.ruleset.the.law;
  const { agenda = 0, grimoire = 0 } = view.labours[id] ?? {};
  const sheet = view.sheets[id];
  const others = livingMembers(view).filter((it) => it.id !== id);
  const known = isByTheBook(view) ? [] : filedIn(view).filter((it) => isKnownTo(it, id));
  const hasOwn = known.some((it) => !isOthers(it, id));
  const long: (Omit<Pursuit, "fillsDay"> | false)[] = [
    { key: "hunt", name: "Hunt", icon: "gi:boot-prints", effect: "For a captive" },
    ...known.map((it) => coverUp(view, id, it, hasOwn && isOthers(it, id))),
    !!sheet?.agenda &&
      sheet.agendaState === "open" && {
        ...{ key: "agenda", name: "Pursue my Agenda", icon: "gi:crossroad" },
        effect: `${agenda} of ${agendaDays} days well spent`,
      },
    {
      ...{ key: "grimoire", name: "Seek a Grimoire", icon: "gi:spell-book" },
      effect: `${grimoire} of ${grimoireDays} days well spent`,
    },
    others.length > 0 && {
      ...{ key: "spy", name: "Spy on a member", icon: "gi:spy", effect: "For one of their secrets" },
      variants: others.map(({ id: key, name }) => ({ key, name })),
    },
    { key: "own", name: "Something else", icon: "gi:quill", effect: "In your own words", written: true },
  ];
  return long.flatMap((it) => (it ? { ...it, fillsDay: true } : []));
}

export const isUnsettled = ({ state }: Errand): boolean => state === "waiting" || state === "rolling";

export const errandsIn = (view: View): Errand[] =>
  Object.values(view.errands).sort((a, b) => a.day - b.day || (a.id < b.id ? -1 : 1));

/** Days that go to the same plan make one line, until it is settled. */
export function beginErrand(play: Play, by: CreatureId, key: string): void {
  const { game } = play;
  const [first, second = "", third] = key.split(":");
  const kind = ERRAND_KINDS.find((it) => it === first);
  if (!kind) return;
  const own = errandsIn(game).filter((it) => it.by === by);
  const same = own.find((it) => it.key === key && it.state === "waiting");
  if (same) return void play.patch("errands", same.id, { days: Math.min(999, same.days + 1) });
  const way = (kind === "cover" && WAYS.find((it) => it === third)) || null;
  const evidence = kind === "cover" ? game.evidence[second] : undefined;
  const target = way === "frame" ? rivalOf(game, by) : kind === "spy" ? game.profiles[second as CreatureId] : undefined;
  if (kind === "cover" && !(evidence && isKnownTo(evidence, by))) return;
  if ((way === "frame" || kind === "spy") && !target) return;
  play.remove("errands", ...own.slice(0, 1 - MAX_ERRANDS).map(({ id }) => id));
  play.put("errands", {
    ...{ id: play.newId("errand"), by, key, kind, way, day: today(game), days: 1, state: "waiting", found: null },
    ...{ evidence: evidence?.id ?? null, trace: evidence ? traceOf(evidence) : null, target: target?.id ?? null },
    queued: false,
    about: kind === "own" ? key.slice(kind.length + 1) : (target?.name ?? ""),
  });
}
