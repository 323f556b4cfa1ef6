// What scrolls takes the focus, so that the arrow keys can move it. What fits is no tab stop.
// Material does the same for the listings that a page comes with.
{
  const KINDS = {
    ".tex-display, div.table td:has(> tex-math + br)": { en: "Formula", zh: "公式" },
    "div.table": { en: "Table", zh: "表格" },
    ".example-output > pre": { en: "Output", zh: "输出" },
    ".lab-source > pre > code": { en: "Code", zh: "代码" },
  };
  const article = document.querySelector("article");

  const scrolls = (box) => {
    const { overflowX, overflowY } = getComputedStyle(box);
    return (
      (overflowX === "auto" && box.scrollWidth > box.clientWidth) ||
      (overflowY === "auto" && box.scrollHeight > box.clientHeight)
    );
  };

  const update = () => {
    for (const [selector, names] of Object.entries(KINDS)) {
      const boxes = [...article.querySelectorAll(selector)];
      for (const box of boxes.filter((box) => scrolls(box) !== "scrolls" in box.dataset)) {
        const on = box.toggleAttribute("data-scrolls");
        if (on) box.tabIndex = 0;
        else box.removeAttribute("tabindex");
        if (box.matches("td")) continue; // it stays a cell of its table
        box.role = on ? "group" : null;
        box.ariaLabel = on ? names[document.documentElement.lang] : null;
      }
    }
  };

  // The article changes its size with the window, a fold, or an output of another height.
  new ResizeObserver(update).observe(article);
  new MutationObserver(update).observe(article, { childList: true, subtree: true });
  document.fonts.addEventListener("loadingdone", update);
}
