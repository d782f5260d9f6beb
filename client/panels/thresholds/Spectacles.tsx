import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Entry } from "../../../shared/engine/chronicle.ts";
import type { Icon } from "../../../shared/engine/values.ts";
import { onNews, view } from "../../net/state.ts";
import { FATE_WORDS, LAW_ROUSED, OMEN_WORDS, RAID, taleOf } from "../../words/doom.ts";
import { counted } from "../../words/line.ts";
import { useLapse } from "../forms/lapse.ts";
import { Cover } from "../kit/Cover.tsx";
import type { Pictured } from "../kit/Icon.tsx";
import { useKey } from "../kit/keys.ts";
import { Emblem, type EmblemName } from "./art/Emblems.tsx";
import { Motes, Rift } from "./art/Rift.tsx";
import { Caption, Sitter } from "./Caption.tsx";

/** A title card that holds the window for a few seconds. */
interface Spectacle {
  readonly entry: Entry;
  readonly seconds: number;
  readonly card: VNode;
  /** Whether it hides the table, and takes its clicks and keys. */
  readonly holds: boolean;
}

interface TableauProps {
  readonly look: string;
  readonly emblem: EmblemName;
  readonly sitter: Pictured;
  readonly words: readonly [over: string, title: string, tale: string];
}

function Tableau({ look, emblem, sitter, words: [over, title, tale] }: TableauProps): VNode {
  return (
    <div class="doom-card doom-tableau" data-fate={look}>
      <div class="doom-picture">
        <Emblem name={emblem} />
        <Sitter of={sitter} />
      </div>
      <Motes />
      <Caption over={over} title={title}>
        {tale}
      </Caption>
    </div>
  );
}

function Omen({ omen }: { omen: number }): VNode {
  const { state, sign } = OMEN_WORDS[omen - 1] ?? OMEN_WORDS[0];
  return (
    <div class="doom-card doom-omen" style={{ "--gape": 0.012 * omen ** 2 }}>
      <div class="doom-picture">
        <Rift />
      </div>
      <Caption over="An omen" title={state}>
        {sign}
      </Caption>
    </div>
  );
}

const EMBLEMS = { liche: "stone", transcended: "stars", ghoul: "tunnel" } as const;

function cardOf(entry: Entry): VNode | null {
  const tableau = (look: string, emblem: EmblemName, icon: Icon, ...words: TableauProps["words"]): VNode => (
    <Tableau look={look} emblem={emblem} sitter={{ icon }} words={words} />
  );
  switch (entry.kind) {
    case "omen":
      return <Omen omen={entry.omen} />;
    case "lawRoused":
      return tableau("law", "threads", "gi:magnifying-glass", "The Law", "They are on to you", LAW_ROUSED);
    case "raidBegun":
      return tableau("law", "threads", "gi:custodian-helmet", "The Law", "Raid", RAID);
    case "clockStruck":
      return entry.secret ? null : tableau("law", "dial", "gi:sands-of-time", "The hour has come", entry.name, "");
    case "lastStand": {
      const tale = `${counted(entry.rounds, "round")} to finish the Stone, or to outgrow the flesh.`;
      return tableau("taken", "dial", "gi:skeleton-key", "It is not over yet", "The last stand", tale);
    }
    case "fateMet": {
      const fate = entry.target.id && view.value.fates[entry.target.id];
      // A last stand tells of each fate in its banner, and goes on.
      if (!fate || view.value.veil.the.phase === "stand") return null;
      const { ending } = entry;
      const { verdict, deed } = FATE_WORDS[ending];
      // Outside a last stand, a seizure is a beat of the Jailer event.
      if (ending === "taken" || ending === "reclaimed") return null;
      const words = [verdict ?? "", `${fate.name} ${deed}`, taleOf(fate)] as const;
      return <Tableau look={ending} emblem={EMBLEMS[ending]} sitter={fate} words={words} />;
    }
    default:
      return null;
  }
}

const queue = signal<readonly Spectacle[]>([]);

function hear(entries: readonly Entry[]): void {
  const { phase } = view.value.veil.the;
  let waiting = queue.value;
  for (const entry of entries) {
    const card = cardOf(entry);
    if (entry.kind === "struck" && entry.struck) waiting = waiting.filter((it) => it.entry.id !== entry.entry);
    // The latest omen speaks for those before it, and the tearing for all of them.
    if (entry.kind === "omen" || entry.kind === "veilTorn") waiting = waiting.filter((it) => it.entry.kind !== "omen");
    const seconds = entry.kind === "fateMet" ? 11 : 6;
    if (entry.kind === "fateMet") waiting = waiting.filter((it) => it.entry.kind !== "lastStand");
    if (card) waiting = [...waiting, { entry, card, seconds, holds: entry.kind !== "omen" }];
  }
  if (phase !== "whole" && phase !== "stand") waiting = waiting.filter(({ holds }) => holds);
  if (waiting !== queue.value) queue.value = waiting;
}

function Showing({ spectacle }: { spectacle: Spectacle }): VNode {
  const { seconds, card, holds } = spectacle;
  const end = (): void => {
    queue.value = queue.value.filter((it) => it !== spectacle);
  };
  useLapse(spectacle, seconds * 1000, end);
  useKey(holds ? "Escape" : undefined, "Go on", end);
  return (
    <div class="doom doom-spectacle" style={{ "--lasts": `${seconds}s` }}>
      {card}
      {holds && (
        <button type="button" class="doom-skip" onClick={end}>
          Go on
        </button>
      )}
    </div>
  );
}

/** Stages each omen, victory, defeat, raid and clock as it happens, one after another. */
export function Spectacles(): VNode | null {
  useEffect(() => onNews(hear), []);
  const [spectacle] = queue.value;
  if (!spectacle) return null;
  const showing = <Showing key={spectacle.entry.id} spectacle={spectacle} />;
  return spectacle.holds ? <Cover>{showing}</Cover> : showing;
}
