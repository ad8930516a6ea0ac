import path from "node:path";
import { pathToFileURL } from "node:url";
import { failOn, listFiles, PROJECT_ROOT, ProjectError, readManifest, readYaml } from "../project.js";
import { COLLECTIONS, deriveId, describe, finishDocument } from "./documents.js";

function checkDeclarations(root, packs) {
  const names = packs.map((pack) => pack.name);
  const folders = listFiles(root, "packs/*/**").map((file) => file.split("/")[1]);
  failOn([
    ...names
      .filter((name) => !/^[\w-]+$/.test(name ?? ""))
      .map((name) => `system.json: bad pack name "${name}": use letters, digits, hyphens and underscores.`),
    ...names
      .filter((name, index) => names.indexOf(name) < index)
      .map((name) => `system.json: duplicate pack "${name}".`),
    ...packs
      .filter((pack) => !Object.hasOwn(COLLECTIONS, pack.type))
      .map((pack) => `system.json: pack "${pack.name}" has an unknown type, ${pack.type}.`),
    ...folders.filter((name) => !names.includes(name)).map((name) => `packs/${name} is not among system.json's packs.`),
  ]);
}

/** Collects one pack's documents, and notes its mistakes in `problems`. */
function collector(pack, manifest, problems) {
  const entries = new Map();
  function addOne(file, source) {
    const document = finishDocument(source, pack, manifest);
    const other = entries.get(document._id);
    if (other) {
      throw new ProjectError(
        `${describe(document)} has a duplicate _id, ${document._id}, as has ${describe(other.document)} in ${other.file}.`,
      );
    }
    entries.set(document._id, { file, document });
  }
  return {
    name: pack.name,
    documents: () => [...entries.values()].map((entry) => entry.document),
    add(file, sources) {
      for (const source of [sources ?? []].flat()) {
        try {
          addOne(file, source);
        } catch (error) {
          if (!(error instanceof ProjectError)) throw error;
          problems.push(`${file}: ${error.message}`);
        }
      }
    },
    checkFolders() {
      for (const { file, document } of entries.values()) {
        if (document.folder && !entries.get(document.folder)?.document._key.startsWith("!folders!")) {
          problems.push(`${file}: ${describe(document)} is in folder ${document.folder}, which this pack lacks.`);
        }
      }
    },
  };
}

async function generate(root, file, packs) {
  try {
    const { default: generator } = await import(pathToFileURL(path.resolve(root, file)).href);
    if (typeof generator !== "function") throw new ProjectError("its default export must be a function.");
    return await generator({ packs: structuredClone(packs), deriveId });
  } catch (error) {
    throw new ProjectError(`${file}: ${error instanceof ProjectError ? error.message : error.stack}`, { cause: error });
  }
}

/** Resolves to `{ [pack name]: documents }` for each pack in system.json, Folders included, ready to be compiled. */
export async function readPackSources(root = PROJECT_ROOT) {
  const manifest = readManifest(root);
  checkDeclarations(root, manifest.packs ?? []);
  const problems = [];
  const packs = (manifest.packs ?? []).map((pack) => collector(pack, manifest, problems));
  const byName = () => Object.fromEntries(packs.map((pack) => [pack.name, pack.documents()]));

  for (const pack of packs) {
    for (const file of listFiles(root, `packs/${pack.name}/**/*.{yml,yaml}`)) pack.add(file, readYaml(root, file));
  }
  failOn(problems);

  const fromYaml = byName();
  for (const pack of packs) {
    for (const file of listFiles(root, [`packs/${pack.name}/**/*.js`, "!**/_*.js"])) {
      pack.add(file, await generate(root, file, fromYaml));
    }
    pack.checkFolders();
  }
  failOn(problems);
  return byName();
}
