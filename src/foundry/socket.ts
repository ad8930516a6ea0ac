import { SYSTEM_ID, world } from "./system";

const CHANNEL = `system.${SYSTEM_ID}`;

/** Always to named users, since a broadcast would hand a ballot to every player. */
export function send(recipients: string[], payload: object): void {
  world().socket.emit(CHANNEL, payload, { recipients });
}

/** The server appends the sender's id, so it cannot be forged. A message without one is dropped. */
export function listen(listener: (payload: unknown, sender: string) => void): void {
  world().socket.on(CHANNEL, (payload: unknown, sender: unknown) => {
    if (typeof sender === "string") listener(payload, sender);
  });
}
