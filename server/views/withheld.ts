import type { Game, Records, View } from "../../shared/engine/game.ts";
import { memo } from "../../shared/engine/memo.ts";
import { EXHIBITS, type Exhibit } from "../../shared/rules/broadcast/exhibits.ts";

type Shown = Records[keyof Records];

const maskedBy = memo(({ without }: Exhibit<object>) => without && memo(without));

/** For each kind of exhibit, its collection without what is withheld. Empty while nothing is. */
const censorsOf = memo((showings: Game["showings"]) => {
  if (!Object.values(showings).some(({ withheld }) => withheld)) return [];
  return EXHIBITS.map(([name, exhibit]) => {
    const censor = memo((records: Shown): Shown => {
      let shown: Record<string, object | undefined> = records;
      for (const [key, record] of Object.entries(records) as [string, object][]) {
        const id = exhibit.id(record);
        if (id === null || !showings[id]?.withheld) continue;
        if (shown === records) shown = { ...records };
        shown[key] = maskedBy(exhibit)?.(record);
        if (!shown[key]) delete shown[key];
      }
      return shown;
    });
    return { name, censor };
  });
});

/** A spectator's view, without what was first shown in a stretch that the GM dropped. */
export function withoutWithheld(view: View, { showings }: Game): View {
  const censors = censorsOf(showings);
  if (censors.length === 0) return view;
  return { ...view, ...Object.fromEntries(censors.map(({ name, censor }) => [name, censor((view as Records)[name])])) };
}
