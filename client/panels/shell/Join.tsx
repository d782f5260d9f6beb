import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readToken, type Token, writeToken } from "../../../shared/protocol/links.ts";
import { callApi, Declined, reasonFor, takeSeat } from "../../net/api.ts";
import { knownSeats } from "../../net/seats.ts";
import { fieldsOf } from "../kit/forms.ts";
import { EntryLayout, Notice } from "./EntryLayout.tsx";

export function Join({ invite, onSeat }: { invite: Token; onSeat(token: string): void }): VNode {
  const secret = writeToken(invite);
  const [title, setTitle] = useState("Take a seat");
  const [problem, setProblem] = useState<unknown>(null);
  const [isBusy, setBusy] = useState(false);
  const mine = knownSeats().filter(({ token }) => {
    const { table, holder } = readToken(token) as Token;
    return table === invite.table && holder.startsWith("s_") && holder !== "s_gm";
  });
  useEffect(() => {
    callApi("/api/invitation", secret).then(async (response) => setTitle((await response.json()).table), setProblem);
  }, [secret]);

  const submit = (event: SubmitEvent): void => {
    setBusy(true);
    takeSeat("", secret, fieldsOf(event).name ?? "")
      .then(onSeat, setProblem)
      .finally(() => setBusy(false));
  };

  if (problem instanceof Declined && ["link", "deleted"].includes(problem.code))
    return <Notice text={problem.message} isFinal />;
  return (
    <EntryLayout>
      <form class="panel stack" onSubmit={submit}>
        <h2>{title}</h2>
        {mine.map(({ token, name }) => (
          <button key={token} type="button" class="primary" onClick={() => onSeat(token)}>
            Go on as {name}
          </button>
        ))}
        <label class="field">
          <span>{mine.length > 0 ? "Or take a new seat. Your name" : "Your name"}</span>
          <input type="text" name="name" required maxLength={40} pattern=".*\S.*" autocomplete="nickname" autofocus />
        </label>
        <button type="submit" class={mine.length > 0 ? "" : "primary"} disabled={isBusy}>
          Join the table
        </button>
        {problem !== null && (
          <p class="error" role="alert">
            {reasonFor(problem)}
          </p>
        )}
      </form>
    </EntryLayout>
  );
}
