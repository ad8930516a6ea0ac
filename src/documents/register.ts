import { registerDocumentClass } from "../foundry/bases";
import { registerModel } from "../foundry/documents";
import { ArcActor } from "./actor";
import { registerBoardBackup } from "./board";
import { registerFormat } from "./format";
import { ArcItem } from "./item";
import { ArcMessage, CARD_TYPE, cardSchema } from "./message";
import { modelFor } from "./models";

export function registerDocuments(): void {
  registerDocumentClass("Actor", ArcActor);
  registerDocumentClass("Item", ArcItem);
  registerDocumentClass("ChatMessage", ArcMessage);
  registerModel("ChatMessage", CARD_TYPE, modelFor(CARD_TYPE, cardSchema));
  registerFormat();
  registerBoardBackup();
}
