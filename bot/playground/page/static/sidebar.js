// The lists of players and groups, their unread messages, and the bot's mistakes.

import { changed, element, paintAvatar, setText, syncChildren } from "./dom.js";
import { shownText } from "./message.js";
import { inSight } from "./phone.js";

const STATUS = { unopened: "Has not started the bot", blocked: "Has blocked the bot" };

// Messages that have been on screen, or were there before the page opened.
const seen = new Set();

export function showSidebar(state, player, group) {
  const firstLook = !document.querySelector("#players > *");
  const chats = Object.entries({ private: player, group });
  const onScreen = chats.filter(([pane]) => inSight(pane)).map(([, chat]) => chat);
  for (const chat of firstLook ? [...state.players, ...state.groups] : onScreen) {
    for (const message of chat.messages) seen.add(`${message.chat}/${message.id}`);
  }

  const players = document.getElementById("players");
  syncChildren(players, state.players, (each) => each.id, "entry", (node, each, index) => {
    updateEntry(node, each, each.name, each === player, STATUS[each.status]);
    node.dataset.player = each.name;
    node.setAttribute("aria-label", `Play as ${each.name}`);
    node.classList.toggle("admin", group.admins.includes(each.id));
    setText(node.querySelector("kbd"), index < 10 ? String((index + 1) % 10) : "");
  });
  const groups = document.getElementById("groups");
  syncChildren(groups, state.groups, (each) => each.id, "entry", (node, each) => {
    updateEntry(node, each, each.title, each === group);
    node.dataset.group = each.title;
    node.setAttribute("aria-label", `Show ${each.title}`);
  });
  setText(document.getElementById("crowd"), group.crowd ? `${group.crowd} in this group` : "simulated");
  for (const [pane, chat] of chats) showUnread(document.querySelector(`[data-show=${pane}]`), chat);
  showViolations(state.violations);
}

function unreadIn(chat) {
  return chat.messages.filter((m) => m.from_bot && !seen.has(`${m.chat}/${m.id}`)).length;
}

function showUnread(node, chat) {
  const unread = unreadIn(chat);
  setText(node.querySelector(".unread"), String(unread));
  node.querySelector(".unread").hidden = !unread;
}

function updateEntry(node, chat, name, current, status) {
  const last = chat.messages.at(-1);
  node.setAttribute("aria-pressed", current);
  paintAvatar(node.querySelector(".avatar"), chat.id, name);
  setText(node.querySelector("strong"), name);
  setText(node.querySelector("small"), status ?? (last ? shownText(last) || "Photo" : "No messages"));
  showUnread(node, chat);
}

function showViolations(violations) {
  const box = document.getElementById("violations");
  if (!changed(box, violations)) return;
  box.hidden = !violations.length;
  setText(box.querySelector("summary"), `Faulty requests from the bot: ${violations.length}`);
  box.querySelector("ul").replaceChildren(...violations.map((text) => element("li", {}, text)));
}
