import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Heading } from "../kit/Dialog.tsx";
import { useAttention } from "../kit/focus.ts";
import { Icon } from "../kit/Icon.tsx";
import { openDrawer, type Section, Slot, sectionsOf, shutDrawer } from "../kit/slots.tsx";

/** The drawers' buttons. On a phone they are folded behind one. */
export function Rail(): VNode {
  const [isUnfolded, setUnfolded] = useState(false);
  const drawers = sectionsOf("drawers");
  const toggle = (id: string): void => {
    openDrawer.value = openDrawer.value === id ? null : id;
    setUnfolded(false);
  };
  return (
    <nav class="rail" aria-label="Tools">
      <button
        type="button"
        class="rail-fold"
        aria-expanded={isUnfolded}
        data-calls={drawers.some(({ calls }) => calls?.()) || undefined}
        onClick={() => setUnfolded(!isUnfolded)}
      >
        <Icon name="gi:swap-bag" />
        Tools
      </button>
      <div class="rail-drawers">
        {drawers.map(({ id, label, icon, calls }) => (
          <button
            key={id}
            type="button"
            aria-pressed={openDrawer.value === id}
            data-drawer={id}
            data-calls={calls?.() || undefined}
            onClick={() => toggle(id)}
          >
            <Icon name={icon} />
            {label}
          </button>
        ))}
      </div>
      <Slot name="rail" />
    </nav>
  );
}

function OpenDrawer({ drawer }: { drawer: Section }): VNode {
  return (
    <section ref={useAttention()} class="drawer panel stack" aria-label={drawer.label} tabIndex={-1}>
      <Heading title={drawer.label} onClose={shutDrawer} />
      <drawer.Content />
    </section>
  );
}

export function Drawer(): VNode | null {
  const drawer = sectionsOf("drawers").find(({ id }) => id === openDrawer.value);
  return drawer ? <OpenDrawer key={drawer.id} drawer={drawer} /> : null;
}
