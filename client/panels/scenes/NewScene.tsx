import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { SceneId } from "../../../shared/engine/values.ts";
import { lookingAt, send, view } from "../../net/state.ts";
import { LiveText } from "../forms/inputs.tsx";
import { Act } from "../kit/Act.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Icon } from "../kit/Icon.tsx";
import { MapPicker } from "../lair/MapPicker.tsx";
import { startDigging } from "../lair/toolbox.ts";
import { chooseMap } from "../pictures/uploads.ts";
import { BackdropPicker } from "./BackdropPicker.tsx";
import { isAddingScene } from "./state.ts";

function close(): void {
  isAddingScene.value = false;
}

function Form(): VNode {
  const [isMap, setIsMap] = useState(false);
  const [name, setName] = useState("");
  const [known] = useState(view.value.scenes);
  const made = Object.keys(view.value.scenes).find((id) => !(id in known)) as SceneId | undefined;
  useLayoutEffect(() => {
    if (!made) return;
    lookingAt.value = made;
    close();
  }, [made]);

  return (
    <Dialog title="A new scene" width={820} onClose={close}>
      <LiveText label="Name" max={60} placeholder="Named for you, if left empty" value={name} onInput={setName} />
      <fieldset class="scenes-kinds scenes-new" aria-label="Kind of scene">
        <button type="button" aria-pressed={!isMap} onClick={() => setIsMap(false)}>
          <Icon name="gi:theater-curtains" />A stage
        </button>
        <button type="button" aria-pressed={isMap} onClick={() => setIsMap(true)}>
          <Icon name="gi:dungeon-gate" />A ready or generated map
        </button>
        <Act intent={{ type: "blankMap", name }} onDone={startDigging}>
          <Icon name="gi:pencil-ruler" />A blank map
        </Act>
        <button type="button" onClick={async () => (await chooseMap(name)) && close()}>
          <Icon name="gi:treasure-map" />A map from a file
        </button>
      </fieldset>
      {isMap ? (
        <MapPicker name={name} />
      ) : (
        <BackdropPicker
          onPick={(backdrop) =>
            send({
              type: "createScene",
              name: name.trim() || `The ${backdrop === "astral" ? "Astral Realm" : backdrop}`,
              backdrop,
            })
          }
        />
      )}
      <p class="muted">Only you see a new scene, until you send someone there.</p>
    </Dialog>
  );
}

export const NewScene = (): VNode | null => (isAddingScene.value ? <Form /> : null);
