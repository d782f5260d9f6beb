import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../../shared/map/model.ts";
import { Heading } from "../kit/Dialog.tsx";
import { useKey } from "../kit/keys.ts";

interface Props {
  readonly title: string;
  /** In CSS pixels from the window's corner. */
  readonly at: Point;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** A card beside a place on the map. A dialog would be dismissed by the end of the very click that opened it. */
export function Beside({ title, at, children, onClose }: Props): VNode {
  const element = useRef<HTMLElement>(null);
  useKey("Escape", "Shut the card", onClose);
  useLayoutEffect(
    () => (element.current?.querySelector<HTMLElement>("input, textarea") ?? element.current)?.focus(),
    [at],
  );
  return (
    <section
      ref={element}
      class="panel stack lair-card"
      style={{ "--x": `${at.x}px`, "--y": `${at.y}px` }}
      aria-label={title}
      tabIndex={-1}
      onKeyDown={(event) => {
        // Hotkeys are deaf to what is typed in a field.
        if (event.key !== "Escape") return;
        event.preventDefault();
        onClose();
      }}
    >
      <Heading title={title} onClose={onClose} />
      {children}
    </section>
  );
}
