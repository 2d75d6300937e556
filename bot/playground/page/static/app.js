// Who is acting and which group is shown; talking to the server; wiring the controls.

import { setClock, setReaderLanguage } from "./clock.js";
import { paintAvatar, setText } from "./dom.js";
import { Pane } from "./pane.js";
import { inSight, narrow, setDrawer, showPane } from "./phone.js";
import { showSidebar } from "./sidebar.js";

const TOAST_MS = 4000;
const RECONNECT_MS = 1000;

const byId = (id) => document.getElementById(id);
// The toast or alert that each player has, by player id.
const notices = new Map();
let state = null;
let playerId = null;
let groupId = null;

const groupPane = new Pane(byId("group"), handlers("group", () => currentGroup().id));
const privatePane = new Pane(byId("private"), handlers("private", () => currentPlayer().id));

function currentPlayer() {
  return state.players.find((player) => player.id === playerId) ?? state.players[0];
}

function currentGroup() {
  const isChosen = (group) => groupId !== null && [group.id, group.former_id].includes(groupId);
  return state.groups.find(isChosen) ?? state.groups[0];
}

function handlers(pane, chatId) {
  return {
    say: (text) => act("say", { chat: chatId(), text, anonymous: byId("anonymous").checked }, pane),
    openLink: (url) => act("open-link", { url }, pane),
    async tap(button, fields) {
      button.setAttribute("aria-busy", "true");
      await act("tap", fields, pane);
      button.removeAttribute("aria-busy");
    },
    dismiss() {
      notices.delete(currentPlayer().id);
      render();
    },
  };
}

