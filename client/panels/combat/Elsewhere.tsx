import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { SceneId } from "../../../shared/engine/values.ts";
import { byName, creaturesIn, isInPlay } from "../../../shared/rules/creatures/condition.ts";
import { endingOffered } from "../../../shared/rules/objectives/ending.ts";
import { isGm, lookingAt, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { announce } from "../kit/announce.ts";
import { awaitedIn, fallsToMe, otherScenes } from "../play/awaited.ts";

function Call({ there }: { there: SceneId }): VNode | null {
  const now = view.value;
  const awaited = awaitedIn(there);
  const [own] = creaturesIn(now, there)
    .filter((it) => isInPlay(it) && fallsToMe(it.id))
    .sort(byName);
  const creature = awaited?.creature ?? own;
  const place = now.scenes[there]?.name ?? "another scene";
  const call = endingOffered(now, there)
    ? `The fight in ${place} is decided`
    : awaited && `${awaited.creature.name}'s ${awaited.want} in ${place}`;
  useEffect(() => void (call && announce(`${call}.`)), [call]);
  if (isGm.value ? !call : !creature) return null;
  const look = (): void => {
    lookingAt.value = there === now.spotlight.the.scene ? null : there;
  };
  return (
    <p class="row combat-elsewhere" data-yours={call ? true : undefined}>
      <span>{call ?? `${creature?.name} is in ${place}`}</span>
      {isGm.value || !creature ? (
        <button type="button" class="small" aria-label={`Go to ${place}`} onClick={look}>
          Go there
        </button>
      ) : (
        <Act class="small" label={`Go to ${creature.name}`} intent={{ type: "followCreature", creature: creature.id }}>
          Go there
        </Act>
      )}
    </p>
  );
}

/** With the party split: who waits for this viewer in another scene, and the way there. */
export const Elsewhere = (): VNode => (
  <>
    {otherScenes.value.map((there) => (
      <Call key={there} there={there} />
    ))}
  </>
);
