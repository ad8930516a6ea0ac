// The life cycle of a write: _pre* and pre* hooks on the requester, then _on* and hooks on every seat.
import { readChange } from "../../common/changes.js";
import { DOCUMENTS } from "../../common/documents.js";
import { expandObject, isEmpty } from "../../common/objects.js";
import { handlers, request } from "../core/connection.js";
import { Hooks } from "../core/hooks.js";
import { fromUuidSync } from "../core/uuid.js";
import { DataModel, expandChanges } from "./model.js";

const TITLES = { create: "Create", update: "Update", delete: "Delete" };

function collectionOf(documentName, parent) {
  if (!parent) return game.collections.get(documentName);
  if (documentName === "Actor") return new Map([[parent.actor.id, parent.actor]]);
  return parent.getEmbeddedCollection(documentName);
}

/** Invalid data is reported and skipped: the caller's promise resolves, with nothing for it. */
const reportInvalid = (error) => Hooks.onError("ClientDatabaseBackend", error, { log: "error", notify: "error" });

async function allowed(action, document, args, options) {
  const title = TITLES[action];
  if ((await document[`_pre${title}`](...args, options, game.user)) === false) return false;
  return options.noHook || Hooks.call(`pre${title}${document.documentName}`, document, ...args, options, game.user.id);
}

function existing(documentName, parent, id) {
  const document = collectionOf(documentName, parent).get(id, { invalid: true });
  if (!document) throw new Error(`${documentName} "${id}" does not exist!`);
  return document;
}

const systemChange = (changes) =>
  Object.entries(changes)
    .map((entry) => readChange(...entry))
    .find(({ key }) => key === "system");

function checkTypeChange(document, changes, { recursive }) {
  if (!DOCUMENTS[document.documentName].typed || (changes.type ?? document.type) === document.type) return;
  const system = systemChange(changes);
  if (system && (system.kind === "replace" || !recursive)) return;
  throw new Error("The type of a Document can be changed only if the system field is force-replaced.");
}

const PREPARE = {
  async create(cls, given, parent, options) {
    const data = given instanceof DataModel ? given.toObject() : expandObject(given);
    let document;
    try {
      document = new cls(data, { parent });
    } catch (error) {
      return reportInvalid(error);
    }
    return (await allowed("create", document, [data], options)) ? document.toObject() : undefined;
  },

  async update(cls, given, parent, options) {
    if (!given._id) throw new Error("You must provide an _id for every object in the update data Array.");
    const document = existing(cls.documentName, parent, given._id);
    let changes = expandChanges(given);
    // The type tells migrateData which model to ask, and is dropped again unless it was given.
    const typed = DOCUMENTS[cls.documentName].typed && !("type" in changes);
    changes = cls.migrateDataSafe(typed ? { ...changes, type: document.type } : changes);
    if (typed) delete changes.type;
    if (!(await allowed("update", document, [changes], options))) return undefined;
    try {
      checkTypeChange(document, changes, options);
      const effective = document.updateSource(changes, {
        dryRun: true,
        diff: options.diff,
        recursive: options.recursive,
      });
      delete effective._id;
      return isEmpty(effective) && options.diff ? undefined : { ...effective, _id: document.id };
    } catch (error) {
      return reportInvalid(error);
    }
  },

  async delete(cls, id, parent, options) {
    return (await allowed("delete", existing(cls.documentName, parent, id), [], options)) ? id : undefined;
  },
};

export async function write(action, cls, given, operation = {}) {
  const { parent = null, pack = null, ...rest } = operation;
  // Foundry fills in the caller's own object, so one that is used twice carries the first call's parent.
  Object.assign(operation, { action, parent, modifiedTime: Date.now() });
  const { documentName } = cls;
  if (pack ?? parent?.pack)
    throw new Error(`You may not ${action} documents in the locked compendium "${pack ?? parent.pack}".`);
  if (!parent && !DOCUMENTS[documentName].world) throw new Error(`A ${documentName} needs a parent.`);
  const options = {
    render: true,
    ...(action === "update" && { diff: true, recursive: true }),
    ...rest,
    action,
    parent,
  };
  if (action === "delete" && options.deleteAll) given = [...collectionOf(documentName, parent).keys()];
  const entries = [];
  for (const entry of given) {
    const prepared = await PREPARE[action](cls, entry, parent, options);
    if (prepared) entries.push(prepared);
  }
  if (!entries.length) return [];
  const body = { action, documentName, parentUuid: parent?.uuid, entries, options: { ...options, parent: undefined } };
  return request("modify", body, receive);
}

const COMMIT = {
  create(collection, source, parent, field) {
    const document = collection._load(source, { parent });
    parent?._source[field].push(document?._source ?? source);
    return document;
  },

  update(collection, changes, parent, field) {
    const document = collection.get(changes._id, { invalid: true });
    document?.updateSource(changes, { _trusted: true });
    if (!document || collection.has(changes._id)) return document;
    // It was invalid until now, and may be mended.
    if (parent)
      Object.assign(
        parent._source[field].find(({ _id }) => _id === changes._id),
        document._source,
      );
    return collection._load(document.toObject(), { parent }) ?? document;
  },

  delete(collection, id, parent, field) {
    const document = collection.get(id, { invalid: true });
    collection.delete(id);
    if (parent) parent._source[field] = parent._source[field].filter(({ _id }) => _id !== id);
    return document;
  },
};

function guarded(step) {
  try {
    step();
  } catch (error) {
    console.error(error);
  }
}

function receive({ action, documentName, parentUuid, entries, options, userId, delta }) {
  if (!entries.length) return [];
  const parent = parentUuid ? fromUuidSync(parentUuid, { invalid: true }) : null;
  const collection = collectionOf(documentName, parent);
  const field = DOCUMENTS[documentName].collection;
  const title = TITLES[action];
  options = { ...options, parent };
  const done = entries
    .map((entry) => [COMMIT[action](collection, entry, parent, field), entry])
    .filter(([found]) => found);
  const documents = done.map(([document]) => document);
  const ancestors = [];
  for (let at = parent; at && at.documentName !== "Token"; at = at.parent) ancestors.push(at);
  if (delta) fromUuidSync(parentUuid.split(".", 4).join("."))._source.delta = delta;
  const root = ancestors.at(-1);
  root?.reset();
  for (const changed of root ? [root] : documents) changed._refreshDependents?.();

  for (const [document, entry] of done) {
    guarded(() => document[`_on${title}`](...(action === "delete" ? [] : [entry]), options, userId));
    Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? [entry] : []), options, userId);
  }
  for (const ancestor of ancestors) {
    guarded(() => ancestor[`_on${title}DescendantDocuments`](parent, field, documents, entries, options, userId));
  }
  if (!parent && options.render) collection.render();
  return documents;
}

handlers.modified = receive;
