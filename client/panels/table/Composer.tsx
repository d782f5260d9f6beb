import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { CreatureId, SeatId } from "../../../shared/engine/values.ts";
import type { IntentOf } from "../../../shared/game.ts";
import { controls } from "../../../shared/rules/table/control.ts";
import { asRead } from "../../../shared/rules/table/names.ts";
import { runsItself } from "../../../shared/rules/table/no-gm.ts";
import type { Seat } from "../../../shared/rules/table/records.ts";
import { isCommand } from "../../../shared/rules/talk/grammar.ts";
import { MAX_SPEECH } from "../../../shared/rules/talk/say.ts";
import { isGm, me, plan, scene, send, view } from "../../net/state.ts";
import { listed } from "../../words/line.ts";
import { kept } from "../kit/drafts.ts";
import { Select } from "../kit/fields.tsx";
import { useKey } from "../kit/keys.ts";
import { Typing, tellTyping } from "./Typing.tsx";
import "./composer.css";

type Voice = CreatureId | "self" | "narrator";

// The hearers are kept with the text, or a whisper would come back from a reload as a line for everyone.
const draft = kept("chat", "");
const voice = kept<Voice>("chat voice", "narrator");
const whisperingTo = kept<readonly SeatId[]>("chat hearers", []);

/** Who would get a chat command as it stands, or what commands there are. */
function hintFor(intent: IntentOf<"say">): string {
  const planned = plan(intent);
  if (!planned.ok) return "/roll 2d6+1 · /gmroll 2d6 · /w name words · /me shrugs";
  const names = planned.value.line.hearers?.map((id) => view.value.seats[id]?.name ?? "");
  if (!names) return "Everyone will see this.";
  return `Only ${names.length > 0 ? listed(names) : "you"} will see this.`;
}

/** The others who can be let in on a whisper. */
function AlsoTo({ seats }: { seats: readonly Seat[] }): VNode {
  const chosen = whisperingTo.value;
  const toggle = (id: SeatId): void => {
    whisperingTo.value = chosen.includes(id) ? chosen.filter((it) => it !== id) : [...chosen, id];
  };
  return (
    <p class="composer-note row wrap">
      And to
      {seats.map(({ id, name }) => (
        <button key={id} type="button" class="small" aria-pressed={chosen.includes(id)} onClick={() => toggle(id)}>
          {name}
        </button>
      ))}
    </p>
  );
}

export function Composer(): VNode {
  const input = useRef<HTMLInputElement>(null);
  useKey("/", "Say something", () => input.current?.focus());
  const { creatures, seats } = view.value;
  const voices = Object.values(creatures)
    .filter((it) => it.scene === scene.value && it.state !== "gone" && controls(view.value, me.value, it.id))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const hasGm = !runsItself(view.value);
  const others = Object.values(seats).filter(
    ({ id, knocking, role }) =>
      id !== me.value.seat && !knocking && (role !== "gm" || hasGm || whisperingTo.value.includes(id)),
  );
  const as = voices.find((it) => it.id === voice.value)?.id;
  const narrate = isGm.value && voice.value === "narrator";
  // A whisper to someone who has left is refused. It must never fall back to being said aloud.
  const [first] = whisperingTo.value;
  const text = draft.value.trim();
  const intent = { type: "say", text, as, narrate, to: first && [...whisperingTo.value] } as const;

  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (!draft.value.trim()) return;
    draft.value = "";
    if (!(await send(intent))) draft.value = `${text} ${draft.value}`.trim();
  };

  return (
    <form class="composer" data-kept onSubmit={submit}>
      <Typing />
      <Select<Voice>
        label="Speak as"
        value={as ?? (narrate ? "narrator" : "self")}
        options={[
          ...(isGm.value ? [["narrator", "As the narrator"] as const] : []),
          ["self", "As yourself"],
          ...voices.map((it) => [it.id, `As ${it.name}`] as const),
        ]}
        onChange={(chosen) => {
          voice.value = chosen;
        }}
      />
      <Select
        label="Speak to"
        value={first}
        options={[
          [undefined, "To everyone"],
          ...others.map((it) => [it.id, `Whisper to ${it.name}`] as const),
          ...(first && !seats[first] ? [[first, "Whisper to someone who has left"] as const] : []),
        ]}
        onChange={(id) => {
          whisperingTo.value = id ? [id] : [];
        }}
      />
      {first && others.length > 1 && <AlsoTo seats={others.filter(({ id }) => id !== first)} />}
      {isCommand(text) && <p class="composer-note">{hintFor(intent)}</p>}
      <input
        ref={input}
        type="text"
        aria-label="Say something"
        placeholder={first ? "Whisper something…" : narrate ? "Tell what happens…" : "Say something…"}
        enterkeyhint="send"
        autocomplete="off"
        maxLength={MAX_SPEECH}
        value={draft.value}
        onInput={(event) => {
          draft.value = event.currentTarget.value;
          if (!first && asRead(draft.value) && !isCommand(draft.value)) tellTyping();
        }}
        onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
      />
    </form>
  );
}
