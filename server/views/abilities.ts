import type { Game } from "../../shared/engine/game.ts";
import { FOG } from "../../shared/map/model.ts";
import type { Ability, collections } from "../../shared/rules/abilities/records.ts";
import { openTerms } from "../../shared/rules/abilities/sightings.ts";
import { fogAt } from "../../shared/rules/creatures/seen.ts";
import { controls } from "../../shared/rules/table/control.ts";
import { knows } from "./creatures.ts";
import { knownTo } from "./known.ts";
import { gmAnd, keepers, type Policies, type ViewContext, whole } from "./policy.ts";

/** Whoever plays a creature has to know what it can do. */
function ownAbilities(context: ViewContext, game: Game): Record<string, Ability> {
  const stored = Object.values(game.abilities);
  if (context.role !== "player" || stored.length === 0) return {};
  const played = Object.values(knownTo(game, context).creatures).filter(({ id }) => controls(game, context, id));
  const owners = new Set(played.flatMap(({ id, kind }) => [id, kind]));
  const opened = stored
    .filter(({ owner }) => owners.has(owner))
    .map((it) => ({ ...it, ...openTerms(game, it), note: "" }));
  return Object.fromEntries(opened.map((it) => [it.id, it]));
}

export const policies: Policies<keyof typeof collections> = {
  abilities: whole(ownAbilities),
  sightings: gmAnd((it, { role, seat }) =>
    role === "player" && it.readers.some((reader) => reader === "players" || reader === seat) ? it : null,
  ),
  exertions: keepers(),
  // An area is marked for all who can see it, even where they cannot see whose it is.
  windUps: gmAnd((it, context, game) => {
    if (it.scene !== context.scene || !it.creature) return null;
    const isKnown = knows(game, context, it.creature);
    const cells = it.cells.filter((cell) => fogAt(game, it.scene, cell) === FOG.inSight);
    const caught = it.caught.filter((id) => knows(game, context, id));
    if (!isKnown && (game.creatures[it.creature]?.hidden || cells.length === 0)) return null;
    const open = { ...it, cells, caught, ability: null, target: null, offset: { dx: 0, dy: 0 } };
    return isKnown ? open : { ...open, creature: null, name: "", catches: "all", side: "bystanders" };
  }),
};
