import type { VNode } from "preact";
import type { View } from "../../../shared/engine/game.ts";
import type { SceneId } from "../../../shared/engine/values.ts";
import { isFighting } from "../../../shared/rules/combat/order.ts";
import { byName, creaturesIn, isAble } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { roster } from "../../../shared/rules/necromancer/roster.ts";
import { playerOf } from "../../../shared/rules/table/control.ts";
import { chronicle, isSeated, replay, scene, view } from "../../net/state.ts";
import { counted, listed } from "../../words/line.ts";
import { progressOf, taskIn, taskText } from "../../words/objectives.ts";
import { EnduranceBar } from "../creatures/Summary.tsx";
import { Explained, Glossary } from "../kit/Explained.tsx";
import { Icon, Portrait } from "../kit/Icon.tsx";
import { momentsIn } from "./moments.ts";

const PREMISE =
  "These Necromancers feed Ghouls in return for Magick. Each hopes to cheat death before the Jailers come.";

const fightersIn = (now: View, here: SceneId | null): Creature[] =>
  creaturesIn(now, here)
    .filter((it) => isFighting(now, it.id) && isAble(it))
    .sort(byName);

function stakesOf(now: View, here: SceneId | null): string[] {
  const { pontiff, starving } = now.cult.the;
  const leader = pontiff && now.profiles[pontiff]?.name;
  const fighters = fightersIn(now, here);
  const cult = fighters.filter(({ side }) => side === "cult").length;
  const foes = fighters.filter(({ side }) => side !== "cult").map(({ name }) => name);
  const dying = Object.values(now.creatures).filter(({ state }) => state === "dying");
  // During the fight it has a line of its own over the board.
  const objective = here && !now.turns[here] && now.objectives[here];
  const progress = objective && progressOf(now, objective).text;
  return [
    objective && `Their objective: ${taskText(taskIn(now, objective))}${progress && ` (${progress})`}.`,
    starving && leader && `The Ghouls went unfed, and mean to eat the Pontiff, ${leader}.`,
    foes.length > 0 &&
      `${cult} of the cult ${cult === 1 ? "stands" : "stand"} against ${foes.length > 3 ? counted(foes.length, "foe") : listed(foes)}.`,
    ...dying.map(({ name }) => `${name} will die without help.`),
    ...Object.values(now.rolls).map(({ stakes }) => stakes && `At stake: ${stakes}`),
  ].filter((it): it is string => Boolean(it));
}

/** On a phone the story is behind a tab, so its first lines show over the board for a while. */
export function Premise(): VNode | null {
  if (isSeated.value || replay.value) return null;
  return (
    <div class="announcer premise" aria-hidden="true">
      <p>{[PREMISE, ...stakesOf(view.value, scene.value).slice(0, 1)].join(" ")}</p>
    </div>
  );
}

/** All that a newcomer needs, with no click. */
export function Story(): VNode {
  const now = view.value;
  const moments = momentsIn(chronicle.value).slice(-4);
  const foes = fightersIn(now, scene.value).filter(({ side }) => side !== "cult");
  return (
    <>
      <h2>The story so far</h2>
      <p>
        <Explained text={PREMISE} />
      </p>
      {stakesOf(now, scene.value).map((text) => (
        <p key={text} class="story-stake">
          <Explained text={text} />
        </p>
      ))}
      <ol class="story-moments muted">
        {moments.map(({ entry, icon, text }) => (
          <li key={entry.id}>
            <Icon name={icon} /> <Explained text={text} />
          </li>
        ))}
      </ol>
      <h3>The cast</h3>
      {roster(now).map((member) => {
        const creature = now.creatures[member.id];
        const player = playerOf(now, member.id)?.name;
        return (
          <div key={member.id} class="story-member row">
            <Portrait of={creature ?? { ...member, side: "cult" }} />
            <div class="grow">
              <p class="row">
                <span class="grow">
                  <b>{member.name}</b> {player && <span class="muted">played by {player}</span>}
                </span>
                {creature && (
                  <span class="muted">
                    {isAble(creature) ? `${creature.endurance}/${creature.maxEndurance}` : creature.state}
                  </span>
                )}
              </p>
              {creature && <EnduranceBar creature={creature} />}
              <p class="muted">{member.facets.present}</p>
            </div>
          </div>
        );
      })}
      {foes.length > 0 && <h3>Against them</h3>}
      <ul class="story-foes">
        {foes.map((foe) => (
          <li key={foe.id} class="row">
            <Portrait of={foe} size={32} />
            <div class="grow">
              <p class="row">
                <span class="grow">
                  <Explained text={foe.name.replace(/^The /, "")} />
                </span>
                <span class="muted">{foe.nature !== "jailer" && `${foe.endurance}/${foe.maxEndurance}`}</span>
              </p>
              <EnduranceBar creature={foe} />
            </div>
          </li>
        ))}
      </ul>
      <Glossary />
    </>
  );
}
