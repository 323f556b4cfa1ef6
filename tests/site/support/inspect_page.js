// Evaluated in a page: what a reader would find wrong with its layout and its figures.
() => {
  const problems = [];
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const brief = (element) => (element.getAttribute("aria-label") ?? element.textContent).slice(0, 60);
  for (const details of all("details")) details.open = true;

  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) {
    const scrolls = ".tex-display, table, pre";
    const wide = all("article *").find(
      (element) => !element.closest(scrolls) && element.getBoundingClientRect().right > clientWidth,
    );
    problems.push(`scrolls sideways to ${scrollWidth}px: ${wide && brief(wide)}`);
  }

  for (const formula of all(".tex-inline")) {
    if (formula.lastChild.nodeType !== Node.TEXT_NODE) continue;
    const punctuation = new Range();
    punctuation.selectNode(formula.lastChild);
    const end = all(".katex-base", formula).at(-1).getBoundingClientRect().right;
    if (punctuation.getBoundingClientRect().left < end - 5) {
      problems.push(`punctuation starts a line: ${brief(formula)}`);
    }
  }

  for (const number of all("div.table:has(td:first-child > tex-math + br) td:last-child")) {
    if (number.getBoundingClientRect().right > clientWidth) {
      problems.push(`a proof's number is out of sight: ${brief(number)}`);
    }
  }

  const luminance = (colour) => {
    const [r, g, b] = colour
      .match(/[\d.]+/g)
      .map((c) => c / 255)
      .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const paper = luminance(getComputedStyle(document.body).backgroundColor) + 0.05;
  const contrast = (colour) => {
    const ink = luminance(colour) + 0.05;
    return Math.max(ink / paper, paper / ink);
  };

  for (const svg of all("figure.chart svg")) {
    const frame = svg.getBoundingClientRect();
    const scale = frame.width / svg.viewBox.baseVal.width;
    for (const text of all("text", svg)) {
      const { fill, fontSize } = getComputedStyle(text);
      const box = text.getBoundingClientRect();
      const where = `"${text.textContent}" in "${brief(svg)}"`;
      if (contrast(fill) < 4.5) problems.push(`faint: ${where}`);
      if (parseFloat(fontSize) * scale < 8.5) problems.push(`tiny: ${where}`);
      if (box.left < frame.left - 3 || box.right > frame.right + 3) problems.push(`cut: ${where}`);
    }
    for (const path of all("path[clip-path]", svg)) {
      const { stroke, fill } = getComputedStyle(path);
      const isLine = stroke !== "none" && stroke !== fill; // a heat map's cells overlap by an edge
      if (isLine && contrast(stroke) < 3) problems.push(`faint line: ${brief(svg)}`);
    }
  }

  const ids = all("[id]").map((element) => element.id);
  const repeated = ids.filter((id, i) => ids.indexOf(id) !== i);
  return [...problems, ...repeated.map((id) => `repeated id: ${id}`)];
};
