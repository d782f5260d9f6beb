import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { isGm, isSeated, me, notify, scene, view } from "../../net/state.ts";
import { Icon } from "../kit/Icon.tsx";
import { asking, importMap, isPictureFile, uploadLoop, uploadPicture } from "../pictures/uploads.ts";

function take(files: readonly File[], onto: CreatureId | undefined): void {
  const picture = files.find(isPictureFile);
  const creature = onto ?? (isGm.value || !me.value.seat ? undefined : view.value.seats[me.value.seat]?.owns[0]);
  if (picture && creature) void uploadPicture(picture, { use: "portrait", creature });
  else if (!isGm.value) notify(picture ? "Take a character first." : "A portrait must be a picture.");
  else {
    if (picture) asking.value = { file: picture, about: "use" };
    for (const file of files) {
      if (file.type.startsWith("audio/") && scene.value) void uploadLoop(file, scene.value);
      else if (!isPictureFile(file)) importMap(file);
    }
  }
}

/** Takes files that are dropped or pasted anywhere on the page. */
export function Drop(): VNode | null {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const wants = (event: Event, data: DataTransfer | null): data is DataTransfer =>
      isSeated.value && !event.defaultPrevented && data?.types.includes("Files") === true;
    const over = (event: DragEvent): void => {
      if (!wants(event, event.dataTransfer)) return;
      event.preventDefault();
      setOver(true);
    };
    const drop = (event: DragEvent): void => {
      setOver(false);
      if (!wants(event, event.dataTransfer)) return;
      event.preventDefault();
      const figure = (event.target as HTMLElement).closest<HTMLElement>(".stage-figure");
      take([...event.dataTransfer.files], figure?.dataset.creature as CreatureId | undefined);
    };
    const paste = (event: ClipboardEvent): void => {
      // A screenshot that is pasted into the chat must not become a player's portrait for all to see.
      const isTyping = (event.target as HTMLElement).closest("input, textarea") !== null;
      if (
        !wants(event, event.clipboardData) ||
        (isTyping && (!isGm.value || event.clipboardData.types.includes("text/plain")))
      )
        return;
      take([...event.clipboardData.files], undefined);
    };
    addEventListener("dragover", over, { signal });
    addEventListener("dragleave", (event) => event.relatedTarget ?? setOver(false), { signal });
    addEventListener("drop", drop, { signal });
    addEventListener("paste", paste, { signal });
    return () => listening.abort();
  }, []);
  if (!isOver) return null;
  return (
    <div class="scenes-drop">
      <p>
        <Icon name="gi:wood-frame" />
        {isGm.value
          ? "Drop a map, a backdrop, a portrait, a handout or a sound loop"
          : "Drop a picture to make it your portrait"}
      </p>
    </div>
  );
}
