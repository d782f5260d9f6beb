import { effect, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Board } from "../../board/contract.ts";
import { TUMBLE_MS } from "../../board/timing.ts";
import { foresight, onNews, overlay, playback, table } from "../../net/state.ts";
import { Flag } from "../kit/Flag.tsx";
import { board, heldTool, tool } from "../kit/pointer.ts";
import { dockWidth, frame, hasMap, insets, watchInsets } from "../play/frame.ts";
import { hear } from "../play/pointing.ts";
import { soundDice, useSounds } from "../sound/sounds.ts";
import { InSight } from "./InSight.tsx";

const failure = signal<string | null>(null);

const NO_WEBGL =
  "The map needs WebGL: turn on hardware acceleration in this browser's settings, or use another browser. You can play without it.";
const LOST = "The browser has stopped drawing the map. Reload the page to try again, or play on without it.";
const NOT_LOADED = "The map could not be loaded. Reload the page to try again.";

/** A board that is lost again this soon is not made a third time. */
const LASTING_MS = 60_000;
/** When WebGL was last lost for good. The board is made anew each time. */
const lostAt = signal(Number.NEGATIVE_INFINITY);

function lose(): void {
  if (performance.now() - lostAt.value < LASTING_MS || !hasWebGl()) failure.value = LOST;
  lostAt.value = performance.now();
}

function hasWebGl(): boolean {
  const probe = document.createElement("canvas").getContext("webgl");
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return probe !== null;
}

/** Fetched while the table is still being joined, and only by a browser that can draw it. */
const boardCode = hasWebGl() ? import("../../board/index.ts") : null;

/** Feeds a board from the table. Returns a function that takes it all down again. */
function connect(made: Board): () => void {
  const skip = (): void => {
    if (!playback.isRolling.value) return;
    made.skip();
    playback.skip();
  };
  const undo = [
    effect(() => made.inset({ ...insets.value, right: insets.value.right - dockWidth.value })),
    effect(() => made.draw(frame.value)),
    onNews(made.play),
    table.value.on("signal", hear),
  ];
  // It bubbles here last, so the click that skips is never also taken as a move in the state that then shows.
  addEventListener("click", skip);
  playback.thrower = (dice, speed) => {
    // The other overlay has the dice. This one waits as long, so that the two stay in step.
    if (overlay === "board") return new Promise((resolve) => setTimeout(resolve, TUMBLE_MS / speed));
    soundDice(dice.length, speed, made.airborne());
    return made.throwDice(dice, speed);
  };
  foresight.performer = made.open;
  board.value = made;
  return () => {
    for (const stop of undo) stop();
    removeEventListener("click", skip);
    playback.thrower = null;
    foresight.performer = null;
    board.value = null;
    made.destroy();
  };
}

async function mount(parent: HTMLElement): Promise<(() => void) | undefined> {
  try {
    if (!boardCode) failure.value = NO_WEBGL;
    else if (failure.value !== LOST) {
      const { createBoard } = await boardCode;
      // While dice roll, what is on screen is out of date, and a click only skips the wait.
      return connect(await createBoard(parent, () => (playback.isRolling.value ? {} : tool.value), lose));
    }
  } catch (error) {
    failure.value = NOT_LOADED;
    reportError(error);
  }
}

export function BoardView(): VNode {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(watchInsets, []);
  useSounds();
  useEffect(() => {
    const mounted = mount(parent.current as HTMLElement);
    return () => void mounted.then((unmount) => unmount?.());
  }, [lostAt.value]);
  return (
    <>
      <div
        class="board"
        ref={parent}
        style={{ right: `${dockWidth.value}px` }}
        data-armed={heldTool.value !== null}
        role="img"
        hidden={failure.value !== null}
        aria-label={hasMap.value ? "The map" : "The dice"}
      />
      {board.value && <Flag name="board" />}
      {failure.value && hasMap.value && !overlay && <InSight why={failure.value} />}
    </>
  );
}
