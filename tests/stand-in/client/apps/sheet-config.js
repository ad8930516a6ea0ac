export class DocumentSheetConfig {
  static registerSheet(documentClass, scope, cls, { types, label, makeDefault = false } = {}) {
    const { sheetClasses } = CONFIG[documentClass.documentName];
    const id = `${scope}.${cls.name}`;
    for (const type of types ?? documentClass.TYPES) {
      const sheets = (sheetClasses[type] ??= {});
      if (makeDefault) for (const other of Object.values(sheets)) other.default = false;
      sheets[id] = { id, cls, label, default: makeDefault };
    }
  }

  static unregisterSheet(documentClass, scope, cls, { types } = {}) {
    const { sheetClasses } = CONFIG[documentClass.documentName];
    for (const type of types ?? documentClass.TYPES) delete sheetClasses[type]?.[`${scope}.${cls.name}`];
  }

  /** The stand-in's own: the class that a document's sheet has. */
  static classFor(document) {
    const sheets = CONFIG[document.documentName].sheetClasses[document.type ?? "base"] ?? {};
    const all = Object.values(sheets);
    return (sheets[document.flags?.core?.sheetClass] ?? all.find((sheet) => sheet.default) ?? all.at(-1))?.cls;
  }
}
