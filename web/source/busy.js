// Buttons inside something busy take no taps. A new question is busy until it can have been seen.

export const TO_SEE_A_QUESTION_MS = 400;

/**
 * @param {Element} node
 * @param {boolean} busy
 */
export const setBusy = (node, busy) => node.setAttribute("aria-busy", String(busy));

// The style sheet turns pointers away. This is for keys and screen readers.
addEventListener(
  "click",
  (event) => {
    const target = /** @type {Element} */ (event.target);
    if (target.closest("[aria-busy=true] button")) event.stopPropagation();
  },
  true,
);
