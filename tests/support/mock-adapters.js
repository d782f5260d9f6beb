// Loaded into a server, this gives its computer a home network and WSL, and keeps it on loopback all the same.
import { syncBuiltinESMExports } from "node:module";
import { Server } from "node:net";
import os from "node:os";

const at = (address) => [{ address, mac: "3c:52:82:00:00:01", family: "IPv4", internal: false }];
os.networkInterfaces = () => ({ "vEthernet (WSL)": at("172.22.16.1"), "Wi-Fi": at("192.168.1.23") });
syncBuiltinESMExports();

const { listen } = Server.prototype;
Server.prototype.listen = function (port) {
  return listen.call(this, port, "127.0.0.1");
};
