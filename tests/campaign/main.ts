import { LENGTHS } from "../../shared/rules/thresholds/house.ts";
import { playCampaign, type Result } from "./campaign.ts";
import { STRATEGIES } from "./player.ts";

const FATES = { liche: "Liche", transcended: "Transcended", ghoul: "Ghoul", taken: "Taken", dead: "Dead" };

const count = Number(process.argv[2] ?? 200);
if (!Number.isInteger(count) || count < LENGTHS.length) {
  console.error(`Give the number of campaigns as a whole number, ${LENGTHS.length} or more.`);
  process.exit(2);
}

const results = Array.from({ length: count }, (_, seed) => {
  const length = LENGTHS[seed % LENGTHS.length]!;
  try {
    return playCampaign(seed, length);
  } catch (cause) {
    throw new Error(`The ${length} campaign with seed ${seed} broke`, { cause });
  }
});

const share = <T>(all: readonly T[], test: (one: T) => boolean) =>
  `${Math.round((100 * all.filter(test).length) / Math.max(1, all.length))}%`;
const shares = (fates: Result["fates"]) => Object.keys(FATES).map((it) => share(fates, ({ fate }) => fate === it));
const sum = (all: readonly Result[], of: (one: Result) => number) => all.reduce((total, one) => total + of(one), 0);

function print(heads: string[], rows: (string | number)[][]) {
  for (const row of [heads, heads.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
  console.log();
}

const byLength = LENGTHS.map((length) => [length, results.filter((it) => it.length === length)] as const);
print(
  [
    "Length",
    "Campaigns",
    "Median weeks",
    "Middle 80%",
    "Ended by the Jailers",
    "Raids",
    "Last stands",
    "Escapes from one",
  ],
  byLength.map(([length, played]) => {
    const weeks = played.map((it) => it.weeks).sort((a, b) => a - b);
    const at = (part: number) => weeks[Math.floor(part * weeks.length)]!.toFixed(1);
    const totals = [
      sum(played, (it) => it.raids),
      sum(played, (it) => Number(it.lastStand)),
      sum(played, (it) => it.escapes),
    ];
    return [length, played.length, at(0.5), `${at(0.1)} to ${at(0.9)}`, share(played, (it) => it.jailers), ...totals];
  }),
);
const fates = results.flatMap((it) => it.fates);
print(
  ["Necromancers", ...Object.values(FATES)],
  [
    ...byLength.map(([length, played]) => [`In a ${length} game`, ...shares(played.flatMap((it) => it.fates))]),
    ...Object.keys(STRATEGIES).map((name) => [`Every ${name}`, ...shares(fates.filter((it) => it.strategy === name))]),
  ],
);
const deeds = (["hunts", "coverUps", "framings", "visits"] as const).map((it) => sum(results, (one) => one[it]));
print(["Hunts", "Cover-ups", "Framings", "Visits by the Law"], [deeds]);
const perWeek = (sum(results, (it) => it.sacrifices) / sum(results, (it) => it.weeks)).toFixed(1);
console.log(`${perWeek} sacrifices a week. ${sum(results, (it) => it.commands)} commands, and no invariant broke.`);
