// Links between the site's pages become links within the book, and say which page they lead to.

// Every page has its own #exercises and #chart1, so each id takes the name of its page.
function separateIds(page) {
  const prefix = `${page.dataset.name}--`;
  for (const element of all("[id]", page)) element.id = prefix + element.id;
  for (const element of all("figure svg *", page)) {
    for (const attribute of element.attributes) {
      const reference = attribute.localName === "href" ? /^#/ : /(?<=url\()#/g;
      attribute.value = attribute.value.replace(reference, `#${prefix}`);
    }
  }
}

// A link whose target the book lacks becomes plain text.
function turnLinksInward(pages, words) {
  const base = (page) => `file:///${page.dataset.url}`;
  const byPath = new Map(pages.map((page) => [new URL(base(page)).pathname, page]));
  for (const page of pages) {
    for (const anchor of all("a[href]", page)) {
      const url = new URL(anchor.getAttribute("href"), base(page));
      if (url.protocol !== "file:") continue;
      const other = byPath.get(url.pathname);
      const id = `${other?.dataset.name}--${decodeURIComponent(url.hash.slice(1))}`;
      const target = document.getElementById(id) ?? other?.querySelector("h1");
      if (!target) {
        anchor.replaceWith(...anchor.childNodes);
        continue;
      }
      anchor.href = `#${target.id}`;
      const isType = anchor.closest(".doc-object code");
      if (!isType) anchor.append(pageNumber(words.reference));
    }
  }
}

// Goes inside a link. In `form`, {} stands for the number of the page that the link leads to.
function pageNumber(form) {
  const output = make("output", {});
  output.dataset.form = form;
  return output;
}

// Every number is padded to the width of three digits, so that filling it in moves nothing.
function numberLinks(numbers) {
  for (const output of all("a > output")) {
    const number = String(numbers[output.parentElement.getAttribute("href").slice(1)] ?? 0);
    const padding = "\u2007".repeat(Math.max(0, 3 - number.length));
    output.textContent = padding + output.dataset.form.replace("{}", number);
  }
}
