import { escapeHTML } from "../../common/objects.js";
import { fetchJsonWithTimeout } from "../core/utils.js";
import { DialogV2 } from "./dialog.js";

/** Offers the images that the system ships, or any typed path. */
export class FilePicker {
  constructor(options = {}) {
    this.options = options;
  }

  static get implementation() {
    return FilePicker;
  }

  async browse() {
    const images = (await fetchJsonWithTimeout("stand-in/images.json")).map(escapeHTML);
    const content = document.createElement("div");
    content.innerHTML = `<div class="images">${images.map((path) => `<button type="button" value="${path}"><img src="${path}" alt="${path}" loading="lazy"></button>`).join("")}</div>
      <label>Selected <input type="text" name="file" value="${escapeHTML(this.options.current ?? "")}"></label>`;
    const render = (_event, { element }) =>
      element.querySelector(".images").addEventListener("click", ({ target }) => {
        element.querySelector("input").value = target.closest("button")?.value ?? "";
      });
    const options = {
      classes: ["file-picker"],
      window: { title: "Image Browser" },
      content,
      render,
      ok: { label: "Select File" },
    };
    DialogV2.input(options).then((answer) => answer?.file && this.options.callback?.(answer.file, this));
    return this;
  }

  render() {
    return this.browse();
  }
}
