import type { View } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import type { Creature } from "../creatures/records.ts";
import { isUnheardOf } from "../creatures/secrecy.ts";
import { asCount } from "./limits.ts";
import { ENDINGS } from "./records.ts";
import type { Deed, DeedKind } from "./traces.ts";

/** Of one Necromancer, one kind and one secrecy. Any more are only counted. */
const MAX_NAMED = 4;

export const deedsOf = (view: View, id: CreatureId): Deed[] =>
  Object.values(view.deeds)
    .filter(({ by }) => by === id)
    .sort((a, b) => a.whom.localeCompare(b.whom, "en"));

interface Done {
  readonly by: CreatureId;
  readonly kind: DeedKind;
  /** A creature as it was, or the name of someone who has no token. */
  readonly whom: Creature | string;
  /** The table did not see it done. */
  readonly secret?: boolean;
}

/** Remembers a deed for the epilogue. It does nothing unless `by` is a Necromancer. */
export function recordDeed(play: Play, { by, kind, whom: given, secret = false }: Done): void {
  const { game } = play;
  if (!game.profiles[by]) return;
  const isNamed = typeof given === "string";
  if (!isNamed && isUnheardOf(game, given)) return;
  const alike = deedsOf(game, by).filter((it) => it.kind === kind && it.secret === secret);
  const named = {
    whom: isNamed ? given : given.name,
    other: !isNamed && game.profiles[given.id] ? given.id : null,
  };
  const find = (one: typeof named) => alike.find(({ whom, other }) => whom === one.whom && other === one.other);
  const fields = find(named) || alike.length < MAX_NAMED ? named : { whom: "", other: null };
  const same = find(fields);
  if (same) play.patch("deeds", same.id, { times: asCount(same.times + 1) });
  else play.put("deeds", { id: play.newId("deed"), by, kind, ...fields, times: 1, secret });
}

export function revealDeeds(play: Play, { by, kind, other }: Pick<Deed, "by" | "kind" | "other">): void {
  const known = deedsOf(play.game, by).filter((it) => it.kind === kind && it.other === other);
  play.patchEach("deeds", known, () => ({ secret: false }));
}

/** Play can go on after an epilogue, so it tells a secret only of one who is gone for good, and when nobody lives. */
export function isTold(view: View, { by, secret }: Deed): boolean {
  if (view.veil.the.phase !== "epilogue" || !view.fates[by]) return false;
  const isOver = ENDINGS.some((it) => it === view.fates[by]?.fate);
  return !secret || (isOver && Object.values(view.fates).every(({ fate }) => fate !== "living"));
}

export function heedDeeds(play: Play, event: GameEvent): void {
  if (event.type === "sacrificed") {
    const { by, victim: whom, bereaved, concealed: secret } = event;
    recordDeed(play, { by, kind: bereaved === by ? "forsook" : bereaved ? "bereaved" : "sacrificed", whom, secret });
  } else if (event.type === "stabilised") {
    recordDeed(play, { by: event.by, kind: "saved", whom: play.get("creatures", event.creature) });
  } else if (event.type === "resurrected") {
    recordDeed(play, { by: event.caster, kind: "raised", whom: play.get("creatures", event.creature) });
  }
}
