import type { VNode } from "preact";
import type { SceneId } from "../../../shared/engine/values.ts";
import { huntIn } from "../../../shared/rules/hunts/hunt.ts";
import { partyOf } from "../../../shared/rules/scenes/travel.ts";
import { isGm, lookingAt, scene, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";
import { board, heldTool } from "../kit/pointer.ts";
import { openDrawer, shutDrawer } from "../kit/slots.tsx";

export function followSpotlight(): void {
  lookingAt.value = null;
}

/** The party may arrive at the far end of a large map, or under the drawer. */
export function watchArrival(): void {
  followSpotlight();
  shutDrawer();
  board.value?.follow();
}

export const BringEveryone = ({ to }: { to: SceneId }): VNode => (
  <Act class="primary" intent={{ type: "sendToScene", scene: to, cut: true }} onDone={watchArrival}>
    Bring everyone
  </Act>
);

/** Tells the GM, under the title, that the scene on screen is not the live one. */
export function Offstage(): VNode | null {
  if (!isGm.value || scene.value === view.value.spotlight.the.scene) return null;
  const present = partyOf(view.value).filter((it) => it.scene === scene.value);
  return (
    <p class="row wrap scenes-offstage">
      <Icon name="gi:sight-disabled" />
      {present.length > 0 ? "Not live" : "Only you see this"}
      <button type="button" class="small" onClick={followSpotlight}>
        Back to live
      </button>
    </p>
  );
}

/** The next step after dropping a map on the table, with no drawer to find. */
export function Unseen(): VNode | null {
  const here = scene.value;
  if (!isGm.value || !here || here === view.value.spotlight.the.scene) return null;
  // A hunt's own card sends the party.
  if (huntIn(view.value, here)) return null;
  if (openDrawer.value || heldTool.value || partyOf(view.value).some((it) => it.scene === here)) return null;
  return (
    <section class="panel row wrap" aria-label="An unseen scene">
      <p class="grow">The players cannot see this scene yet.</p>
      <BringEveryone to={here} />
    </section>
  );
}