async function act(name, fields = {}, pane = "group") {
  const actor = currentPlayer().id;
  notices.delete(actor);
  render();
  const reply = await fetch(`/page/actions/${name}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ player: actor, group: currentGroup().id, ...fields }),
  })
    .then((response) => response.json())
    .catch(() => ({ error: "The playground did not reply." }));

  const text = reply.error ?? reply.text;
  if (text) notify(actor, { text, alert: Boolean(reply.alert), pane });
  if (reply.player) playerId = reply.player;
  // By now the person may be playing another seat, whose view must stay as it is.
  if (reply.chat && actor === currentPlayer().id) {
    if (reply.chat !== actor) groupId = reply.chat;
    showPane(reply.chat === actor ? "private" : "group");
    (reply.chat === actor ? privatePane : groupPane).flash();
  }
  render();
}

function notify(actor, notice) {
  notices.set(actor, notice);
  if (notice.alert) return;
  setTimeout(() => {
    if (notices.get(actor) === notice) notices.delete(actor);
    render();
  }, TOAST_MS);
}

function render() {
  const player = currentPlayer();
  const group = currentGroup();
  document.body.dataset.acting = player.name;
  setReaderLanguage(player.language);
  for (const avatar of document.querySelectorAll("[data-drawer] .avatar")) {
    paintAvatar(avatar, player.id, player.name);
  }
  listLanguages();
  showSidebar(state, player, group);
  showGroup(group, player);
  showPrivateChat(player);
}

function listLanguages() {
  if (byId("language").length) return;
  for (const [code, name] of Object.entries(state.languages)) {
    const first = code === "en";
    byId("language").add(new Option(name, code));
    document.querySelector("#add-player select").add(new Option(code, code, first, first));
  }
}

function noticeIn(pane, player) {
  const notice = notices.get(player.id);
  // With one chat on screen, a notice in the other would be missed.
  return notice && (narrow.matches ? inSight(pane) : notice.pane === pane) ? notice : null;
}

function offer(action, available) {
  document.querySelector(`[data-action="${action}"]`).hidden = !available;
}

function showGroup(group, player) {
  const isMember = group.members.includes(player.id);
  const isAdmin = group.admins.includes(player.id);
  const size = group.members.length + group.crowd + (group.has_bot ? 1 : 0);
  const kind = group.type === "group" ? "Basic group" : "Supergroup";
  paintAvatar(groupPane.part("header .avatar"), group.id, group.title);
  setText(groupPane.part("header strong"), group.title);
  setText(groupPane.part("header small"), `${kind}, ${size} members${group.has_bot ? "" : ", no bot"}`);
  offer("upgrade", group.type === "group");
  offer("add-bot", !group.has_bot);
  offer("remove-bot", group.has_bot);
  offer("leave", isMember);
  byId("anonymous").disabled = !isAdmin;
  byId("allow-photos").checked = group.photos_allowed;
  const name = isAdmin && byId("anonymous").checked ? "an anonymous admin" : player.name;
  groupPane.show({
    chatId: group.id,
    viewerId: player.id,
    messages: group.messages,
    commands: group.has_bot ? (group.commands[player.id] ?? []) : [],
    intro: group.messages.length ? null : "Send /play to open a game, then take each seat in turn.",
    placeholder: `Write as ${name}…`,
    canWrite: isMember,
    notice: noticeIn("group", player),
  });
}

function showPrivateChat(player) {
  setText(privatePane.part("header strong"), state.bot.name);
  setText(privatePane.part("header small"), `Private chat with ${player.name}`);
  setText(privatePane.part(".gate"), player.status === "blocked" ? "RESTART" : "START");
  offer("block", player.status !== "blocked");
  offer("unblock", player.status === "blocked");
  if (document.activeElement !== byId("language")) byId("language").value = player.language;
  privatePane.show({
    chatId: player.id,
    viewerId: player.id,
    messages: player.messages,
    commands: player.commands,
    intro: player.messages.length ? null : player.description || "No messages here yet.",
    placeholder: `Write as ${player.name}…`,
    canWrite: player.status === "started",
    notice: noticeIn("private", player),
  });
}

function click({ target }) {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!menu.contains(target) || target.closest("button")) menu.open = false;
  }
  const button = target.closest("button");
  if (!button) return;
  const { action, skip, player, group, key, show, drawer } = button.dataset;
  if (action) act(action, {}, button.closest(".pane").id);
  if (skip) act("skip", { seconds: Number(skip) });
  if (player) playerId = Number(key);
  if (group) groupId = Number(key);
  if (group || show) showPane(show ?? "group");
  if (drawer || skip || player || group) setDrawer(drawer === "open");
  render();
}

function pressNumber(event) {
  const typing = event.target.matches("input:not([type=checkbox])");
  if (typing || event.ctrlKey || event.metaKey || event.altKey || !/^\d$/.test(event.key)) return;
  const player = state.players[(Number(event.key) + 9) % 10];
  if (player) {
    byId("language").blur();
    playerId = player.id;
    render();
  }
}

function wireControls() {
  document.addEventListener("click", click);
  document.addEventListener("keydown", pressNumber);
  narrow.addEventListener("change", render);
  byId("viewer").addEventListener("click", () => byId("viewer").close());
  byId("anonymous").addEventListener("change", render);
  byId("allow-photos").addEventListener("change", ({ target }) => {
    currentGroup().photos_allowed = target.checked;
    act("allow-photos", { allowed: target.checked });
  });
  byId("language").addEventListener("change", ({ target }) => {
    currentPlayer().language = target.value;
    act("language", { language: target.value }, "private");
    target.blur();
  });
  for (const form of [byId("add-player"), byId("add-group"), byId("add-crowd")]) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const value = (field) => (field.type === "number" ? field.valueAsNumber : field.value);
      const fields = [...form.querySelectorAll("[name]")].map((field) => [field.name, value(field)]);
      act(form.id, Object.fromEntries(fields));
      form.reset();
      setDrawer(false);
      document.activeElement.blur();
    });
  }
}

async function follow() {
  let after = "";
  for (;;) {
    const fresh = await fetch(`/page/state?after=${after}`)
      .then((response) => response.json())
      .catch(() => null);
    byId("offline").hidden = Boolean(fresh);
    after = fresh?.revision ?? "";
    if (!fresh) {
      await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
      continue;
    }
    if (!state) wireControls();
    else if (state.run !== fresh.run) return location.reload();
    state = fresh;
    setClock(state.now);
    render();
  }
}

follow();
