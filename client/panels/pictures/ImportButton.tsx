import type { VNode } from "preact";
import { MAX_FILE_BYTES, MEGABYTE } from "../../../shared/map/uvtt/limits.ts";
import { Icon } from "../kit/Icon.tsx";
import { chooseMap } from "./uploads.ts";
export const ImportButton = (): VNode => (
  <button type="button" class="scenes-add scenes-import" onClick={() => chooseMap()}>
    <Icon name="gi:treasure-map" />
    <span>
      Import a map <small class="muted">Universal VTT or a picture, up to {MAX_FILE_BYTES / MEGABYTE} MB</small>
    </span>
  </button>
);
