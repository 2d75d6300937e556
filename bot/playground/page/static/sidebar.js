// The lists of players and groups, the clock, and the bot's mistakes.

import { changed, element, paintAvatar, setText, syncChildren } from "./dom.js";
import { shownText } from "./message.js";

const CLOCK = new Intl.DateTimeFormat("en-GB", {
  weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", second: "2-digit",
});
const STATUS = { unopened: "Has not started the bot", blocked: "Has blocked the bot" };

// Messages that have been on screen, or were there before the page opened.
const seen = new Set();
let clockAhead = 0;

export function showSidebar(state, player, group) {
  const firstLook = !document.querySelector("#players > *");
  for (const chat of firstLook ? [...state.players, ...state.groups] : [player, group]) {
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
  showViolations(state.violations);
}

export function setClock(seconds) {
  clockAhead = seconds * 1000 - Date.now();
  tick();
}

function updateEntry(node, chat, name, current, status) {
  const last = chat.messages.at(-1);
  const unread = chat.messages.filter((m) => m.from_bot && !seen.has(`${m.chat}/${m.id}`)).length;
  node.setAttribute("aria-pressed", current);
  paintAvatar(node.querySelector(".avatar"), chat.id, name);
  setText(node.querySelector("strong"), name);
  setText(node.querySelector("small"), status ?? (last ? shownText(last) || "Photo" : "No messages"));
  setText(node.querySelector(".unread"), String(unread));
  node.querySelector(".unread").hidden = !unread;
}

function showViolations(violations) {
  const box = document.getElementById("violations");
  if (!changed(box, violations)) return;
  box.hidden = !violations.length;
  setText(box.querySelector("summary"), `Faulty requests from the bot: ${violations.length}`);
  box.querySelector("ul").replaceChildren(...violations.map((text) => element("li", {}, text)));
}

function tick() {
  const clock = document.getElementById("clock");
  const now = new Date(Date.now() + clockAhead);
  clock.dateTime = now.toISOString();
  setText(clock, CLOCK.format(now));
}

setInterval(tick, 500);
