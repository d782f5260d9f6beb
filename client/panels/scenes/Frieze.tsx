import type { VNode } from "preact";
import type { Icon as IconName } from "../../../shared/engine/values.ts";
import type { Backdrop } from "../../../shared/rules/scenes/records.ts";
import { Icon } from "../kit/Icon.tsx";
import { backdropUrl } from "./backdrops/index.ts";
/** A strip of scenery behind the title of a dialog. */
export const Frieze = ({ backdrop, icon }: { backdrop: Backdrop; icon: IconName }): VNode => (
  <div class="scenes-frieze">
    <img src={backdropUrl(backdrop)} alt="" decoding="async" />
    <Icon name={icon} />
  </div>
);
