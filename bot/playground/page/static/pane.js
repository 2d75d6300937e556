// A chat on screen: its messages, scrolling, composer, toast and alert.

import { changed, element, fromTemplate, setText, syncChildren } from "./dom.js";
import { updateMessage } from "./message.js";

const NEAR_BOTTOM = 40;
// On a touch screen, :hover stays wherever the last tap was.
const hasCursor = matchMedia("(hover: hover)");

export class Pane {
  #following = true;
  #lastTop = 0;

  // `on` holds the handlers: say(text), tap(button, fields), openLink(url), dismiss().
  constructor(root, on) {
    this.root = root;
    root.querySelector("header").after(fromTemplate("pane-body"));
    this.scroller = this.part(".scroller");

    this.scroller.addEventListener("click", (event) => this.#click(event, on));
    this.scroller.addEventListener("scroll", () => this.#noteScroll());
    new ResizeObserver(() => this.#following && this.scrollToEnd()).observe(this.scroller);
    this.part(".commands").addEventListener("click", (event) => this.#click(event, on));
    this.part(".newer").addEventListener("click", () => this.scrollToEnd());
    this.part(".alert button").addEventListener("click", on.dismiss);
    this.part(".composer").addEventListener("submit", (event) => {
      event.preventDefault();
      const input = event.target.elements.text;
      on.say(input.value);
      input.value = "";
      // Frees the number keys for switching players.
      input.blur();
      this.scrollToEnd();
    });
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  show({ chatId, viewerId, messages, commands, intro, placeholder, canWrite, notice }) {
    const switched = changed(this.root, chatId);
    this.root.dataset.chat = chatId;
    this.part(".composer").hidden = !canWrite;
    this.part(".gate").hidden = canWrite;
    this.part(".composer input").placeholder = placeholder;
    this.part(".intro").hidden = !intro;
    setText(this.part(".intro"), intro ?? "");
    this.#showCommands(commands);
    this.#showMessages(messages, viewerId, switched);
    this.#showNotice(notice);
  }

  scrollToEnd() {
    this.scroller.scrollTop = this.scroller.scrollHeight;
    this.#noteScroll();
  }

  flash() {
    this.part("header").animate({ background: ["#ffe9a8", "#fff"] }, 1200);
    this.scrollToEnd();
  }

  #showMessages(messages, viewerId, switched) {
    const list = this.part(".messages");
    const keyOf = (message) => `${message.chat}/${message.id}`;
    const aimedAt = hasCursor.matches ? list.querySelector(".keyboard > div:hover") : null;
    const aimedTop = aimedAt?.getBoundingClientRect().top;
    const known = new Set([...list.children].map((node) => node.dataset.key));
    const newPrompt = messages.some((m) => !known.has(keyOf(m)) && (m.buttons.length || m.picture));

    syncChildren(list, messages, keyOf, "message", (node, message, index) =>
      updateMessage(node, message, messages[index - 1], viewerId),
    );

    if (switched || newPrompt) {
      this.scrollToEnd();
    } else if (aimedAt?.isConnected) {
      // Keep the buttons where the cursor is, whatever changed around them.
      this.scroller.scrollTop += aimedAt.getBoundingClientRect().top - aimedTop;
      this.#noteScroll({ keepFollowing: true });
    } else if (this.#following) {
      this.scrollToEnd();
    }
  }

  #noteScroll({ keepFollowing = false } = {}) {
    const { scrollHeight, scrollTop, clientHeight } = this.scroller;
    const atEnd = scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM;
    this.part(".newer").hidden = atEnd;
    // Only scrolling that the person did stops the pane from following new messages.
    if (atEnd || (!keepFollowing && scrollTop !== this.#lastTop)) this.#following = atEnd;
    this.#lastTop = scrollTop;
  }

  #showCommands(commands) {
    const menu = this.part(".commands > div");
    if (!changed(menu, commands)) return;
    const entries = commands.map(({ command, description }) => {
      const entry = element("button", { type: "button" }, element("b", {}, `/${command}`), description);
      entry.dataset.command = `/${command}`;
      return entry;
    });
    menu.replaceChildren(...(entries.length ? entries : [element("label", {}, "No commands yet")]));
  }

  #showNotice(notice) {
    this.part(".toast").hidden = !notice || notice.alert;
    this.part(".alert").hidden = !notice?.alert;
    setText(this.part(".toast"), notice && !notice.alert ? notice.text : "");
    setText(this.part(".alert p"), notice?.alert ? notice.text : "");
  }

  #click(event, on) {
    const target = event.target.closest("[data-data], [data-url], [data-command], .picture");
    if (!target) return;
    event.preventDefault();
    const { data, url, command } = target.dataset;
    if (command) {
      on.say(command);
      this.scrollToEnd();
    } else if (url) {
      on.openLink(url);
    } else if (data) {
      const { chat, message } = target.closest(".message").dataset;
      on.tap(target, { chat: Number(chat), message: Number(message), data });
    } else {
      const viewer = document.getElementById("viewer");
      viewer.firstElementChild.src = target.src;
      viewer.showModal();
    }
  }
}
