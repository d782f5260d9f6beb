import { expect, test } from "vitest";
import { LENGTHS } from "../../../shared/rules/thresholds/house.ts";
import { playCampaign } from "../../campaign/campaign.ts";

test.each(LENGTHS)("bots play a %s campaign to an epilogue, and no invariant breaks", (length) => {
  const { fates, weeks, sacrifices, hunts, coverUps } = playCampaign(LENGTHS.indexOf(length), length);
  expect(weeks).toBeGreaterThan(1);
  expect(sacrifices).toBeGreaterThanOrEqual(Math.floor(weeks));
  expect(hunts).toBeGreaterThan(0);
  if (length !== "short") expect(coverUps).toBeGreaterThan(0);
  expect(fates.filter(({ fate }) => fate !== "living")).toHaveLength(4);
});

test("a seed plays the same campaign every time", () => {
  expect(playCampaign(7, "short")).toEqual(playCampaign(7, "short"));
});
