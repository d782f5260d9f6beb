import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Entry } from "../../../shared/engine/chronicle.ts";
import { onNews, view } from "../../net/state.ts";
import { FATE_WORDS } from "../../words/doom.ts";
import { useLapse } from "../forms/lapse.ts";
import { Flag } from "../kit/Flag.tsx";
import { type Pictured, Portrait } from "../kit/Icon.tsx";

const LASTS_MS = 4000;

interface Item {
  readonly entry: Entry;
  readonly look: string;
  readonly text: string;
  readonly of?: Pictured;
}

function itemOf(entry: Entry): Item | null {
  if (entry.kind === "veilWhispered" && entry.text)
    return { entry, look: "whisper", text: `${entry.name}: “${entry.text}”` };
  if (entry.kind !== "fateMet") return null;
  const fate = entry.target.id && view.value.fates[entry.target.id];
  return fate ? { entry, look: entry.ending, text: `${fate.name} ${FATE_WORDS[entry.ending].deed}`, of: fate } : null;
}

const after = (item: Item | null, entry: Entry): Item | null =>
  entry.kind === "struck" && entry.struck && entry.entry === item?.entry.id ? null : (itemOf(entry) ?? item);

/** The latest fate or whisper takes the place of its `children` for a moment, so that it covers nothing. */
export function News({ children }: { children: ComponentChildren }): VNode {
  const [item, setItem] = useState<Item | null>(null);
  useLayoutEffect(() => onNews((entries) => setItem((shown) => entries.reduce(after, shown))), []);
  useLapse(item, LASTS_MS, () => setItem(null));
  if (!item) return <>{children}</>;
  return (
    <p class="stand-news" data-look={item.look}>
      <Flag name="brief" />
      {item.of && <Portrait of={{ ...item.of, side: "cult" }} size={28} />}
      {item.text}
    </p>
  );
}
