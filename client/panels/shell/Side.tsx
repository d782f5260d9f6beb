import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { stepByArrows } from "../kit/focus.ts";
import { Icon } from "../kit/Icon.tsx";
import { TABS } from "../kit/places.ts";
import { isPhone, openDrawer, openTab, shutDrawer } from "../kit/slots.tsx";
import { entranceOf, filled, Sections } from "./Sections.tsx";

function shut(): void {
  openTab.value = null;
}

/** On a phone the side panel and a drawer take the same place, so whichever is opened shuts the other. */
function useOneAtATime(): void {
  const [tab, drawer] = [openTab.value, openDrawer.value];
  useLayoutEffect(() => {
    if (drawer && isPhone()) shut();
  }, [drawer]);
  useLayoutEffect(() => {
    if (openTab.value && isPhone()) shutDrawer();
  }, [tab]);
}

export function Side(): VNode | null {
  useOneAtATime();
  const tabs = filled(TABS);
  const current = tabs.find(({ sections }) => sections.some(({ id }) => id === openTab.value)) ?? tabs[0];
  const open = current?.sections.find(({ id }) => id === openTab.value) ?? current?.sections[0];
  if (!current || !open) return null;
  return (
    <aside class="side panel" data-open={openTab.value !== null} aria-label="Side panel">
      <div class="tabs side-tabs" role="tablist" onKeyDown={(event) => stepByArrows(event)?.click()}>
        {tabs.map((tab) => (
          <button
            key={tab.id}
            type="button"
            role="tab"
            tabIndex={tab === current ? 0 : -1}
            aria-selected={tab === current}
            data-calls={tab.calls || undefined}
            onClick={() => {
              // On a phone a second tap shuts the panel.
              openTab.value = openTab.value && tab === current && isPhone() ? null : entranceOf(tab).id;
            }}
          >
            <Icon name={tab.icon} />
            {tab.label}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div key={current.id} class="side-body stack" role="tabpanel" aria-label={current.label} tabIndex={0}>
        <Sections place={current} open={open} />
      </div>
      <button type="button" class="side-shut" aria-label={`Shut ${current.label}`} onClick={shut}>
        ✕
      </button>
    </aside>
  );
}
