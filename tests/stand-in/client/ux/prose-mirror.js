import { cleanHTML } from "../core/utils.js";
import { setInputAttributes } from "./inputs.js";

/** The rich-text element's contract, over a plain editable box: it shows its children until it is opened. */
export class HTMLProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  #internals = this.attachInternals();
  #value;
  #enriched;
  #content;
  /** The editor's markup when it was opened. */
  #untouched;

  static create({ value = "", enriched = "", toggled = false, ...config }) {
    const element = setInputAttributes(document.createElement("prose-mirror"), config);
    element.setAttribute("value", value);
    element.toggleAttribute("toggled", toggled);
    return Object.assign(element, { innerHTML: enriched });
  }

  get form() {
    return this.#internals.form;
  }
  get name() {
    return this.getAttribute("name");
  }
  get open() {
    return this.hasAttribute("open") || !this.hasAttribute("toggled");
  }
  get disabled() {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled) {
    this.toggleAttribute("disabled", disabled);
  }
  get value() {
    return this.#content?.isContentEditable
      ? this.#content.innerHTML
      : (this.#value ?? this.getAttribute("value") ?? "");
  }
  set value(value) {
    this.#value = value;
    this.#draw();
  }

  connectedCallback() {
    if (this.#content) return;
    this.#value ??= this.value;
    this.#enriched = this.innerHTML;
    this.removeAttribute("value");
    this.#draw();
  }

  formDisabledCallback() {
    if (this.#content) this.#draw();
  }

  #draw() {
    const editing = this.open && !this.matches(":disabled");
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    this.innerHTML = editing
      ? `<menu class="editor-menu"><li><button type="button" data-action="save"><i class="fa-solid fa-floppy-disk" inert></i> Save</button></li></menu>
         <div class="editor-container"><div class="editor-content ProseMirror" contenteditable="true" role="textbox" aria-multiline="true"></div></div>`
      : `<div class="editor-content"></div><button type="button" class="icon toggle" aria-label="Edit"><i class="fa-solid fa-pen-to-square" inert></i></button>`;
    const button = this.querySelector("button");
    this.#content = this.querySelector(".editor-content");
    this.#content.innerHTML = editing
      ? cleanHTML(this.#value) || "<p><br></p>"
      : this.#enriched || cleanHTML(this.#value);
    this.#untouched = this.#content.innerHTML;
    if (editing) this.#content.ariaLabel = this.ariaLabel ?? "Text";
    button.disabled = this.matches(":disabled");
    button.addEventListener("click", () => (editing ? this.save() : this.#edit()));
    this.#content.addEventListener("keydown", (event) => {
      if (event.code !== "KeyS" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.save();
    });
  }

  #edit() {
    this.toggleAttribute("open", true);
    this.#draw();
    this.#content.focus();
    this.dispatchEvent(new Event("open"));
  }

  isDirty() {
    return !!this.#content?.isContentEditable && this.#content.innerHTML !== this.#untouched;
  }

  save() {
    const changed = this.isDirty();
    if (changed) [this.#value, this.#enriched] = [this.value, ""];
    this.removeAttribute("open");
    this.#draw();
    this.dispatchEvent(new Event("save", { bubbles: true }));
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
    if (!this.open) this.dispatchEvent(new Event("close"));
  }
}
