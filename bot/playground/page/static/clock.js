// The playground's clock, which can skip ahead, and everything on the page that follows it.

import { setText } from "./dom.js";

const TICK_MS = 250;
const CLOCK = new Intl.DateTimeFormat("en-GB", {
  weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", second: "2-digit",
});
const UNITS = [
  ["year", 365 * 86400], ["month", 30 * 86400], ["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1],
];
// The letters of a tg-time format.
const PARTS = {
  w: { weekday: "short" },
  d: { day: "2-digit", month: "2-digit", year: "2-digit" },
  D: { day: "numeric", month: "long", year: "numeric" },
  t: { hour: "2-digit", minute: "2-digit" },
  T: { hour: "2-digit", minute: "2-digit", second: "2-digit" },
};

let aheadMs = 0;
let locale = "en-GB";

export function setClock(seconds) {
  aheadMs = seconds * 1000 - Date.now();
  tick();
}

export function setReaderLanguage(language) {
  const before = locale;
  locale = !language || language === "en" ? "en-GB" : language;
  if (locale !== before) showTimes("[data-unix]");
}

// A tg-time as its reader sees it, in the browser's time zone.
export function timeText(unix, format) {
  if (format === "r") return relative(unix - (Date.now() + aheadMs) / 1000);
  const options = Object.assign({}, ...[...format].map((letter) => PARTS[letter]));
  return new Intl.DateTimeFormat(locale, options).format(unix * 1000);
}

function relative(seconds) {
  const [unit, length] = UNITS.find(([, each]) => Math.abs(seconds) >= each) ?? UNITS.at(-1);
  return new Intl.RelativeTimeFormat(locale).format(Math.trunc(seconds / length), unit);
}

function showTimes(selector) {
  for (const node of document.querySelectorAll(selector)) {
    setText(node, timeText(Number(node.dataset.unix), node.dataset.format));
  }
}

function tick() {
  const clock = document.getElementById("clock");
  const now = new Date(Date.now() + aheadMs);
  clock.dateTime = now.toISOString();
  setText(clock, CLOCK.format(now));
  showTimes('[data-format="r"]');
}

setInterval(tick, TICK_MS);
