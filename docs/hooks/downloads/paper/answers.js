// Hints and solutions go to the back, each to a part of its own, so that a hint spoils nothing.

function moveAnswersToTheBack(page, words) {
  const exercises = all(".exercise", page);
  exercises.forEach((exercise, index) => {
    exercise.id = `exercise--${page.dataset.name}-${index + 1}`;
    exercise.querySelector(".solution")?.append(...all(".exercise-check", exercise));
    exercise.append(make("p", { className: "jump" }));
  });
  for (const kind of ["hint", "solution"]) {
    const answers = all(`.exercise > .${kind}`, page);
    if (!answers.length) continue;
    const back = document.querySelector(`article[data-name=${kind}s]`);
    const id = `${kind}s--${page.dataset.name}`;
    back.append(make("h2", { id }, page.querySelector("h1").textContent));
    for (const answer of answers) back.append(detach(answer, kind, page, words));
  }
}

// Returns the answer under the title of its exercise, with a link each way.
function detach(answer, kind, page, words) {
  const exercise = answer.parentElement;
  const { number } = page.dataset;
  const chapter = number && words.chapter.replace("{}", number);
  const title = exercise.querySelector(".admonition-title").cloneNode(true);
  const wayBack = link(exercise, pageNumber(chapter + words.page));
  title.append(make("span", { className: "jump" }, wayBack));
  answer.id = exercise.id.replace("exercise", kind);
  answer.querySelector(".admonition-title").replaceWith(title);
  exercise.lastChild.append(link(answer, pageNumber(words[kind] + words.page)));
  return answer;
}
