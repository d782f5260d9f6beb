import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { CreatureId, SeatId } from "../../../shared/engine/values.ts";
import { controls } from "../../../shared/rules/table/control.ts";
import { type DIE_SIDES, MAX_SPEECH } from "../../../shared/rules/talk/say.ts";
import { me, scene, send, view } from "../../net/state.ts";
import { Select } from "../kit/fields.tsx";
import { useKey } from "../kit/keys.ts";

// Outside the component, so that a look at another tab loses nothing typed.
const draft = signal("");
const speakingAs = signal<CreatureId | undefined>(undefined);
const whisperingTo = signal<SeatId | undefined>(undefined);

const ROLL = /^\/r(?:oll)?\s*(\d*)\s*d\s*(\d+)\s*(?:([+\-−])\s*(\d+))?$/i;

export function Composer(): VNode {
  const input = useRef<HTMLInputElement>(null);
  useKey("/", "Say something", () => input.current?.focus());
  const { creatures, seats } = view.value;
  const voices = Object.values(creatures)
    .filter((it) => it.scene === scene.value && it.state !== "gone" && controls(view.value, me.value, it.id))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const others = Object.values(seats).filter((seat) => seat.id !== me.value.seat && !seat.knocking);
  const as = voices.find((it) => it.id === speakingAs.value)?.id;
  // A whisper to someone who has left is refused. It must never fall back to being said aloud.
  const to = whisperingTo.value;

  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const text = draft.value.trim();
    if (!text) return;
    draft.value = "";
    const [, count, sides, sign, bonus] = ROLL.exec(text) ?? [];
    const isSent = await send(
      sides
        ? {
            type: "rollFree",
            count: Number(count || 1),
            sides: Number(sides) as (typeof DIE_SIDES)[number],
            bonus: Number(bonus ?? 0) * (sign === "+" ? 1 : -1) || 0,
            secret: to !== undefined,
          }
        : { type: "say", text, as, to },
    );
    if (!isSent && draft.value === "") draft.value = text;
  };

  return (
    <form class="composer" onSubmit={submit}>
      <Select
        label="Speak as"
        value={as}
        options={[[undefined, "As yourself"], ...voices.map((it) => [it.id, `As ${it.name}`] as const)]}
        onChange={(id) => {
          speakingAs.value = id;
        }}
      />
      <Select
        label="Speak to"
        value={to}
        options={[[undefined, "To everyone"], ...others.map((it) => [it.id, `Whisper to ${it.name}`] as const)]}
        onChange={(id) => {
          whisperingTo.value = id;
        }}
      />
      <input
        ref={input}
        type="text"
        aria-label="Say something"
        placeholder={to ? "Whisper something…" : "Say something…"}
        enterkeyhint="send"
        autocomplete="off"
        maxLength={MAX_SPEECH}
        value={draft.value}
        onInput={(event) => {
          draft.value = event.currentTarget.value;
        }}
        onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
      />
    </form>
  );
}
