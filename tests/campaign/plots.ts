import assert from "node:assert/strict";
import type { Entry } from "../../shared/engine/chronicle.ts";
import type { Game, View } from "../../shared/engine/game.ts";
import type { Viewer } from "../../shared/engine/viewer.ts";

/** One command, as one player or spectator got it. */
interface Step {
  readonly before: Game;
  readonly game: Game;
  readonly last: View | undefined;
  readonly view: View;
  readonly entries: readonly Entry[];
  readonly viewer: Viewer;
}

/** H3 to H5. It goes by how someone could have come to know a thing, and not by whom the records say know it. */
export function checkPlots({ before, game, last, view, entries, viewer }: Step, type: string): void {
  const own = viewer.seat ? game.seats[viewer.seat]?.owns[0] : undefined;
  const name = own && game.profiles[own]?.name;
  const { secretCrimes, questions, wanted } = view.law.the;
  assert.deepEqual(
    [secretCrimes, questions, wanted, view.twists.the],
    [0, [], null, undefined],
    `${type} leaked the GM's file`,
  );
  for (const { id, days } of Object.values(view.plans))
    assert(id === own || days.length === 0, `${type} leaked a plan`);
  for (const { by } of Object.values(view.errands)) assert.equal(by, own, `${type} leaked a plan's line`);
  for (const it of entries) {
    if (it.kind === "errandSettled") assert.equal(it.name, name, `${type} told of another's plan`);
    if (it.kind === "evidenceShown") assert.equal(it.suspect, name, `${type} showed another's evidence`);
    if (it.kind === "twistTold")
      assert(!/'s sister/.test(it.text) || it.text.includes(`${name}'s sister`), `${type} leaked a Relationship`);
  }
  const answered = before.law.the.questions.find(({ id }) => !game.law.the.questions.some((it) => it.id === id));
  const wasThere = answered && (!answered.concealed || answered.party.some((id) => id === own));
  const wasTold = entries.some(({ kind }) => kind === "evidenceShown" || kind === "errandSettled");
  for (const { id, points, framedBy, insiders } of Object.values(view.evidence)) {
    assert(
      insiders.every((it) => it.id === own) && (framedBy ?? own) === own,
      `${type} leaked who knows or who framed`,
    );
    const old = last?.evidence[id];
    const wasAired = entries.some((it) => it.kind === "crimeRecorded" && !it.secret);
    const isOwnDoing = points === own || before.evidence[id]?.hushed;
    if (old) assert(old.points === points || wasTold, `${type} leaked a framing`);
    else assert(wasTold || (answered ? wasThere : wasAired || isOwnDoing), `${type} leaked evidence`);
  }
}
