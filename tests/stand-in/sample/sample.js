// The least system that exercises the stand-in, for the stand-in's own spec.
const { HTMLField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;
const { api, apps, sheets } = foundry.applications;
const count = (initial) => new NumberField({ required: true, nullable: false, initial });

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      health: new SchemaField({ value: count(5), max: count(10) }),
      mood: new StringField({ required: true, initial: "calm", choices: ["calm", "angry"] }),
      marks: new TypedObjectField(new SchemaField({ size: count(1) })),
      story: new HTMLField(),
      undeclared: new HTMLField(),
    };
  }

  static migrateData(source) {
    if (source.mood === "cross") source.mood = "angry";
    return super.migrateData(source);
  }

  prepareDerivedData() {
    this.load = this.parent.items.size;
  }
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { classes: ["hero"], form: { submitOnChange: true }, window: { resizable: true } };
  static PARTS = { body: { template: "systems/sample/hero.hbs" } };
}

globalThis.heard = [];

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  apps.DocumentSheetConfig.registerSheet(Actor, "sample", HeroSheet, { types: ["hero"], makeDefault: true });
  game.socket.on("system.sample", (...args) => globalThis.heard.push(args));
  game.keybindings.register("sample", "ping", {
    name: "Ping",
    editable: [{ key: "KeyP", modifiers: ["Shift"] }],
    onDown: () => globalThis.heard.push("key"),
  });
  for (const scope of ["client", "user", "world"])
    game.settings.register("sample", scope, {
      name: `A ${scope} number`,
      scope,
      config: true,
      type: Number,
      default: 0,
    });
});
