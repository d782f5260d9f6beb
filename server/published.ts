import { Resolver } from "node:dns/promises";
import { setTimeout as sleep } from "node:timers/promises";

const ASK_EVERY_MS = 500;

/**
 * Waits until a new name is in the DNS, and says whether it came in time. It asks the zone's own name servers, since
 * any other would remember the miss, and give it to the first friend who clicks.
 */
export async function isPublished(name: string, patienceMs: number): Promise<boolean> {
  const limits = { timeout: 1000, tries: 1 };
  const [usual, authority] = [new Resolver(limits), new Resolver(limits)];
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(ASK_EVERY_MS)) {
    try {
      const [server = ""] = await usual.resolveNs(name.slice(name.indexOf(".") + 1));
      authority.setServers(await usual.resolve4(server));
      await authority.resolve4(name);
      return true;
    } catch {
      // Not there yet, or this network lets no question out.
    }
  }
  return false;
}
