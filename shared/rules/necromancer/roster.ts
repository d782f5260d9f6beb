import type { Face } from "../../engine/face.ts";
import type { Game, View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import type { Play } from "../../engine/play.ts";
import { choicesOf, withTraits } from "../../faces/face.ts";
import type { Creature } from "../creatures/records.ts";
import type { Profile } from "./records.ts";

const sortedByName = memo((profiles: View["profiles"]): Profile[] =>
  Object.values(profiles).sort((a, b) => a.name.localeCompare(b.name, "en") || a.id.localeCompare(b.id, "en")),
);

/** Every Necromancer that the viewer knows of, in whatever scene or state, by name. */
export const roster = (view: View): Profile[] => sortedByName(view.profiles);

export const livingMembers = (view: View): Profile[] => roster(view).filter(({ standing }) => standing === "living");

function standingOf({ nature, state }: Creature): Profile["standing"] {
  if (state === "gone" || nature === "ghoul") return "gone";
  if (state === "dead") return "dead";
  return nature === "spirit" ? "spirit" : "living";
}

/** Those who have neither won nor lost. The dead are among them, since they may return (N6). */
export const necromancersInPlay = (view: View): Creature[] =>
  roster(view)
    .map(({ id }) => view.creatures[id])
    .filter((it): it is Creature => !!it && standingOf(it) !== "gone");

export const livingNecromancers = (view: View): Creature[] =>
  necromancersInPlay(view).filter((it) => standingOf(it) === "living");

/** N4. A face shows a mark once all know of it, and is no longer human only after an ending, whatever was chosen. */
function trueFace({ face, state }: Creature, { marks }: Profile): Face {
  const mark = marks.length > 0 ? "marked" : undefined;
  const { form, mark: shown } = choicesOf(face);
  const kept = state === "gone" ? form : undefined;
  return mark === shown && kept === form ? face : withTraits(face, { mark, form: kept });
}

/** Keeps each profile in step with its creature, and drops the papers of one that the GM has removed. */
export function followCreatures(play: Play, before: Game): void {
  if (play.game.creatures === before.creatures && play.game.profiles === before.profiles) return;
  for (const profile of roster(play.game)) {
    const { id, standing } = profile;
    const creature = play.game.creatures[id];
    if (!creature) {
      play.remove("profiles", id);
      play.remove("sheets", id);
    } else if (
      creature !== before.creatures[id] ||
      profile !== before.profiles[id] ||
      standing !== standingOf(creature)
    ) {
      const { name, icon, face, portrait } = play.patch("creatures", id, { face: trueFace(creature, profile) });
      play.patch("profiles", id, { name, icon, face, portrait, standing: standingOf(creature) });
    }
  }
}
