import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { readToken } from "../../../shared/protocol/links.ts";
import { callApi, Declined } from "../../net/api.ts";
import { forgetSeat, holdLink, rememberSeat } from "../../net/seats.ts";
import { desk, escort, isGm, liveView, overlay, scene, sitAt, status, view } from "../../net/state.ts";
import { Table } from "../../net/table.ts";
import { keepDrafts } from "../kit/drafts.ts";
import { coveringCard, useKeptFocus } from "../kit/focus.ts";
import { listenForKeys, useKey } from "../kit/keys.ts";
import { fetchAhead, lazy } from "../kit/lazy.tsx";
import { heldTool, pickUp } from "../kit/pointer.ts";
import { features, openDrawer, Slot } from "../kit/slots.tsx";
import { Voice } from "../kit/Voice.tsx";
import { Notice } from "./EntryLayout.tsx";
import { escortOrder } from "./escort.ts";
import { FEATURES } from "./features.ts";
import { Hint } from "./Hint.tsx";
import { Palette } from "./Palette.tsx";
import { Prompts } from "./Prompts.tsx";
import { Drawer, Rail } from "./Rail.tsx";
import { Side } from "./Side.tsx";
import { Toast } from "./Toast.tsx";
import "./shell.css";
import "./phone.css";

const Overlay = lazy(async () => (await import("../broadcast/Overlay.tsx")).Overlay);

const hasArrived = computed(() => view.value !== undefined);

/** A stay can also end with its link still good, as when the seat is open in too many tabs. */
function forgetIfRevoked(token: string): void {
  callApi("/api/invitation", token).catch((error) => {
    if (error instanceof Declined && error.code === "link") forgetSeat(token);
  });
}

export function TablePage({ token }: { token: string }): VNode | null {
  useLayoutEffect(() => {
    features.value = FEATURES;
    escort.value = escortOrder;
    const table = new Table(location.origin, token);
    sitAt(table);
    // Its reason is shown by way of `status`.
    table.ready.catch(() => undefined);
    table.on("status", ({ state }) => state === "ended" && forgetIfRevoked(token));
    return () => table.leave();
  }, [token]);

  useLayoutEffect(() => {
    const { table, holder } = readToken(token) ?? {};
    return keepDrafts(`${table}.${holder}`);
  }, [token]);

  const now = status.value;
  if (now.state === "ended") return <Notice text={now.reason} isFinal />;
  if (overlay) return hasArrived.value ? <Overlay part={overlay} /> : null;
  return hasArrived.value ? <Screen /> : <Notice text={now.state === "live" ? "" : now.reason} />;
}

function useRememberedSeat(): void {
  const { token, viewer } = desk.value;
  const table = liveView.value.table.the.name;
  const name = viewer.seat && liveView.value.seats[viewer.seat]?.name;
  useEffect(() => {
    if (!token || !name) return;
    holdLink(token);
    rememberSeat({ token, table, name, at: Date.now() });
  }, [token, table, name]);
}

function Title(): VNode {
  useRememberedSeat();
  const { scenes, table } = view.value;
  const name = (scene.value && scenes[scene.value]?.name) ?? table.the.name;
  return <h1 title={name}>{name}</h1>;
}

/** Where the viewer has something to do, the most pressing first. */
const home = (): HTMLElement | null =>
  coveringCard() ??
  document.querySelector("[data-shown][data-attends]") ??
  document.querySelector(".combat-bar") ??
  document.querySelector("main");

function stepBack(): void {
  const isIdle = !heldTool.value && !openDrawer.value;
  if (heldTool.value) pickUp(null);
  else openDrawer.value = null;
  if (isIdle || document.activeElement === document.body) home()?.focus({ preventScroll: true });
}

/** A browser fetches six files at a time, and the board's must not queue behind a hundred that can wait. */
const BOARD_FIRST_MS = 1500;

function Screen(): VNode {
  useEffect(listenForKeys, []);
  useEffect(() => {
    if (isGm.peek()) setTimeout(fetchAhead, BOARD_FIRST_MS);
  }, []);
  useKey("Escape", "Put down the tool, shut the drawer, or go back to your actions", stepBack);
  useKeptFocus(home);
  return (
    <main class="table" tabIndex={-1}>
      <div class="table-map">
        <Slot name="backdrop" />
        <Slot name="board" />
      </div>
      <div class="hud">
        <header class="hud-status">
          <Title />
          <Slot name="status" />
        </header>
        <div class="hud-top">
          <Slot name="top" />
        </div>
        <Rail />
        <div class="hud-free">
          <Drawer />
        </div>
        <Prompts />
        <div class="hud-bottom">
          <Slot name="bottom" />
        </div>
        <Side />
      </div>
      <div class="table-layer">
        <Slot name="layer" />
        <Palette />
        <Hint />
        <Toast />
        <Voice />
      </div>
    </main>
  );
}
