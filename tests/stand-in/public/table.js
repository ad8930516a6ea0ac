// The rehearsal table: each seat is a frame that joins when it is first shown, and then stays.
const main = document.querySelector("main");
const split = document.querySelector("[name=split]");
const buttons = [...document.querySelectorAll("[data-seat]")];
const frames = new Map();
/** The seats last chosen, newest first. */
let recent = ["host", "player1"];

function show() {
  const shown = recent.slice(0, split.checked ? 2 : 1);
  buttons.forEach((button, order) => {
    const { seat } = button.dataset;
    button.ariaPressed = String(shown.includes(seat));
    if (shown.includes(seat) && !frames.has(seat)) {
      const frame = Object.assign(document.createElement("iframe"), {
        src: `/?seat=${seat}`,
        title: button.textContent,
      });
      frame.style.order = order;
      frames.set(seat, main.appendChild(frame));
    }
    frames.get(seat)?.toggleAttribute("inert", !shown.includes(seat));
  });
}

for (const button of buttons) {
  button.addEventListener("click", () => {
    recent = [...new Set([button.dataset.seat, ...recent])];
    show();
  });
}
split.addEventListener("change", show);
show();
