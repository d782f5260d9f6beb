import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { MAX_POLL_OPTIONS, type Poll } from "../../../shared/rules/broadcast/records.ts";
import { roster } from "../../../shared/rules/necromancer/roster.ts";
import { desk, isGm, isSeated, notify, replay, send, status, table, view } from "../../net/state.ts";
import { AnswerText } from "../choices/AnswerText.tsx";
import { Act } from "../kit/Act.tsx";
import { Field } from "../kit/fields.tsx";
import { fieldsOf } from "../kit/forms.ts";
import { isMuted } from "./Crowd.tsx";
import { openWatch } from "./pages.ts";

/** This page's vote. It outlives the ballot, which a curtain takes away. */
const cast = signal<{ poll: string; option: number } | null>(null);

async function vote(poll: string, option: number): Promise<void> {
  const result = await table.value.vote(poll, option);
  if (result.ok) cast.value = { poll, option };
  else notify(result.reason);
}

function NewPoll(): VNode {
  const names = roster(view.value).map(({ name }) => name);
  const usual = names.length > 1 ? names.slice(0, MAX_POLL_OPTIONS) : ["Yes", "No"];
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
  const mine = cast.value?.poll === poll.id ? cast.value.option : null;
  const { votes } = desk.value.crowd;
  const total = votes.reduce((sum, count) => sum + count, 0);
  const choice = poll.about ? view.value.openChoices[poll.about] : undefined;
  const chooser = choice?.chooser && view.value.creatures[choice.chooser];
  const isLive = status.value.state === "live";
  // A vote lasts as long as its socket, so it is cast again after a drop.
  useEffect(() => {
    if (isLive && mine !== null) void table.value.vote(poll.id, mine);
  }, [isLive]);
  return (
    <section
      class={isSeated.value ? "poll" : "poll panel choice"}
      aria-label="Poll"
      data-urgency={poll.about ? "now" : undefined}
    >
      <h2>{chooser ? `For ${chooser.name}: ${poll.question}` : poll.question}</h2>
      <div class="choice-answers">
        {poll.options.map((option, index) => (
          <button
            key={index}
            type="button"
            disabled={isSeated.value || poll.stopped}
            aria-pressed={mine === index}
            onClick={() => vote(poll.id, index)}
          >
            <AnswerText label={option} note={choice?.options[index]?.note} votes={votes[index]} total={total} />
          </button>
        ))}
      </div>
      {(poll.stopped || poll.seconds) && (
        <p class="muted" role="status">
          {poll.stopped ? "Counting the last votes…" : `The audience decides, and has ${poll.seconds} seconds in all.`}
        </p>
      )}
      {isGm.value && !poll.stopped && (
        <Act class="small" intent={{ type: "stopPoll", poll: poll.id }}>
          Close the poll
        </Act>
      )}
    </section>
  );
}

const openPoll = (): Poll | null =>
  replay.value || (isMuted.value && !isGm.value) ? null : view.value.broadcast.the.poll;

/** Spectators get the ballot over the board. */
export function AudiencePoll(): VNode | null {
  const poll = openPoll();
  return poll && !isSeated.value ? <Ballot key={poll.id} poll={poll} /> : null;
}

/** Those who play get it in the drawer, where it covers nothing that they need. */
export function TablePoll(): VNode | null {
  const poll = openPoll();
  if (poll && isSeated.value) return <Ballot key={poll.id} poll={poll} />;
  return isGm.value ? <NewPoll /> : null;
}

export function PollLine(): VNode | null {
  const poll = openPoll();
  const { votes } = desk.value.crowd;
  if (!poll || !isSeated.value || isMuted.value) return null;
  const most = Math.max(0, ...votes);
  const leaders = poll.options.filter((_, index) => votes[index] === most);
  return (
    <button type="button" class="small" title={poll.question} onClick={() => openWatch("Poll")}>
      Poll: {most === 0 ? "no votes yet" : leaders.length > 1 ? "a tie" : `${leaders[0]} leads`}
    </button>
  );
}
