// The one socket to the server. Messages wait until the world is set up, then run in the order they came.
import { revive } from "../../common/changes.js";
import { escapeHTML } from "../../common/objects.js";
import { boot, unimplemented } from "./environment.js";

const socket = new WebSocket(`ws://${location.host}/${boot.prefix}/socket?world=${boot.world}&seat=${boot.seat}`);
const pending = new Map();
const channels = new Map();
const welcome = Promise.withResolvers();
let backlog = [];
let nextId = 1;

export const worldData = welcome.promise;

/** By type of message. */
export const handlers = {
  emit: ({ channel, payload, senderId }) => [...(channels.get(channel) ?? [])].forEach((fn) => fn(payload, senderId)),
};

function settle({ id, result, error }) {
  const { resolve, reject, onResult } = pending.get(id) ?? {};
  pending.delete(id);
  if (error) ui.notifications.error(escapeHTML(error), { console: !reject });
  try {
    if (error) reject?.(new Error(error));
    else resolve(onResult(result));
  } catch (failure) {
    reject(failure);
  }
}

socket.addEventListener("message", ({ data }) => {
  const message = JSON.parse(data, data.includes("$OPERATOR$") ? revive : undefined);
  if (message.type === "world") welcome.resolve(message);
  else if (message.type === "reply") settle(message);
  else if (backlog) backlog.push(message);
  else handlers[message.type](message);
});

socket.addEventListener("close", () => {
  if (!backlog) ui.notifications.warn("The stand-in's server has stopped.", { permanent: true, console: false });
});

export function startListening() {
  for (const message of backlog) handlers[message.type](message);
  backlog = null;
}

/** `onResult` runs at once on the reply, before any later message. */
export function request(type, body, onResult = (result) => result) {
  return new Promise((resolve, reject) => {
    pending.set(nextId, { resolve, reject, onResult });
    socket.send(JSON.stringify({ type, id: nextId++, ...body }));
  });
}

export const gameSocket = {
  id: `${boot.seat}-${performance.timeOrigin}`,
  get connected() {
    return socket.readyState === WebSocket.OPEN;
  },
  on(channel, listener) {
    const known = /^(system|module)\.|^(connect|disconnect)$/.test(channel);
    if (!known) unimplemented(`The socket event "${channel}"`);
    channels.set(channel, (channels.get(channel) ?? new Set()).add(listener));
  },
  off: (channel, listener) => channels.get(channel)?.delete(listener),
  emit(channel, payload, options) {
    if (typeof options === "function") unimplemented("A socket acknowledgement");
    socket.send(JSON.stringify({ type: "emit", channel, payload, recipients: options?.recipients }));
  },
};
