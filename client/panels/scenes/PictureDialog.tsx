import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { attempt } from "../../../shared/engine/refusal.ts";
import { nameFromFile } from "../../../shared/map/uvtt/bare.ts";
import type { Grid } from "../../../shared/map/uvtt/grid.ts";
import { checkBytes, checkPixels } from "../../../shared/map/uvtt/limits.ts";
import type { PictureUse } from "../../../shared/rules/scenes/pictures.ts";
import type { Holders } from "../../../shared/rules/scenes/records.ts";
import { scene, view } from "../../net/state.ts";
import { LiveText } from "../forms/inputs.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Icon, Portrait } from "../kit/Icon.tsx";
import { asking, uploadMap, uploadPicture } from "../pictures/uploads.ts";
import { castOf } from "./cast.ts";
import { HolderPicker } from "./Handouts.tsx";
import { LineUp } from "./LineUp.tsx";

const TITLES = { use: "What is this picture?", grid: "Line up the grid", holders: "A handout" } as const;

function close(): void {
  asking.value = null;
}

function put(file: File, what: PictureUse): void {
  close();
  void uploadPicture(file, what);
}

/** The picture once its size is known, or why it will not do. Its pixels are not decoded until it is drawn. */
function usePicture(file: File): HTMLImageElement | string | null {
  const [result, setResult] = useState<HTMLImageElement | string | null>(null);
  const url = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => {
    const image = new Image();
    image.onload = () => {
      const allowed = attempt(() => [checkBytes(file.size), checkPixels(image.naturalWidth, image.naturalHeight)]);
      setResult(allowed.ok ? image : allowed.reason);
    };
    image.onerror = () => setResult("The picture is damaged, or is not a PNG, JPEG, WebP, AVIF, GIF or TIFF.");
    image.src = url;
    return () => URL.revokeObjectURL(url);
  }, [url]);
  return result;
}

function Uses({ file }: { file: File }): VNode {
  const here = scene.value;
  const cast = castOf(view.value, here);
  const ask = (about: "grid" | "holders"): void => {
    asking.value = { file, about };
  };
  return (
    <>
      <div class="scenes-kinds">
        <button type="button" onClick={() => ask("grid")}>
          <Icon name="gi:treasure-map" /> A map
        </button>
        {here && !view.value.maps[here] && (
          <button type="button" onClick={() => put(file, { use: "backdrop", scene: here })}>
            <Icon name="gi:theater-curtains" /> This scene's backdrop
          </button>
        )}
        <button type="button" onClick={() => ask("holders")}>
          <Icon name="gi:wax-seal" /> A handout
        </button>
      </div>
      {cast.length > 0 && <h3>Or a portrait of</h3>}
      <div class="row wrap">
        {cast.map((creature) => (
          <button key={creature.id} type="button" onClick={() => put(file, { use: "portrait", creature: creature.id })}>
            <Portrait of={creature} size={26} /> {creature.name}
          </button>
        ))}
      </div>
    </>
  );
}

function NewHandout({ file }: { file: File }): VNode {
  const [title, setTitle] = useState(nameFromFile(file.name));
  const [holders, setHolders] = useState<Holders>({ seats: [], open: false });
  const give = (event: Event): void => {
    event.preventDefault();
    put(file, { use: "handout", title, ...holders });
  };
  return (
    <form class="stack" onSubmit={give}>
      <LiveText label="Title" required max={60} value={title} onInput={setTitle} />
      <HolderPicker value={holders} onChange={setHolders} />
      <button type="submit" class="primary">
        {holders.open || holders.seats.length > 0 ? "Hand it over" : "Keep it for later"}
      </button>
    </form>
  );
}

function Question({ file, about, name = "" }: NonNullable<typeof asking.value>): VNode {
  const picture = usePicture(file);
  const isGrid = about === "grid";
  // The server reads a TIFF, which most browsers cannot show.
  const isUnseen = typeof picture === "string" && file.type === "image/tiff";
  const importWith = (grid?: Grid): void => {
    close();
    void uploadMap(file, name, grid);
  };
  return (
    <Dialog title={TITLES[about]} width={isGrid ? 900 : 560} onClose={close}>
      {typeof picture === "string" && !isUnseen && (
        <p class="error" role="alert">
          {picture}
        </p>
      )}
      {picture instanceof Image && !isGrid && <img class="scenes-preview" src={picture.src} alt={file.name} />}
      {picture instanceof Image && isGrid && <LineUp picture={picture} file={file.name} onDone={importWith} />}
      {isUnseen && isGrid && (
        <>
          <p class="muted">
            This browser cannot show a TIFF. Its grid comes from a size in its name, such as 30x20, or else is guessed.
          </p>
          <button type="button" class="primary" onClick={() => importWith()}>
            Import the map
          </button>
        </>
      )}
      {(picture instanceof Image || isUnseen) && about === "use" && <Uses file={file} />}
      {(picture instanceof Image || isUnseen) && about === "holders" && <NewHandout file={file} />}
    </Dialog>
  );
}

export const PictureDialog = (): VNode | null => asking.value && <Question key={asking.value.file} {...asking.value} />;
