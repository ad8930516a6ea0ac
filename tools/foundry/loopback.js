// Loaded into Foundry's process. Foundry has no option for its address, and would offer a world without passwords to
// the whole network.
import { Server } from "node:net";

const { listen } = Server.prototype;

Server.prototype.listen = function (first, ...rest) {
  const port = typeof first === "object" ? first.port : first;
  if (!/^\d+$/.test(port)) return listen.call(this, first, ...rest);
  return listen.call(this, Number(port), "127.0.0.1", ...rest.filter((each) => typeof each === "function"));
};
