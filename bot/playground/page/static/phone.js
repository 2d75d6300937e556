// Which chat a narrow window shows, and whether its drawer is open.

// Keep this width the same as the one in phone.css.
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
