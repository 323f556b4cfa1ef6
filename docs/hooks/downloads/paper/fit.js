// Paper cannot scroll: shrink each formula and table that is wider than its column.

const SMALLEST = 0.6;

// Returns a description of each one that would become too small to read.
async function fit() {
  document.body.getBoundingClientRect(); // laying out the text starts to load its fonts
  await document.fonts.ready;
  const excess = (element) => {
    const column = element.closest(".tex-display") ?? element.parentElement;
    const { paddingLeft, paddingRight } = getComputedStyle(column);
    const room = column.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    return element.getBoundingClientRect().width / (room + 1);
  };
  // Measured before any is changed, so that the book is laid out only once more.
  const wide = all("main :is(table, .katex-display)")
    .map((element) => ({ element, scale: 0.98 / excess(element) }))
    .filter(({ scale }) => scale < 0.98);
  for (const { element, scale } of wide) element.style.zoom = scale;
  return wide
    .filter(({ scale }) => scale < SMALLEST)
    .map(({ element }) => `${element.closest("article").dataset.name}: ${element.textContent}`);
}
