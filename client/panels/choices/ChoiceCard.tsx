import type { VNode } from "preact";
import { LAST_VOTES_MS } from "../../../shared/rules/broadcast/controls.ts";
import { delayInForce } from "../../../shared/rules/broadcast/on-air.ts";
import { OVERRULE_SECONDS, VOTE_SECONDS } from "../../../shared/rules/choices/audience.ts";
import { awaitedIn, hasSay, votesIn } from "../../../shared/rules/choices/open.ts";
import type { OpenChoice } from "../../../shared/rules/choices/records.ts";
import { desk, isGm, view } from "../../net/state.ts";
import { counted, listed } from "../../words/line.ts";
import { Act } from "../kit/Act.tsx";
import { Prompt } from "../kit/Prompt.tsx";
import "./choices.css";

/** From the GM's click until the audience's answer is in. */
export function votingTime(): string {
  const seconds = Math.ceil(delayInForce(view.value) + VOTE_SECONDS + LAST_VOTES_MS / 1000);
  return `about ${seconds < 90 ? counted(seconds, "second") : counted(Math.round(seconds / 60), "minute")}`;
}

function standingOf(choice: OpenChoice, isPolled: boolean): string {
  const { seats, creatures } = view.value;
  const verdict = choice.verdict === null ? undefined : choice.options[choice.verdict];
  const overruled = isGm.value ? ` It stands in ${OVERRULE_SECONDS} seconds, unless you pick another.` : "";
  if (verdict) return `The audience has chosen “${verdict.label}”.${overruled}`;
  if (isPolled) return `The audience is voting, which takes ${votingTime()}.`;
  if (choice.chooser) return `${creatures[choice.chooser]?.name ?? "One of the cult"} must choose.`;
  if (!isGm.value) return `The party votes. ${counted(choice.ballots.length, "vote")} so far.`;
  const names = awaitedIn(view.value, choice).map((seat) => seats[seat]?.name ?? "");
  return names.length > 0 ? `Waiting for ${listed(names)}. Your pick settles it.` : "";
}

export function ChoiceCard({ choice }: { choice: OpenChoice }): VNode {
  const { viewer, crowd } = desk.value;
  const isPolled = view.value.broadcast.the.poll?.about === choice.id;
  const votes = isPolled ? crowd.votes : votesIn(choice);
  const picked = choice.verdict ?? choice.ballots.find(({ seat }) => seat === viewer.seat)?.option;
  const isMine = isGm.value || (viewer.seat !== null && hasSay(view.value, choice, viewer.seat));
  const isAwaited = isGm.value ? awaitedIn(view.value, choice).length === 0 : isMine && picked === undefined;
  const standing = standingOf(choice, isPolled);
  return (
    <Prompt label={choice.question} class="choice" urgency={isAwaited && !isPolled ? "now" : "soon"}>
      <h2>{choice.question}</h2>
      <div class="choice-answers">
        {choice.options.map(({ label, note }, option) => {
          const words = [
            <span key="label" class="grow">
              <b>{label}</b>
              {note && <small>{note}</small>}
            </span>,
            votes[option] ? <span key="votes">{counted(votes[option], "vote")}</span> : null,
          ];
          return isMine ? (
            <Act key={option} pressed={picked === option} intent={{ type: "choose", choice: choice.id, option }}>
              {words}
            </Act>
          ) : (
            <p key={option}>{words}</p>
          );
        })}
      </div>
      {standing && (
        <p class="muted" role="status">
          {standing}
        </p>
      )}
      {isGm.value && (
        <div class="row">
          {crowd.watching > 0 && !isPolled && choice.verdict === null && !choice.privately && (
            <Act class="small" intent={{ type: "handToAudience", choice: choice.id }}>
              Let the audience choose ({votingTime()})
            </Act>
          )}
          <Act class="quiet small" intent={{ type: "withdrawChoice", choice: choice.id }}>
            Withdraw
          </Act>
        </div>
      )}
    </Prompt>
  );
}
