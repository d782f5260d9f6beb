import type { VNode } from "preact";
import { LAST_VOTES_MS } from "../../../shared/rules/broadcast/controls.ts";
import { delayInForce, isDark } from "../../../shared/rules/broadcast/on-air.ts";
import { OVERRULE_SECONDS, VOTE_SECONDS } from "../../../shared/rules/choices/audience.ts";
import { awaitedIn, hasSay, isOffered, isPolled, shortFor, votesIn } from "../../../shared/rules/choices/open.ts";
import type { OpenChoice } from "../../../shared/rules/choices/records.ts";
import { desk, isGm, me, view } from "../../net/state.ts";
import { counted, listed } from "../../words/line.ts";
import { Act } from "../kit/Act.tsx";
import { Portrait } from "../kit/Icon.tsx";
import { Prompt } from "../kit/Prompt.tsx";
import { AnswerText } from "./AnswerText.tsx";

/** From the GM's click until the audience's answer is in. */
function votingTime(): string {
  const seconds = Math.ceil(delayInForce(view.value) + VOTE_SECONDS + LAST_VOTES_MS / 1000);
  return `about ${seconds < 90 ? counted(seconds, "second") : counted(Math.round(seconds / 60), "minute")}`;
}

function standingOf(choice: OpenChoice): string {
  const { seats, broadcast } = view.value;
  const overruled = isGm.value ? ` It stands after ${OVERRULE_SECONDS} seconds, unless you pick another.` : "";
  if (choice.verdict !== null) return `The audience has chosen.${overruled}`;
  if (isPolled(view.value, choice)) {
    if (broadcast.the.poll?.stopped) return "Counting the audience's last votes…";
    if (isDark(view.value)) return "The audience will vote when the table is back on air.";
    return isGm.value ? `The audience is voting, which takes ${votingTime()} in all.` : "The audience is voting.";
  }
  const names = awaitedIn(view.value, choice).map((seat) =>
    seat === me.value.seat ? "you" : (seats[seat]?.name ?? ""),
  );
  const secret = choice.privately ? "Nobody else sees this. " : "";
  if (isGm.value) return names.length > 0 ? `Waiting for ${listed(names)}. Your pick settles it.` : "";
  const isAlone = names.join() === "you" && choice.ballots.length === 0;
  if (choice.by === "party" && !isAlone)
    return `The party votes.${names.length > 0 ? ` Waiting for ${listed(names)}.` : ""}`;
  return secret;
}

function GmButtons({ choice }: { choice: OpenChoice }): VNode {
  const { id, verdict, privately, ballots } = choice;
  const { poll } = view.value.broadcast.the;
  const isHanded = poll?.about === id;
  return (
    <div class="row wrap">
      {desk.value.crowd.watching > 0 && !isHanded && verdict === null && !privately && (
        <Act class="small" intent={{ type: "handToAudience", choice: id }}>
          Let the audience choose ({votingTime()})
        </Act>
      )}
      {isHanded && !poll.stopped && (
        <Act class="small" intent={{ type: "stopPoll", poll: poll.id }}>
          Count the votes now
        </Act>
      )}
      {!isHanded && (verdict !== null || ballots.length > 0) && (
        <Act class="small" intent={{ type: "settleChoice", choice: id }}>
          {verdict === null ? "Go by the votes so far" : "Let it stand"}
        </Act>
      )}
      <span class="grow" />
      <Act class="quiet small" intent={{ type: "withdrawChoice", choice: id }}>
        Withdraw
      </Act>
    </div>
  );
}

function Answers({ choice, isMine }: { choice: OpenChoice; isMine: boolean }): VNode {
  const { seat } = me.value;
  const votes = isPolled(view.value, choice) ? desk.value.crowd.votes : choice.verdict === null ? votesIn(choice) : [];
  const total = votes.reduce((sum, count) => sum + count, 0);
  const picked = choice.verdict ?? choice.ballots.find((it) => it.seat === seat)?.option;
  return (
    <div class="choice-answers">
      {choice.options.map(({ label, note }, option) => {
        const isRefused = choice.refused.includes(option);
        if (isMine && !isGm.value && seat && !isRefused && !isOffered(view.value, choice, option, seat)) return null;
        const short = isGm.value ? shortFor(choice, option).flatMap((id) => view.value.creatures[id]?.name ?? []) : [];
        const why = short.length > 0 ? `${listed(short)} cannot pay.` : isRefused && "Not everyone can pay.";
        const price = why ? `${note} ${why}` : note;
        const words = <AnswerText label={label} note={price} votes={votes[option]} total={total} />;
        return isMine ? (
          <Act key={option} pressed={picked === option} intent={{ type: "choose", choice: choice.id, option }}>
            {words}
          </Act>
        ) : (
          <p key={option} data-picked={picked === option}>
            {words}
          </p>
        );
      })}
    </div>
  );
}

export function ChoiceCard({ choice }: { choice: OpenChoice }): VNode {
  const { seat } = me.value;
  const isHanded = isPolled(view.value, choice) || choice.verdict !== null;
  const isMine = isGm.value || (!isHanded && seat !== null && hasSay(view.value, choice, seat));
  const awaited = awaitedIn(view.value, choice);
  const isAwaited = isGm.value ? isHanded || awaited.length === 0 : isMine && awaited.some((it) => it === seat);
  const chooser = choice.chooser && view.value.creatures[choice.chooser];
  const standing = standingOf(choice);
  return (
    <Prompt
      label={chooser ? `${chooser.name}: ${choice.question}` : choice.question}
      class="choice"
      urgency={isAwaited ? "now" : "soon"}
    >
      <header class="row">
        {chooser && <Portrait of={chooser} />}
        <h2 class="grow">
          {chooser && <small class="choice-chooser">{chooser.name} must choose: </small>}
          {choice.question}
        </h2>
      </header>
      <Answers choice={choice} isMine={isMine} />
      {standing && (
        <p class="muted" role="status">
          {standing}
        </p>
      )}
      {isGm.value && <GmButtons choice={choice} />}
    </Prompt>
  );
}
