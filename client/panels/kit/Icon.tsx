import type { VNode } from "preact";
import type { Icon as IconName } from "../../../shared/engine/values.ts";
import { iconUrl } from "../../art/icons.ts";

/** Takes the colour and size of the text around it. It is decoration: name the control that holds it. */
export function Icon({ name }: { name: IconName }): VNode {
  return <span class="icon" aria-hidden="true" style={{ "--icon": `url(${iconUrl(name)})` }} />;
}

export interface Likeness {
  readonly icon: IconName;
  readonly side: string;
  readonly portrait?: string | null;
}

/** A creature, or an entry's `Who`, in a ring of its side's colour. */
export function Portrait({ of, size }: { of: Likeness; size?: number }): VNode {
  return (
    <span class="portrait" data-side={of.side} style={size ? { "--size": `${size}px` } : undefined}>
      {of.portrait ? <img src={of.portrait} alt="" /> : <Icon name={of.icon} />}
    </span>
  );
}
