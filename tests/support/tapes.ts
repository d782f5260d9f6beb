import { Ambience } from "../../client/panels/sound/ambience.ts";
import { PLACES } from "../../client/panels/sound/places.ts";
import { SACRIFICE, STING_VOICES } from "../../client/panels/sound/stings.ts";
import { buildRig, type Rig, sing } from "../../client/panels/sound/voices.ts";
import type { Backdrop } from "../../shared/rules/scenes/records.ts";

const RATE = 24_000;

/** Runs in a page. It plays at full volume onto a tape, and gives the loudest sample and each half second's level. */
async function record(seconds: number, play: (rig: Rig) => (second: number) => void) {
  let seed = 1;
  Math.random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const tape = new OfflineAudioContext(1, seconds * RATE, RATE);
  const at = play(buildRig(tape));
  for (let second = 1; second < seconds; second++) {
    void tape.suspend(second).then(() => {
      at(second);
      return tape.resume();
    });
  }
  const samples = (await tape.startRendering()).getChannelData(0);
  const levels = Array.from({ length: seconds * 2 }, (_, half) => {
    const stretch = samples.subarray((half * RATE) / 2, ((half + 1) * RATE) / 2);
    return Math.sqrt(stretch.reduce((sum, it) => sum + it * it, 0) / stretch.length);
  });
  return { levels, peak: samples.reduce((most, it) => Math.max(most, Math.abs(it)), 0) };
}

/** A fight starts after 8 seconds, an omen comes at 14, and everyone leaves at 30. */
export const evening = (place: Backdrop) =>
  record(36, (rig) => {
    const ambience = new Ambience(rig, PLACES[place]);
    return (second) => {
      if (second === 8) ambience.tighten(true);
      else if (second === 14) ambience.hush();
      else if (second === 30) ambience.stop();
      else if (second < 30) ambience.tick();
    };
  });

/** The peak of each, over a fight. */
export async function stings() {
  const peaks: [string, number][] = [];
  for (const [name, voices] of Object.entries({ ...STING_VOICES, sacrifice: SACRIFICE })) {
    const { peak } = await record(9, (rig) => {
      new Ambience(rig, PLACES.crypt).tighten(true);
      for (const voice of voices) sing(rig, voice, 2);
      return () => undefined;
    });
    peaks.push([name, peak]);
  }
  return peaks;
}
