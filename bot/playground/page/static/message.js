// One message: its bubble and its inline keyboard.

import { changed, colourOf, element, paintAvatar, setText } from "./dom.js";
import { formatted } from "./formatting.js";

const TIME = new Intl.DateTimeFormat("en-GB", { timeStyle: "short" });
const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "long" });
const RIGHT_TO_LEFT_LINE = /^[^\p{L}\u2066-\u2068\n]*[\u200f\p{sc=Arabic}\p{sc=Hebrew}]/mu;

export function updateMessage(node, message, previous, viewerId) {
  const part = (selector) => node.querySelector(selector);
  node.dataset.chat = message.chat;
  node.dataset.message = message.id;
  node.classList.toggle("service", message.service);
  node.classList.toggle("from-bot", message.from_bot);
  node.classList.toggle("own", !message.service && message.sender === viewerId);
  node.classList.toggle("wide", Boolean(message.picture || message.buttons.length));

  const day = DAY.format(message.date * 1000);
  setText(part(".day"), day);
  part(".day").hidden = Boolean(previous) && DAY.format(previous.date * 1000) === day;
  if (!changed(node, message)) return;

  const senderId = message.sender ?? message.chat;
  if (!message.from_bot) {
    paintAvatar(part(".avatar"), senderId, message.sender_name);
    part(".sender").style.color = colourOf(senderId);
  }
  setText(part(".sender"), message.sender_name);
  setText(part("time"), TIME.format(message.date * 1000));
  setText(part(".reaction"), message.reaction ?? "");
  for (const mark of node.querySelectorAll("[data-mark]")) {
    mark.toggleAttribute("hidden", !message[mark.dataset.mark]);
  }
  updatePicture(part(".picture"), message.picture);
  part(".text").replaceChildren(...words(message));
  part(".text").classList.toggle("right-to-left", RIGHT_TO_LEFT_LINE.test(message.text));
  part(".text").dataset.text = message.text;
  if (changed(part(".keyboard"), message.buttons)) {
    part(".keyboard").replaceChildren(...message.buttons.map(keyRow));
  }
}

// Clients hide a deep link's payload.
export function shownText(message) {
  return message.from_bot ? message.text : message.text.replace(/^(\/start(@\w+)?) [\w-]+$/, "$1");
}

function words(message) {
  return message.service ? [message.text] : formatted(shownText(message), message.entities);
}

function updatePicture(image, picture) {
  image.hidden = !picture;
  if (picture && changed(image, picture)) {
    // Its room is reserved, so nothing moves when it loads.
    image.style.aspectRatio = `${picture.width} / ${picture.height}`;
    image.src = picture.url;
  }
}

function keyRow(buttons) {
  return element("div", {}, ...buttons.map(key));
}

function key({ text, data, url, style, copy_text: copied }) {
  const node = element("button", { className: "key", title: text, dir: "auto" }, text);
  if (url) node.dataset.url = url;
  if (data) node.dataset.data = data;
  if (copied) node.addEventListener("click", () => navigator.clipboard.writeText(copied));
  if (style) node.dataset.style = style;
  return node;
}
