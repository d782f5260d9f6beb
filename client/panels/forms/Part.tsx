import "./forms.css";
import type { ComponentChildren, VNode } from "preact";

/** A section of a tab or a drawer, with its buttons beside its heading. */
export function Part({
  title,
  tools,
  children,
}: {
  title: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="form-part" aria-label={title}>
      <div class="row">
        <h3 class="grow">{title}</h3>
        {tools}
      </div>
      {children}
    </section>
  );
}

/** A caption, and its control at the right. */
export function Line({ label, children }: { label: ComponentChildren; children: ComponentChildren }): VNode {
  return (
    <div class="row form-line">
      <span class="grow">{label}</span>
      {children}
    </div>
  );
}

/** A caption over a control that has its own name, and so cannot go in a `Field`. */
export const Captioned = ({ label, children }: { label: string; children: ComponentChildren }): VNode => (
  <div class="field">
    <span>{label}</span>
    {children}
  </div>
);
