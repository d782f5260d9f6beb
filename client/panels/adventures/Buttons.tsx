import type { VNode } from "preact";
import type { SceneId } from "../../../shared/engine/values.ts";
import { notify } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { opening } from "./state.ts";

export const AdventureButtons = (): VNode => (
  <div class="row wrap">
    <button type="button" class="small grow" onClick={opening("import")}>
      Import an adventure
    </button>
    <button type="button" class="small grow" onClick={opening("save")}>
      Save as an adventure
    </button>
  </div>
);

export const PutBack = ({ scene }: { scene: SceneId }): VNode => (
  <div class="row wrap">
    <Act
      class="small grow"
      intent={{ type: "putSceneBack", scene }}
      onDone={() => notify("The scene is as you prepared it. Undo brings back what was played.")}
    >
      Put back as prepared
    </Act>
    <Act
      class="small quiet"
      intent={{ type: "keepScene", scene }}
      onDone={() => notify("From now on the scene is put back, and saved, as it stands.")}
    >
      Keep as it is now
    </Act>
  </div>
);
