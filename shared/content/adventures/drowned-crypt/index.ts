import { DROWNED_CRYPT } from "../../../map/lairs/drowned-crypt.ts";
import { readyAdventure } from "../author.ts";
import { CHAPEL, writeChapel } from "./chapel.ts";
import { writeCrypt } from "./crypt.ts";
import { writeGate } from "./gate.ts";
import { writeHouse } from "./house.ts";
import { Pen } from "./parts.ts";
import { writeStreet } from "./street.ts";

const ABOUT = {
  title: DROWNED_CRYPT.name,
  author: "Ossuary",
  licence: "MIT",
  pitch: "Four Necromancers owe the Ghouls a week's fee, and have two nights to get out of dying.",
};

/** The demo's story. Its first scene is bare, since the demo lays it on the crypt where its cult already stands. */
export const DEMO_STORY = readyAdventure("demo", ABOUT, (gm) => {
  const crypt = gm.stage(DROWNED_CRYPT.name, "crypt");
  const gate = gm.stage("The Water Gate", "sewer");
  const house = gm.stage("The Shuttered House", "parlour");
  const street = gm.stage("The Rue aux Ours", "street");
  const chapel = gm.map(CHAPEL);
  writeCrypt(new Pen(gm, crypt), gate);
  const price = writeGate(new Pen(gm, gate), house);
  const bargain = writeHouse(new Pen(gm, house), street);
  writeStreet(gm, new Pen(gm, street), chapel, price);
  writeChapel(new Pen(gm, chapel), price, bargain);
  return crypt;
});
