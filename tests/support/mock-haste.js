// Loaded into a server, this makes its long waits for a request thirty times shorter, and Node's own limit on a whole
// request, if that is on, a single second.
import { Server } from "node:http";
import { Socket } from "node:net";

const { setTimeout } = Socket.prototype;
Socket.prototype.setTimeout = function (milliseconds, listener) {
  return setTimeout.call(this, milliseconds >= 20_000 ? milliseconds / 30 : milliseconds, listener);
};

const { listen } = Server.prototype;
Server.prototype.listen = function (...args) {
  this.connectionsCheckingInterval = 100;
  if (this.requestTimeout > 0) Object.assign(this, { requestTimeout: 1000, headersTimeout: 1000 });
  return listen.apply(this, args);
};
