import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Shield } from "./presses.tsx";
import { Voice } from "./Voice.tsx";

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
  readonly width?: number;
  onClose(): void;
}

/** Open for as long as it is rendered. Escape, the cross and a click outside all call `onClose`. */
export function Dialog({ title, children, width, onClose }: Props): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog
      ref={element}
      class="dialog panel"
      aria-label={title}
      closedby="any"
      style={width ? { "--width": `${width}px` } : undefined}
      onClose={onClose}
    >
      <div class="stack">
        <Heading title={title} onClose={onClose} />
        {children}
      </div>
      <Shield />
      <Voice />
    </dialog>
  );
}

export function Heading({ title, onClose }: Pick<Props, "title" | "onClose">): VNode {
  return (
    <div class="row">
      <h2 class="grow">{title}</h2>
      <button type="button" class="quiet small" aria-label="Close" onClick={onClose}>
        ✕
      </button>
    </div>
  );
}
