// Which chat a narrow window shows, and whether its drawer is open.

// phone.css has the same width.
export const narrow = matchMedia("(max-width: 951px)");

export function showPane(pane) {
  document.body.dataset.pane = pane;
}

export function inSight(pane) {
  return !narrow.matches || document.body.dataset.pane === pane;
}

export function setDrawer(open) {
  document.body.classList.toggle("drawer-open", open);
}
