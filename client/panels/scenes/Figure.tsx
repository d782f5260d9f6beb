import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Cell } from "../../../shared/engine/values.ts";
import { centreOf } from "../../../shared/map/cells.ts";
import { conditionsOn } from "../../../shared/rules/conditions/bearing.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import type { Pointer, Tone, Tool } from "../../board/contract.ts";
import { playback, view } from "../../net/state.ts";
import { conditionsOf, marksOf } from "../../words/conditions.ts";
import { signed } from "../../words/line.ts";
import { Icon, Picture } from "../kit/Icon.tsx";
import { tool } from "../kit/pointer.ts";
import { Slot } from "../kit/slots.tsx";
import { isViolent } from "../play/violence.ts";
import { windUps } from "../play/wound-up.ts";

interface Props {
  readonly creature: Creature;
  /** Tools tell one tap from the next by its cell, so each figure has one of its own. */
  readonly cell: Cell;
  readonly isLit: boolean;
  readonly isOwn: boolean;
  readonly isSelected: boolean;
  /** How the tool in hand marks it, if it does. */
  readonly aim: Tone | undefined;
}

const CHANGE_SHOWN_MS = 1800;

/** While dice roll, what is on screen is out of date. */
export const toolNow = (): Tool => (playback.isRolling.value ? {} : tool.value);

/** The latest loss or gain of Endurance, for a moment. */
function useChange(endurance: number): number {
  const last = useRef(endurance);
  const [change, setChange] = useState(0);
  useEffect(() => {
    setChange(endurance - last.current);
    last.current = endurance;
    const timer = setTimeout(setChange, CHANGE_SHOWN_MS, 0);
    return () => clearTimeout(timer);
  }, [endurance]);
  return change;
}

/** A creature on the stage. To the board's tools, pointing at it is pointing at its token. */
export function Figure({ creature, cell, isLit, isOwn, isSelected, aim }: Props): VNode {
  const { id, name, endurance, maxEndurance, state } = creature;
  const change = useChange(endurance);
  const carrier = creature.carrier && view.value.creatures[creature.carrier];
  const conditions = [...conditionsOf(creature), ...marksOf(conditionsOn(view.value, id))];
  const pointer = (event: Event): Pointer => {
    const { left, top, width, height } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const { shiftKey = false, pointerType } = event as Partial<PointerEvent>;
    const screen = { x: left + width / 2, y: top + height * 0.15 };
    return {
      point: centreOf(cell),
      cell,
      creature: id,
      screen,
      shift: shiftKey,
      touch: pointerType === "touch",
    };
  };
  const isPointedAt = useRef(false);
  const hover = (event: Event): void => {
    isPointedAt.current = true;
    toolNow().hover?.(pointer(event));
  };
  const leave = (): void => {
    if (isPointedAt.current) tool.value.hover?.(null);
    isPointedAt.current = false;
  };
  // A figure that goes from under the pointer gets no event for it.
  useEffect(() => leave, []);
  return (
    <button
      type="button"
      class="stage-figure"
      aria-current={isLit}
      data-creature={id}
      data-side={isOwn ? "own" : creature.side}
      data-state={state}
      data-faint={creature.hidden || creature.nature === "spirit" || creature.nature === "astral" || undefined}
      data-selected={isSelected || undefined}
      data-aim={aim}
      data-struck={change < 0 || undefined}
      onClick={(event) => toolNow().click?.(pointer(event))}
      onContextMenu={(event) => {
        event.preventDefault();
        toolNow().menu?.(pointer(event));
      }}
      onPointerEnter={(event) => event.pointerType === "touch" || hover(event)}
      onPointerLeave={(event) => event.pointerType === "touch" || leave()}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && hover(event)}
      onBlur={() => toolNow().hover?.(null)}
    >
      <span class="stage-niche">
        <Picture of={creature} />
        <Slot name="mark" creature={id} />
        <span class="stage-conditions">
          {conditions.map(({ word, icon, tone }) => (
            <span key={word} data-tone={tone} title={word}>
              <Icon name={icon} /> <i>{word}</i>
            </span>
          ))}
          {windUps.value.some(({ creature: user }) => user === id) && (
            <span data-tone="harm" title="Winding up">
              <Icon name="gi:sands-of-time" /> <i>Winding up</i>
            </span>
          )}
          {carrier && <span title={`Carried by ${carrier.name}`}>Carried</span>}
          {state === "dead" && <span>Dead</span>}
        </span>
      </span>
      <span class="stage-name">{name}</span>
      {creature.nature !== "jailer" && isViolent.value && (
        <span class="stage-endurance" style={{ "--share": Math.min(1, endurance / maxEndurance) }}>
          <span />
          {endurance}/{maxEndurance} <i class="for-readers">Endurance</i>
        </span>
      )}
      {change !== 0 && (
        <span key={endurance} class="stage-change" data-gain={change > 0 || undefined}>
          {signed(change).replace(" ", "")}
        </span>
      )}
    </button>
  );
}
