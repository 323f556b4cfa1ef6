// Reshape for paper what was made for a screen.

function dropWhatOnlyAScreenNeeds() {
  const selector = `.headerlink, .katex-mathml, noscript, main script, .mkdocstrings-source,
    .example[data-code=hidden] > .example-code, .example-code > summary, .example-output:empty`;
  for (const element of all(selector)) element.remove();
  for (const element of all(".example:empty")) element.remove();
}

// Chromium does not break a <details> well between sheets.
function unfold(details) {
  const summary = details.querySelector(":scope > summary");
  summary?.replaceWith(make("p", { className: "admonition-title" }, ...summary.childNodes));
  details.replaceWith(make("div", { className: details.className }, ...details.childNodes));
}

// A sheet may end only at a blank line of a listing, unless these are far apart.
function splitIntoStanzas(pre) {
  const code = pre.querySelector("code, samp");
  const lines = (element) => element.textContent.trimEnd().split("\n").length;
  pre.classList.toggle("short", lines(code) <= 6);
  // The highlighter closes its tags at the end of each line.
  const stanzas = code.innerHTML.trimEnd().split(/\n{2,}/);
  code.replaceChildren(...stanzas.map((innerHTML) => make("div", { innerHTML })));
  for (const stanza of code.children) {
    stanza.classList.toggle("long", lines(stanza) > 16);
    stanza.classList.toggle("opening", /^(import|from|class) /.test(stanza.textContent));
  }
}

// A phone needs the reason for a step below its formula; a sheet has room for it at the side.
function setReasonsAside(table) {
  const reasons = all("td:first-child:has(tex-math) > br + small", table);
  if (!reasons.length || reasons.length < table.tBodies[0].rows.length) return;
  table.querySelector("th").colSpan = 2;
  for (const reason of reasons) {
    reason.previousElementSibling.remove();
    const formula = reason.parentElement;
    formula.after(make("td", { className: "reason" }, reason));
  }
}

function setInTwoColumns(table) {
  const columns = make("div", { className: "two-columns" });
  table.replaceWith(columns);
  columns.append(table);
}

function curlQuotes() {
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (!/['"]/.test(text.data) || text.parentElement.closest("pre, code, svg")) continue;
    text.data = text.data
      .replace(/(?<=[\s(])"|^"(?=\w)/g, "“")
      .replaceAll('"', "”")
      .replaceAll("'", "’");
  }
}

// Chinese is stressed in bold, but the title of an English book stays in italics.
function markEnglishTitles() {
  for (const em of all("em")) if (!/\p{Script=Han}/u.test(em.textContent)) em.lang = "en";
}

function typeset(words) {
  all("details").forEach(unfold);
  all("pre").forEach(splitIntoStanzas);
  all(".example-output table").forEach(setReasonsAside);
  all("table:has(tr:nth-child(50)):not(:has(td:nth-child(3)))").forEach(setInTwoColumns);
  for (const game of all(".adversary")) game.append(make("p", { className: "note" }, words.game));
  if (document.documentElement.lang === "en") curlQuotes();
  else markEnglishTitles();
}
