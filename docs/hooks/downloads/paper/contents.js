// The table of contents, and the title at the head of each sheet.

const WITHOUT_SECTIONS = ["index", "hints", "solutions"];

// The sections of the site's navigation that hold a page, outermost first.
const partsOf = (page) => JSON.parse(page.dataset.parts);

// Returns the rows as { level, title, id }, where the outermost have level 0.
function listContents(pages) {
  const entries = [];
  const add = (level, className, title, target) => {
    entries.push({ level, title, id: target.id });
    const row = link(target, make("span", {}, title), pageNumber("{}"));
    document.querySelector("nav div").append(Object.assign(row, { className }));
  };
  const addAt = (level, ...row) => add(level, ["part", "chapter"][level] ?? "section", ...row);
  let previous = [];
  for (const page of pages) {
    const parts = partsOf(page);
    const heading = page.querySelector("h1");
    parts.forEach((part, level) => {
      if (part !== previous[level]) addAt(level, part, heading);
    });
    previous = parts;
    addAt(parts.length, heading.textContent, heading);
    if (parts.length > 1 || WITHOUT_SECTIONS.includes(page.dataset.name)) continue;
    for (const h2 of all(":scope > h2", page)) add(parts.length + 1, "section", h2.textContent, h2);
  }
  return entries;
}

// A new name starts a new sheet. The short pages of an inner part, such as the API, run on.
function nameSheets(page) {
  const [, innerPart] = partsOf(page);
  const content = JSON.stringify(innerPart ?? page.querySelector("h1").textContent);
  page.style.page = `page-${CSS.escape(innerPart ?? page.dataset.name)}`;
  document.head.append(
    make("style", {}, `@page ${page.style.page} { @top-center { content: ${content} } }`),
  );
}
