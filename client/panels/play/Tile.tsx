import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Icon as IconName } from "../../../shared/engine/values.ts";
import { notify } from "../../net/state.ts";
import { Icon } from "../kit/Icon.tsx";
import { useKey } from "../kit/keys.ts";

export interface TileProps {
  readonly icon: IconName;
  readonly name: string;
  /** A few words under the name, such as "3 damage". */
  readonly note: string;
  readonly hotkey?: string;
  readonly pressed?: boolean;
  /** Why it cannot be used just now. */
  readonly reason?: string | null;
  /** It is unlikely just now, and so lies under More. Its key works all the same. */
  readonly rare?: boolean;
  /** It wins the game, and so stands out. */
  readonly urged?: boolean;
  /** The note goes in the tooltip alone. */
  readonly slim?: boolean;
  /** What is left to spend, shown in a corner when there is no room for the note. */
  readonly count?: number;
  onPress(): unknown;
}

/** Whether the tiles inside are those of the More card. */
export const UnderMore = createContext(false);

/** A button of the action bar. */
export function Tile({
  icon,
  name,
  note,
  hotkey,
  pressed,
  reason = null,
  slim,
  rare,
  urged,
  count,
  onPress,
}: TileProps): VNode | null {
  const press = (): unknown => (reason ? notify(reason) : onPress());
  const isUnderMore = useContext(UnderMore);
  useKey(isUnderMore ? undefined : hotkey, name, press);
  if (isUnderMore !== Boolean(rare && !pressed)) return null;
  return (
    <button
      type="button"
      class="shows-key"
      data-slim={slim}
      data-urged={(urged && !reason) || undefined}
      data-count={count}
      title={reason ?? `${name}: ${note}`}
      aria-label={`${name} ${note}`}
      aria-disabled={reason !== null}
      aria-pressed={pressed}
      aria-keyshortcuts={hotkey}
      onClick={press}
    >
      <Icon name={icon} />
      <span>
        {name} <small>{note}</small>
      </span>
    </button>
  );
}
