// What the page was started with, and the means of refusing what the stand-in does not implement.
export const boot = JSON.parse(document.getElementById("stand-in-boot").textContent);
export const generation = boot.release.generation;
export const V14 = generation === 14;

export function unimplemented(what) {
  throw new Error(`${what} is not implemented by the stand-in in v${generation} mode. See docs/stand-in.md.`);
}

const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType", "length"]);

/** Reading a missing member throws. `absent` lists those that Foundry itself may lack, which read as undefined. */
export function strict(name, members, absent = []) {
  return new Proxy(members, {
    get(target, key, receiver) {
      if (key in target) return Reflect.get(target, key, receiver);
      if (typeof key === "symbol" || PROBES.has(key) || absent.includes(key)) return undefined;
      return unimplemented(`${name}.${key}`);
    },
  });
}

/** Removes members from a class or object unless the page runs that generation. */
export function onlyIn(wanted, holder, ...names) {
  if (generation !== wanted) for (const name of names) delete holder[name];
}

/** Many tables play over plain HTTP, where browsers withhold these. Loopback counts as secure, so they are removed. */
export function dropSecureContext() {
  delete Crypto.prototype.subtle;
  delete Crypto.prototype.randomUUID;
  delete Navigator.prototype.clipboard;
  delete Navigator.prototype.locks;
  Object.defineProperty(window, "isSecureContext", { value: false });
}
