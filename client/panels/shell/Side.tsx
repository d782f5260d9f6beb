import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { stepByArrows } from "../kit/focus.ts";
import { Icon } from "../kit/Icon.tsx";
import { isPhone, openDrawer, openTab, sectionsOf, shutDrawer } from "../kit/slots.tsx";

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
  const tabs = sectionsOf("tabs");
  const current = tabs.find(({ id }) => id === openTab.value) ?? tabs[0];
  if (!current) return null;
  return (
    <aside class="side panel" data-open={openTab.value !== null} aria-label="Side panel">
      <div class="tabs side-tabs" role="tablist" onKeyDown={(event) => stepByArrows(event)?.click()}>
        {tabs.map(({ id, label, icon, calls }) => (
          <button
            key={id}
            type="button"
            role="tab"
            tabIndex={id === current.id ? 0 : -1}
            aria-selected={id === current.id}
            data-calls={calls?.() || undefined}
            onClick={() => {
              // On a phone a second tap shuts the panel.
              openTab.value = openTab.value === id && isPhone() ? null : id;
            }}
          >
            <Icon name={icon} />
            {label}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div key={current.id} class="side-body stack" role="tabpanel" aria-label={current.label} tabIndex={0}>
        <current.Content />
      </div>
      <button type="button" class="side-shut" aria-label={`Shut ${current.label}`} onClick={shut}>
        ✕
      </button>
    </aside>
  );
}
