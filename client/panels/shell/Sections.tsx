import type { VNode } from "preact";
import { Heading } from "../kit/Dialog.tsx";
import { Icon } from "../kit/Icon.tsx";
import { openDrawer, openTab, Slot, sectionsOf } from "../kit/slots.tsx";

export function Rail(): VNode {
  return (
    <nav class="rail" aria-label="Tools">
      {sectionsOf("drawers").map(({ id, label, icon, calls }) => (
        <button
          key={id}
          type="button"
          aria-pressed={openDrawer.value === id}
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

export function Drawer(): VNode | null {
  const drawer = sectionsOf("drawers").find(({ id }) => id === openDrawer.value);
  if (!drawer) return null;
  const close = (): void => {
    openDrawer.value = null;
  };
  return (
    <section key={drawer.id} class="drawer panel stack" aria-label={drawer.label}>
      <Heading title={drawer.label} onClose={close} />
      <drawer.Content />
    </section>
  );
}

export function Side(): VNode | null {
  const tabs = sectionsOf("tabs");
  const current = tabs.find(({ id }) => id === openTab.value) ?? tabs[0];
  if (!current) return null;
  return (
    <aside class="side panel" data-open={openTab.value !== null} aria-label="Side panel">
      <div class="side-tabs" role="tablist">
        {tabs.map(({ id, label, icon, calls }) => (
          <button
            key={id}
            type="button"
            role="tab"
            aria-selected={id === current.id}
            data-calls={calls?.() || undefined}
            onClick={() => {
              // On a phone a second tap shuts the panel.
              openTab.value = openTab.value === id && matchMedia("(max-width: 800px)").matches ? null : id;
            }}
          >
            <Icon name={icon} />
            {label}
          </button>
        ))}
      </div>
      <div key={current.id} class="side-body stack" role="tabpanel" aria-label={current.label}>
        <current.Content />
      </div>
    </aside>
  );
}
