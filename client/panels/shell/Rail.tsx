import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Heading } from "../kit/Dialog.tsx";
import { Flag } from "../kit/Flag.tsx";
import { useAttention } from "../kit/focus.ts";
import { Icon } from "../kit/Icon.tsx";
import { DRAWERS } from "../kit/places.ts";
import { openDrawer, type Section, shutDrawer } from "../kit/slots.tsx";
import { PauseButton } from "../table/Care.tsx";
import { FindButton } from "./Palette.tsx";
import { entranceOf, type FilledPlace, filled, Sections } from "./Sections.tsx";

const openIn = ({ sections }: FilledPlace): Section | undefined => sections.find(({ id }) => id === openDrawer.value);

/** The drawers' buttons. On a phone they are folded behind one. */
export function Rail(): VNode {
  const [isUnfolded, setUnfolded] = useState(false);
  const drawers = filled(DRAWERS);
  const toggle = (drawer: FilledPlace): void => {
    openDrawer.value = openIn(drawer) ? null : entranceOf(drawer).id;
    setUnfolded(false);
  };
  return (
    <nav class="rail" aria-label="Tools">
      <button
        type="button"
        class="rail-fold"
        aria-expanded={isUnfolded}
        data-calls={drawers.some(({ calls }) => calls) || undefined}
        onClick={() => setUnfolded(!isUnfolded)}
      >
        <Icon name="gi:swap-bag" />
        Tools
      </button>
      <div class="rail-drawers">
        {drawers.map((drawer) => (
          <button
            key={drawer.id}
            type="button"
            title={drawer.sections.map(({ label }) => label).join(" · ")}
            aria-pressed={openIn(drawer) !== undefined}
            data-drawer={drawer.id}
            data-calls={drawer.calls || undefined}
            onClick={() => toggle(drawer)}
          >
            <Icon name={drawer.icon} />
            {drawer.label}
          </button>
        ))}
        <FindButton onOpen={() => setUnfolded(false)} />
      </div>
      <PauseButton />
    </nav>
  );
}

function OpenDrawer({ drawer, open }: { drawer: FilledPlace; open: Section }): VNode {
  return (
    <section ref={useAttention()} class="drawer panel stack" aria-label={drawer.label} tabIndex={-1}>
      <Flag name="drawer" />
      <Heading title={drawer.label} onClose={shutDrawer} />
      <Sections place={drawer} open={open} />
    </section>
  );
}

export function Drawer(): VNode | null {
  const drawer = filled(DRAWERS).find(openIn);
  const open = drawer && openIn(drawer);
  return drawer && open ? <OpenDrawer key={drawer.id} drawer={drawer} open={open} /> : null;
}
