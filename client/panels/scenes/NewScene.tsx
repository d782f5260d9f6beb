import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SceneId } from "../../../shared/engine/values.ts";
import { MAX_FILE_BYTES, MEGABYTE } from "../../../shared/map/uvtt/limits.ts";
import { lookingAt, send, view } from "../../net/state.ts";
import { Dialog } from "../kit/Dialog.tsx";
import { Field } from "../kit/fields.tsx";
import { chooseFile } from "../kit/files.ts";
import { Icon } from "../kit/Icon.tsx";
import { BlankLair } from "../lair/LairDrawer.tsx";
import { MapPicker } from "../lair/MapPicker.tsx";
import { BackdropPicker } from "./BackdropPicker.tsx";
import { importMap, PICTURE_TYPES } from "./uploads.ts";

const KINDS = [
  ["A stage", "gi:theater-curtains"],
  ["A ready or generated map", "gi:dungeon-gate"],
  ["A blank map", "gi:pencil-ruler"],
  ["A map from a file", "gi:treasure-map"],
] as const;

export function NewScene({ onClose }: { onClose(): void }): VNode {
  const [kind, setKind] = useState<(typeof KINDS)[number][0]>("A stage");
  const [name, setName] = useState("");
  const [known] = useState(view.value.scenes);
  const made = Object.keys(view.value.scenes).find((id) => !(id in known)) as SceneId | undefined;
  useEffect(() => {
    if (!made) return;
    lookingAt.value = made;
    onClose();
  }, [made]);
  const choose = async (): Promise<void> => {
    const file = await chooseFile(`.dd2vtt,.uvtt,.df2vtt,${PICTURE_TYPES}`);
    if (!file) return;
    onClose();
    importMap(file, name);
  };
  return (
    <Dialog title="A new scene" width={820} onClose={onClose}>
      <Field label="Name" hint="Nobody else sees a scene until you cut to it or send them there.">
        <input
          value={name}
          maxLength={60}
          placeholder="Named for you, if left empty"
          autofocus
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </Field>
      <fieldset class="scenes-kinds scenes-new" aria-label="Kind of scene">
        {KINDS.map(([option, icon]) => (
          <button key={option} type="button" aria-pressed={option === kind} onClick={() => setKind(option)}>
            <Icon name={icon} /> {option}
          </button>
        ))}
      </fieldset>
      {kind === "A stage" && (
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
      {kind === "A ready or generated map" && <MapPicker name={name} />}
      {kind === "A blank map" && <BlankLair name={name} />}
      {kind === "A map from a file" && (
        <>
          <p class="muted">
            Universal VTT (.dd2vtt, .uvtt, .df2vtt) comes with its walls, doors, windows and lights. For a PNG, JPEG or
            WebP you line up the grid. Up to {MAX_FILE_BYTES / MEGABYTE} MB. You can also drop a file anywhere on the
            table.
          </p>
          <button type="button" class="primary" onClick={choose}>
            Choose a file
          </button>
        </>
      )}
    </Dialog>
  );
}
