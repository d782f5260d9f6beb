import type { VNode } from "preact";
import type { SceneId } from "../../../shared/engine/values.ts";
import type { Hunt } from "../../../shared/rules/hunts/records.ts";
import { lookingAt, scene as shownScene, view } from "../../net/state.ts";
import { OUTCOME_WORDS } from "../../words/hunts.ts";
import { inSentence } from "../../words/line.ts";
import { Act } from "../kit/Act.tsx";
import { PersonFace } from "./Person.tsx";

function followParty(): void {
  lookingAt.value = null;
}

function HuntCard({ hunt, scene }: { hunt: Hunt; scene: SceneId }): VNode | null {
  const { people, scenes, turns, leads } = view.value;
  const quarry = people[hunt.quarry];
  if (!quarry || turns[scene]) return null;
  const home = hunt.home && scenes[hunt.home];
  const hasBegun = hunt.hunters.length > 0;
  const state = hasBegun ? "Start a fight when someone is alarmed." : "Everyone is in place.";
  const risk = Object.values(leads).find(({ person }) => person === quarry.id)?.risk;
  return (
    <section
      class="panel row wrap people-hunt"
      aria-label={`The hunt for ${quarry.name}`}
      data-urgency={scene !== shownScene.value ? "later" : hasBegun ? "soon" : "now"}
    >
      <PersonFace of={quarry} size={40} />
      <p class="grow people-name">
        <b>{hunt.outcome ? `${quarry.name} ${OUTCOME_WORDS[hunt.outcome]}` : `The hunt for ${quarry.name}`}</b>
        {!hunt.outcome && <span class="people-standing">{state}</span>}
        {!hunt.outcome && risk && (
          <span class="people-risk">
            <b>Risk</b> {risk}
          </span>
        )}
      </p>
      {!hasBegun && (
        <Act class="primary" intent={{ type: "sendToScene", scene, cut: true }} onDone={followParty}>
          Send the party
        </Act>
      )}
      <Act class={hunt.outcome ? "primary" : "quiet"} intent={{ type: "endHunt", hunt: hunt.id }} onDone={followParty}>
        {!hasBegun ? "Call it off" : home ? `Back to ${inSentence(home.name)}` : "End the hunt"}
      </Act>
    </section>
  );
}

/** For the GM, a card for each hunt that has a scene and no fight. */
export const Hunts = (): VNode => (
  <>{Object.values(view.value.hunts).map((it) => it.scene && <HuntCard key={it.id} hunt={it} scene={it.scene} />)}</>
);
