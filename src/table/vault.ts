/** Sealing. Foundry sends every document to every browser, so secrets are stored as ciphertext. */
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToUtf8, managedNonce, randomBytes, utf8ToBytes } from "@noble/ciphers/utils.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { base32crockford, base64, hex } from "@scure/base";
import type { Change } from "../rules/engine/changes";
import type { Box } from "../rules/engine/world";

const CODE_BYTES = 20;
const NONCE_CHARACTERS = 32;
const SMALLEST_BOX = 1024;
const SMALLEST_VAULT = 8192;

/** Where a browser keeps its recovery codes, the one to seal with first. */
export interface Keyring {
  read(): string[];
  write(codes: string[]): Promise<void>;
}

type Secrets = Record<string, Record<string, unknown>>;

interface VaultContents {
  /** The nonces of the locked vaults that stood beside this one when it was written, and so are older. */
  after?: string[];
  secrets: Secrets;
}

/** It is new on each write, and can be read without the key. */
const nonceOf = (data: string) => data.slice(0, NONCE_CHARACTERS);

const keyFor = (code: string) => sha256(base32crockford.decode(code));

/** Names a key without giving it away. */
export const keyId = (code: string): string => hex.encode(sha256(keyFor(code))).slice(0, 16);

/** A recovery code as someone typed or pasted it, or null if that cannot be one. */
export function readCode(typed: string): string | null {
  const code = typed.replace(/[^\da-z]/gi, "");
  return /^[\da-tv-z]{32}$/i.test(code) ? base32crockford.encode(base32crockford.decode(code)) : null;
}

export class Vault {
  readonly #opened = new WeakMap<Box, unknown>();

  constructor(readonly keyring: Keyring) {}

  #codeFor = (key: string) => this.keyring.read().find((code) => keyId(code) === key);

  canOpen = ({ key }: Pick<Box, "key">): boolean => !!this.#codeFor(key);

  /** Makes a key if this browser has none, so that play goes on without the old one. */
  async ensureKey(): Promise<void> {
    if (!this.keyring.read().length) await this.keyring.write([base32crockford.encode(randomBytes(CODE_BYTES))]);
  }

  /** Padded to a power of two, with a fresh nonce, so neither its size nor its bytes tell what is inside. */
  seal(value: unknown, smallest = SMALLEST_BOX): Box {
    const [code = ""] = this.keyring.read();
    const json = utf8ToBytes(JSON.stringify(value));
    const padded = new Uint8Array(Math.max(smallest, 2 ** Math.ceil(Math.log2(json.length)))).fill(0x20);
    padded.set(json);
    return { key: keyId(code), data: base64.encode(managedNonce(xchacha20poly1305)(keyFor(code)).encrypt(padded)) };
  }

  /** Null without its key, or if it has been tampered with. */
  open(box: Box): unknown {
    if (this.#opened.has(box)) return this.#opened.get(box);
    const code = this.#codeFor(box.key);
    if (!code) return null;
    try {
      const bytes = managedNonce(xchacha20poly1305)(keyFor(code)).decrypt(base64.decode(box.data));
      this.#opened.set(box, JSON.parse(bytesToUtf8(bytes)));
      return this.#opened.get(box);
    } catch {
      return null;
    }
  }

  /** Oldest first, so that the one written later wins where they differ. */
  #readable(vault: Record<string, string>) {
    const nonces = Object.values(vault).map(nonceOf);
    const rank = ({ after = [] }: VaultContents) => after.filter((nonce) => nonces.includes(nonce)).length;
    return Object.entries(vault)
      .flatMap(([key, data]) => {
        const contents = this.open({ key, data }) as VaultContents | null;
        return contents ? [{ key, ...contents }] : [];
      })
      .sort((a, b) => rank(a) - rank(b));
  }

  /** The secrets that this browser can read, and the ids of the keys that it lacks. */
  read(vault: Record<string, string>): { secrets: Secrets; locked: string[] } {
    const readable = this.#readable(vault);
    const secrets: Secrets = {};
    for (const [name, rows] of readable.flatMap((each) => Object.entries(each.secrets)))
      secrets[name] = { ...secrets[name], ...rows };
    return { secrets, locked: Object.keys(vault).filter((key) => !readable.some((each) => each.key === key)) };
  }

  /** The changes that store these secrets in place of all that can be read now. What is locked is left alone. */
  store(vault: Record<string, string>, secrets: unknown): Change[] {
    const readable = this.#readable(vault);
    const locked = Object.entries(vault).filter(([key]) => !readable.some((each) => each.key === key));
    const { key, data } = this.seal({ after: locked.map(([, sealed]) => nonceOf(sealed)), secrets }, SMALLEST_VAULT);
    const path = (id: string) => ["board", "system", "vault", id];
    const merged = readable.filter((each) => each.key !== key).map((each) => ({ path: path(each.key) }));
    return [...merged, { path: path(key), after: data }];
  }
}
