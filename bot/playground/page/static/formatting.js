// A text and its Telegram entities as DOM nodes. Both count in UTF-16 units.

import { timeText } from "./clock.js";
import { element } from "./dom.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
};
// These entities can partly overlap others, so the page skips them and finds links in the text.
const FOUND_IN_TEXT = ["bot_command", "url", "email", "mention"];
const COMMAND_OR_LINK = /((?<![\w/])\/\w+(?:@\w+)?(?![\w/])|https?:\/\/\S*[\w/=-])/;

export function formatted(text, entities) {
  // Entities come sorted, outer ones first, and never overlap partly.
  const waiting = entities.filter((entity) => !FOUND_IN_TEXT.includes(entity.type));

  function nodesBetween(start, end) {
    const nodes = [];
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      nodes.push(...linkified(text.slice(start, entity.offset)));
      start = entity.offset + entity.length;
      const wrapper = wrapperFor(entity);
      wrapper.append(...nodesBetween(entity.offset, start));
      if (entity.date_time_format) showTime(wrapper, entity);
      nodes.push(wrapper);
    }
    return [...nodes, ...linkified(text.slice(start, end))];
  }

  return nodesBetween(0, text.length);
}

function wrapperFor(entity) {
  if (entity.type === "text_link") return link("url", entity.url);
  return element(TAGS[entity.type] ?? "span", { className: entity.type });
}

// The clock keeps it up to date. With no format, a tg-time keeps its own text.
function showTime(node, { unix_time: unix, date_time_format: format }) {
  Object.assign(node.dataset, { unix, format });
  node.textContent = timeText(unix, format);
}

function linkified(text) {
  return text.split(COMMAND_OR_LINK).map((piece, index) => {
    if (index % 2 === 0) return piece;
    return link(piece.startsWith("/") ? "command" : "url", piece, piece);
  });
}

// The pane acts on the data attribute, so no link ever takes the browser anywhere.
function link(kind, target, ...children) {
  const node = element("a", { href: "#", title: target }, ...children);
  node.dataset[kind] = target;
  return node;
}
