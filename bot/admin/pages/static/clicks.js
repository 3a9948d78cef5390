// A click counts only on a button that the operator has had time to see.
//
// Otherwise the second half of a double click, or a click made just as a slow reply redraws the page,
// would land on whatever has come under the pointer.

const TIME_TO_SEE = 500;
const timers = new WeakMap();
let places = new WeakMap();

function holdMovedButtons() {
  const moved = [...document.querySelectorAll("main button, dialog button, #toast button")].filter(
    (button) => {
      const [before, now] = [places.get(button), `${button.offsetLeft} ${button.offsetTop}`];
      places.set(button, now);
      return now !== before;
    },
  );
  for (const button of moved) {
    button.ariaDisabled = "true";
    clearTimeout(timers.get(button));
    timers.set(
      button,
      setTimeout(() => (button.ariaDisabled = null), TIME_TO_SEE),
    );
  }
}

export function guardClicks() {
  const early = (name, listener) => addEventListener(name, listener, { capture: true });
  new MutationObserver(holdMovedButtons).observe(document.body, { childList: true, subtree: true });
  // A dialog that closes uncovers buttons without moving them.
  early("close", () => {
    places = new WeakMap();
    holdMovedButtons();
  });
  early("click", (event) => {
    const target = event.target.closest("button, a");
    // `detail` counts the clicks in a row, and is 0 for the keyboard.
    if (target && (event.detail > 1 || (event.detail === 1 && target.ariaDisabled))) {
      event.preventDefault();
      event.stopPropagation();
    }
  });
  early("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !event.target.matches("textarea")) event.preventDefault();
  });
}
