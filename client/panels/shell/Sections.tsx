import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Heading } from "../kit/Dialog.tsx";
import { useAttention } from "../kit/focus.ts";
import { Icon } from "../kit/Icon.tsx";
import { openDrawer, openTab, type Section, Slot, sectionsOf, shutDrawer } from "../kit/slots.tsx";

const isPhone = (): boolean => matchMedia("(max-width: 800px)").matches;

export function Rail(): VNode {
  return (
    <nav class="rail" aria-label="Tools">
      {sectionsOf("drawers").map(({ id, label, icon, calls }) => (
        <button
          key={id}
          type="button"
          aria-pressed={openDrawer.value === id}
          data-drawer={id}
          data-calls={calls?.() || undefined}
          onClick={() => {
            openDrawer.value = openDrawer.value === id ? null : id;
          }}
        >
          <Icon name={icon} />
          {label}
        </button>
      ))}
      <Slot name="rail" />
    </nav>
  );
}

function OpenDrawer({ drawer }: { drawer: Section }): VNode {
  // On a phone the side panel would cover it.
  useLayoutEffect(() => {
    if (isPhone()) openTab.value = null;
  }, []);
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

function stepThroughTabs(event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || event.shiftKey) return;
  event.preventDefault();
  const tabs = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const next = tabs.at((tabs.indexOf(event.target as HTMLButtonElement) + step) % tabs.length);
  next?.focus();
  next?.click();
}

export function Side(): VNode | null {
  const tabs = sectionsOf("tabs");
  const current = tabs.find(({ id }) => id === openTab.value) ?? tabs[0];
  if (!current) return null;
  return (
    <aside class="side panel" data-open={openTab.value !== null} aria-label="Side panel">
      <div class="side-tabs" role="tablist" onKeyDown={stepThroughTabs}>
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
    </aside>
  );
}
