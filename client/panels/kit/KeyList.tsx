import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Dialog } from "./Dialog.tsx";
import { hotkeys, useKey } from "./keys.ts";

const isOpen = signal(false);

export function listKeys(): void {
  isOpen.value = true;
}

function shut(): void {
  isOpen.value = false;
}

const capOf = (key: string): string =>
  key === " " ? "Space" : key.replace("Arrow", "").replace(/\b[a-z]$/, (letter) => letter.toUpperCase());

export function KeyList(): VNode | null {
  useKey("?", "List the keys", listKeys);
  if (!isOpen.value) return null;
  const keys = [...new Map(hotkeys.value.map(({ key, label }) => [capOf(key), label]))].sort(
    ([a], [b]) => Number(/^\w$/.test(b)) - Number(/^\w$/.test(a)) || a.localeCompare(b),
  );
  return (
    <Dialog title="Keys" width={660} onClose={shut}>
      <dl class="key-list">
        {keys.map(([key, label]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{label}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
