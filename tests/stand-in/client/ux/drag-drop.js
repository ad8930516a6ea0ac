export class DragDrop {
  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} } = {}) {
    Object.assign(this, { dragSelector, dropSelector, permissions, callbacks });
  }

  static get implementation() {
    return DragDrop;
  }

  can(action, selector) {
    return this.permissions[action]?.(selector) ?? true;
  }

  /** Handlers are assigned, not added, so binding again after each render is safe. */
  bind(html) {
    const canDrag = this.dragSelector && this.can("dragstart", this.dragSelector);
    for (const element of this.dragSelector ? html.querySelectorAll(this.dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragend = (event) => this.callbacks.dragend?.(event);
      element.ondragstart = (event) => {
        if (canDrag) this.callbacks.dragstart?.(event);
        if (event.dataTransfer.items.length) event.stopPropagation();
      };
    }
    const canDrop = this.can("drop", this.dropSelector);
    for (const element of !this.dropSelector || html.matches(this.dropSelector)
      ? [html]
      : html.querySelectorAll(this.dropSelector)) {
      for (const type of ["dragover", "dragenter", "dragleave", "drop"]) {
        element[`on${type}`] = (event) => {
          if (!canDrop) return;
          event.preventDefault();
          this.callbacks[type]?.(event);
        };
      }
    }
    return this;
  }
}

export const startDrag = (event, data) => event.dataTransfer.setData("text/plain", JSON.stringify(data));
