import type { VNode } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { controls } from "../../../shared/rules/table/control.ts";
import { me, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";
import { choosePicture } from "./uploads.ts";

export function PortraitButtons({ creature }: { creature: CreatureId }): VNode | null {
  if (!controls(view.value, me.value, creature)) return null;
  return (
    <div class="row wrap ">
      <button type="button" class="small" onClick={() => choosePicture({ use: "portrait", creature })}>
        <Icon name="gi:wood-frame" /> Upload a portrait
      </button>
      {view.value.creatures[creature]?.portrait && (
        <Act class="small quiet" intent={{ type: "clearPortrait", creature }}>
          Remove the portrait
        </Act>
      )}
    </div>
  );
}
