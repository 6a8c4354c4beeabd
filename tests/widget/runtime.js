/**
 * As little of a Telegram app as the board needs, for QuickJS: elements, storage, a clock that is
 * moved by hand, and `TelegramWidget`. Whatever else the script touches is an error.
 */

const element = () =>
  Object.seal({
    className: "",
    textContent: "",
    disabled: false,
    onclick: null,
    style: Object.seal({ translate: "" }),
    children: [],
    appendChild(child) {
      this.children.push(child);
      return child;
    },
  });

const page = { board: element(), usual: element(), other: element(), line: element() };
const app = { stored: null, asked: [], settle: null, haptics: [], onChatData: null };
const timers = new Map();
let now = 0;
let lastTimer = 0;

Object.assign(globalThis, {
  document: { getElementById: (id) => page[id], createElement: element },
  localStorage: { getItem: () => app.stored, setItem: (_, value) => (app.stored = value) },
  clearTimeout: (id) => timers.delete(id),
  setTimeout(run, delay) {
    timers.set(++lastTimer, { run, due: now + delay });
    return lastTimer;
  },
  TelegramWidget: {
    chatData: null,
    onEvent: (_, handler) => (app.onChatData = handler),
    HapticFeedback: { impactOccurred: (style) => app.haptics.push(style) },
    request(data) {
      if (app.settle) return Promise.reject({ code: "BUSY" });
      app.asked.push(data);
      return new Promise((resolve, reject) => (app.settle = { resolve, reject }));
    },
  },
});

/** What `boards.py` calls. */
globalThis.outside = {
  prepare(chatData, stored) {
    TelegramWidget.chatData = chatData;
    app.stored = stored;
  },
  push(chatData) {
    TelegramWidget.chatData = chatData;
    app.onChatData();
  },
  settle(how, value) {
    const { settle } = app;
    app.settle = null;
    settle[how](value);
  },
  pass(milliseconds) {
    const end = now + milliseconds;
    for (;;) {
      const [id, timer] = [...timers].sort(([, one], [, other]) => one.due - other.due)[0] ?? [];
      if (!timer || timer.due > end) break;
      timers.delete(id);
      now = timer.due;
      timer.run();
    }
    now = end;
  },
  tap(points) {
    const areas = page.board.children.filter((piece) => piece.className === "area");
    for (const point of points) areas[point].onclick();
  },
  press(label) {
    const button = [page.usual, page.other].find((each) => each.textContent === label);
    if (!button.disabled) button.onclick();
  },
  pieces: () => page.board.children.map((i) => [i.className, i.style.translate, i.textContent]),
  buttons: () => [page.usual, page.other].map((each) => [each.textContent, !each.disabled]),
  line: () => page.line.textContent,
  request: () => app.settle && app.asked.at(-1),
  app: (field) => app[field],
};
