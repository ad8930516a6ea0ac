// A world's documents as plain data. Like Foundry's server, it checks permissions and knows no system's schema.
import { applyChanges, applyDelta, applyDocumentChanges } from "../common/changes.js";
import { DOCUMENTS, LEVELS, ROLES, WORLD_DOCUMENTS } from "../common/documents.js";
import { deepClone, hasProperty, randomID } from "../common/objects.js";
import { mayModify } from "../common/permissions.js";
import { SEATS, userIdOf } from "../common/seats.js";
import { sanitize } from "./sanitize.js";

const byId = (list, id) => list.find(({ _id }) => _id === id);

function identify(documentName, source, stats) {
  source._id ??= randomID();
  if (stats) source._stats = { ...source._stats, ...stats };
  for (const [name, field] of Object.entries(DOCUMENTS[documentName].embedded ?? {})) {
    if (Array.isArray(source[field])) for (const child of source[field]) identify(name, child, stats);
  }
  return source;
}

export class Database {
  constructor(manifest, release) {
    this.manifest = manifest;
    this.release = release;
    this.load({});
  }

  /** Takes `{actors: [...], settings: [...], ...}`. A seat whose user is not listed gets the usual one. */
  load(data) {
    this.data = {};
    for (const name of WORLD_DOCUMENTS) {
      const { collection } = DOCUMENTS[name];
      this.data[collection] = (deepClone(data[collection]) ?? []).map((source) => identify(name, source));
    }
    for (const [seat, user] of Object.entries(SEATS)) {
      if (!this.user(userIdOf(seat))) this.data.users.push({ _id: userIdOf(seat), ...user });
    }
  }

  user(id) {
    return byId(this.data.users, id);
  }

  #stats(user) {
    const { id: systemId, version: systemVersion } = this.manifest;
    return {
      coreVersion: this.release.version,
      systemId,
      systemVersion,
      modifiedTime: Date.now(),
      lastModifiedBy: user._id,
    };
  }

  #actorOf = (token) => {
    const base = byId(this.data.actors, token.actorId);
    return base && token.delta && !token.actorLink ? applyDelta(base, token.delta) : base;
  };

  /** Follows a parent's UUID down to the list that holds the documents. An unlinked token's Actor is built on the way. */
  #locate(documentName, parentUuid) {
    const steps = parentUuid?.split(".") ?? [];
    const place = {};
    let holder = this.data;
    const listIn = (name) => {
      if (name !== "Actor" || holder === this.data) return (holder[DOCUMENTS[name].collection] ??= []);
      place.token = holder;
      place.actor = this.#actorOf(holder);
      return place.actor ? [place.actor] : [];
    };
    for (let i = 0; i < steps.length; i += 2) {
      holder = byId(listIn(steps[i]), steps[i + 1]);
      if (!holder) throw new Error(`The parent ${parentUuid} does not exist.`);
      if (i === 0 || steps[i] === "Actor") place.parent = holder;
    }
    place.list = listIn(documentName);
    return place;
  }

  #authorise(user, action, documentName, context) {
    const { source, changes } = context;
    const reserved = this.manifest.documentTypes?.[documentName]?.[source.type]?.gmOnlyFields ?? [];
    const barred = user.role < ROLES.ASSISTANT && reserved.some((path) => hasProperty(changes, `system.${path}`));
    if (!barred && mayModify(user, action, documentName, { ...context, actorOf: this.#actorOf })) return;
    throw new Error(`User ${user.name} lacks permission to ${action} ${documentName} [${source._id}]`);
  }

  /** Runs one operation, all of it or none. Returns what every seat is told. */
  modify(user, { action, documentName, parentUuid, entries, options }) {
    const place = this.#locate(documentName, parentUuid);
    const { list, parent, token } = place;
    const held = entries.map((entry) => {
      const source = action === "create" ? entry : byId(list, entry._id ?? entry);
      if (!source) throw new Error(`${documentName} "${entry._id ?? entry}" does not exist!`);
      if (action === "create" && parent && options.keepId && byId(list, entry._id)) {
        throw new Error(`The _id [${entry._id}] already exists within the parent collection: ${parentUuid}`);
      }
      this.#authorise(user, action, documentName, { source, parent, changes: action === "update" ? entry : undefined });
      return source;
    });
    const stats = this.#stats(user);
    held.forEach((source, i) => {
      if (action === "delete") return list.includes(source) && list.splice(list.indexOf(source), 1);
      sanitize(this.manifest, documentName, entries[i], source);
      if (action === "update") {
        entries[i]._stats = { ...entries[i]._stats, ...stats };
        return applyDocumentChanges(documentName, source, identify(documentName, entries[i]));
      }
      if (!options.keepId) source._id = null;
      if (source.ownership && !parent) source.ownership[user._id] = LEVELS.OWNER;
      identify(documentName, source, { ...stats, createdTime: stats.modifiedTime });
      // A fixed id is no lock in Foundry: the later of two creations wins.
      const taken = list.findIndex(({ _id }) => _id === source._id);
      list[taken < 0 ? list.length : taken] = deepClone(source);
    });
    if (token) this.#keepDelta(place, documentName, parentUuid, entries);
    return { action, documentName, parentUuid, entries, options, userId: user._id, delta: token?.delta };
  }

  /** A token stores changes to its Actor's own fields, and whole copies of the embedded documents that changed. */
  #keepDelta({ token, actor }, documentName, parentUuid, entries) {
    const delta = (token.delta ??= {});
    if (documentName === "Actor") return entries.forEach((changes) => applyChanges(delta, changes));
    const [name = documentName, itemId] = parentUuid.split(".").slice(6);
    const field = DOCUMENTS[name].collection;
    for (const id of itemId ? [itemId] : entries.map((entry) => entry._id ?? entry)) {
      const others = (delta[field] ?? []).filter(({ _id }) => _id !== id);
      delta[field] = [...others, byId(actor[field], id) ?? { _id: id, _tombstone: true }];
    }
  }
}
