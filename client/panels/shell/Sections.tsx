import type { VNode } from "preact";
import { isGm } from "../../net/state.ts";
import type { Place, PlaceId } from "../kit/places.ts";
import { openSection, type Section, sections } from "../kit/slots.tsx";

export interface FilledPlace extends Place {
  readonly id: PlaceId;
  readonly sections: readonly Section[];
  readonly calls: boolean;
}

/** The section that was last open in each place. */
const lastOpen = new Map<PlaceId, string>();

/** The places that hold something for this viewer. Where a player has only one section, it goes by that one's name. */
export function filled(places: Readonly<Record<string, Place>>): FilledPlace[] {
  return Object.entries(places).flatMap(([id, { label, icon }]) => {
    const own = sections.value.filter(({ place }) => place === id);
    const [first, second] = own;
    const calls = own.some((section) => section.calls?.());
    return first
      ? { id: first.place, label: second || isGm.value ? label : first.label, icon, sections: own, calls }
      : [];
  });
}

/** Where a place opens: at what waits there, or else as it was left. */
export const entranceOf = ({ id, sections: own }: FilledPlace): Section =>
  own.find((it) => it.calls?.()) ?? own.find((it) => it.id === lastOpen.get(id)) ?? (own[0] as Section);

/** The section that is open, under the names of the others in its place. */
export function Sections({ place, open }: { place: FilledPlace; open: Section }): VNode {
  lastOpen.set(place.id, open.id);
  return (
    <>
      {place.sections.length > 1 && (
        <nav class="sections" aria-label={`Parts of ${place.label}`}>
          {place.sections.map((section) => (
            <button
              key={section.id}
              type="button"
              class="small"
              aria-current={section === open}
              data-calls={section.calls?.() || undefined}
              onClick={() => openSection(section.id)}
            >
              {section.label}
            </button>
          ))}
        </nav>
      )}
      <open.Content key={open.id} />
    </>
  );
}
