// Turn the site's pages, laid end to end, into one book.

// Returns the contents.
function bind(words) {
  dropWhatOnlyAScreenNeeds();
  typeset(words);
  const pages = all("article[data-url]");
  pages.forEach(separateIds);
  turnLinksInward(pages, words);
  for (const page of pages) {
    if (page.dataset.number) page.querySelector("h1").prepend(`${page.dataset.number}\u2002`);
    moveAnswersToTheBack(page, words);
  }
  for (const unused of all("article:not([data-url], :has(h2))")) unused.remove();
  all("article").forEach(nameSheets);
  const contents = listContents(all("article"));
  numberLinks({});
  document.body.hidden = false;
  return contents;
}

// `numbers` gives the page of each id.
function finish(numbers) {
  numberLinks(numbers);
  document.body.classList.remove("draft");
}
