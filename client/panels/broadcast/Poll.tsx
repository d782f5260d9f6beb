import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_POLL_OPTIONS, type Poll } from "../../../shared/rules/broadcast/records.ts";
import { roster } from "../../../shared/rules/necromancer/roster.ts";
import { desk, isGm, isSeated, replay, send, status, table, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Field } from "../kit/fields.tsx";
import { fieldsOf } from "../kit/forms.ts";
import { isMuted } from "./Crowd.tsx";

export function NewPoll(): VNode {
  const cast = roster(view.value).map(({ name }) => name);
  const usual = cast.length > 1 ? cast.slice(0, MAX_POLL_OPTIONS) : ["Yes", "No"];
  const open = async (event: SubmitEvent): Promise<void> => {
    const form = event.currentTarget as HTMLFormElement;
    const { question = "", answers = "" } = fieldsOf(event);
    const typed = answers.split(/[,;，、\n]/).filter((it) => it.trim());
    if (await send({ type: "openPoll", question, options: typed.length > 0 ? typed : usual })) form.reset();
  };
  return (
    <form class="stack" onSubmit={open}>
      <Field label="Ask the audience">
        <input type="text" name="question" placeholder="Whom does the Monarch hunt?" maxLength={120} required />
      </Field>
      <Field label="Answers, with commas between" hint="Left empty, they are the ones shown.">
        <input type="text" name="answers" placeholder={usual.join(", ")} />
      </Field>
      <button type="submit" class="primary">
        Open the poll
      </button>
    </form>
  );
}

function Ballot({ poll }: { poll: Poll }): VNode {
  const [mine, setMine] = useState<number | null>(null);
  const { votes } = desk.value.crowd;
  const total = votes.reduce((sum, count) => sum + count, 0);
  const isLive = status.value.state === "live";
  // A vote lasts as long as its socket, so it is cast again after a drop.
  useEffect(() => {
    if (isLive && mine !== null) void table.value.vote(poll.id, mine);
  }, [isLive, mine]);
  return (
    <section class="poll panel" aria-label="Poll">
      <b>{poll.question}</b>
      {poll.options.map((option, index) => (
        <button
          key={index}
          type="button"
          class="small"
          disabled={isSeated.value}
          aria-pressed={mine === index}
          style={{ "--share": `${(100 * (votes[index] ?? 0)) / Math.max(1, total)}%` }}
          onClick={() => setMine(index)}
        >
          <span class="grow">{option}</span>
          {votes[index] ?? 0}
        </button>
      ))}
      {isGm.value && (
        <Act class="small" intent={{ type: "closePoll", poll: poll.id, votes: [...votes] }}>
          Close the poll
        </Act>
      )}
    </section>
  );
}

export function OpenPoll(): VNode | null {
  const { poll } = view.value.broadcast.the;
  return poll && !replay.value && (!isMuted.value || isGm.value) ? <Ballot key={poll.id} poll={poll} /> : null;
}
