import type { Game } from "../../shared/engine/game.ts";
import { memo } from "../../shared/engine/memo.ts";
import type { CreatureId } from "../../shared/engine/values.ts";
import { controls } from "../../shared/rules/table/control.ts";
import type { ViewContext } from "./policy.ts";

/** It names nothing, like the id of any creature that is out of view. Null would say that there is nobody. */
const UNSEEN = "c_unseen";

const versionsOf = memo((_: object) => new Map<string, object>());

/** A record that points at the given creatures, with the id of each that is hidden from this viewer replaced. */
export function masked<T extends object>(
  record: T,
  named: readonly (CreatureId | null)[],
  context: ViewContext,
  game: Game,
): T {
  let secret: unknown[] | undefined;
  for (const id of named) {
    if (id !== null && (game.creatures[id]?.hidden ?? true) && !controls(game, context, id))
      secret = [...(secret ?? []), id];
  }
  if (!secret) return record;
  const versions = versionsOf(record);
  const key = secret.join();
  if (!versions.has(key)) {
    versions.set(key, JSON.parse(JSON.stringify(record, (_, value) => (secret.includes(value) ? UNSEEN : value))));
  }
  return versions.get(key) as T;
}
