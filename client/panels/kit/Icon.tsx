import { computed } from "@preact/signals";
import type { VNode } from "preact";
import type { CreatureId, Icon as IconName } from "../../../shared/engine/values.ts";
import { settingOf } from "../../../shared/faces/face.ts";
import { faceFor, type Sitter } from "../../../shared/rules/creatures/face.ts";
import { faceUrl } from "../../art/faces/index.ts";
import { iconUrl } from "../../art/icons.ts";
import { view } from "../../net/state.ts";

/** Takes the colour and size of the text around it. It is decoration: name the control that holds it. */
export function Icon({ name }: { name: IconName }): VNode {
  return <span class="icon" aria-hidden="true" style={{ "--icon": `url(${iconUrl(name)})` }} />;
}

export interface Pictured extends Sitter {
  readonly portrait?: string | null;
}

export interface Likeness extends Pictured {
  readonly side: string;
}

/** How people dress at this table. */
export const setting = computed(() => settingOf(view.value));

/** An uploaded portrait, or else a face, or else an icon. It needs a frame around it. */
export function Picture({ of }: { of: Pictured }): VNode {
  const face = faceFor(of);
  // An entry's `Who` holds no portrait, so it takes that of a creature that the viewer knows.
  const portrait =
    of.portrait === undefined && of.id ? view.value.creatures[of.id as CreatureId]?.portrait : of.portrait;
  const source = portrait || (face && faceUrl(face, setting.value));
  return source ? (
    <img src={source} alt="" draggable={false} data-face={portrait ? undefined : face} />
  ) : (
    <Icon name={of.icon} />
  );
}

/** A creature, or an entry's `Who`, in a ring of its side's colour. */
export function Portrait({ of, size }: { of: Likeness; size?: number }): VNode {
  return (
    <span class="portrait" data-side={of.side} style={size ? { "--size": `${size}px` } : undefined}>
      <Picture of={of} />
    </span>
  );
}
