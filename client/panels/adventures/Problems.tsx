import type { VNode } from "preact";
import type { AdventureReport } from "../../../shared/protocol/adventures.ts";
import "./adventures.css";

const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

export const contentsOf = ({ scenes, people }: AdventureReport): string =>
  counted(scenes, "scene", "scenes") + (people > 0 ? ` and ${counted(people, "person", "people")}` : "");

export const Problems = ({ of }: { of: readonly string[] }): VNode | null =>
  of.length === 0 ? null : (
    <ul class="adventures-problems" aria-label="Problems">
      {of.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
