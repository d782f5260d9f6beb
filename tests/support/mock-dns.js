// Loaded into a server, this answers for the DNS, so that nothing leaves the computer. A tunnel's name appears at the
// third time of asking. Each question about it is printed, with the server that it was put to.
import { Resolver } from "node:dns/promises";

let asked = 0;
Object.assign(Resolver.prototype, {
  setServers(servers) {
    this.mockServer = servers[0];
  },
  resolveNs: async (zone) => [`ns.${zone}`],
  async resolve4(name) {
    if (name.startsWith("ns.")) return ["127.0.0.53"];
    console.log(`DNS: ${name} asked of ${this.mockServer ?? "a cache"}`);
    if (++asked < 3) throw Object.assign(new Error("queryA ENOTFOUND"), { code: "ENOTFOUND" });
    return ["127.0.0.1"];
  },
});
