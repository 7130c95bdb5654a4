"use strict";
// The view of every item. Its state is the URL's fragment, so that any view can be linked.
// Users' text only ever becomes text nodes.

const PAGE_SIZE = 10;
const FILTERS = ["q", "show", "category", "tag"];
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const text = (number) => data.texts[number];
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const items = data.items.map(([id, question, category, difficulty, tags, labels, arms]) => ({
  id: text(id),
  question: text(question),
  category: text(category),
  difficulty: text(difficulty),
  tags: tags.map(text),
  labels,
  arms,
}));
const sets = new Map(data.sets.map(([key, , members]) => [key, members]));
let state = new URLSearchParams();

function unpacked([number, correct, faults, parts, notes, scores, passages]) {
  return { number, correct, faults: text(faults), parts: parts.map(text), notes, scores, passages };
}

// Search

const folded = (words) => words.normalize("NFKC").toLowerCase();
const wordsOf = (query) => folded(query ?? "").split(/\s+/).filter(Boolean);

function searchable(item) {
  item.searchable ??= folded([
    item.id, item.question, item.category, item.difficulty, ...item.tags,
    ...item.labels.map(([, label]) => text(label)),
    ...item.arms.flat().map((draw) => unpacked(draw).parts.join("")),
  ].join("\n"));
  return item.searchable;
}

function matches() {
  const [id, category, tag] = ["item", "category", "tag"].map((name) => state.get(name));
  const words = wordsOf(state.get("q"));
  const chosen = sets.get(state.get("show"))?.map((place) => items[place]) ?? items;
  return chosen.filter((item) =>
    (!id || item.id === id) &&
    (!category || item.category === category) &&
    (!tag || item.tags.includes(tag)) &&
    words.every((word) => searchable(item).includes(word)));
}

// Of several draws, the one that the search or the filter was after.
function firstShown(draws) {
  const words = wordsOf(state.get("q"));
  const show = state.get("show") ?? "";
  return draws.find((draw) => words.some((word) => folded(draw.parts.join("")).includes(word))) ??
    draws.find((draw) => show === "unsupported" && draw.parts.length > 1) ??
    draws.find((draw) => /^(wrong|remedy|failed|dispatch)/.test(show) && draw.correct === 0) ??
    draws[0];
}

// Rendering

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  for (const child of children.flat()) if (child) made.append(child);
  return made;
}

function facts(pairs) {
  return pairs.length && element("dl", "facts", pairs.flatMap(([name, value]) => [
    element("dt", "", text(name)), element("dd", "text", text(value)),
  ]));
}

// An arm may have read hundreds of passages, so a list is filled when it is opened.
function disclosure(title, entries, entry) {
  if (!entries.length) return null;
  const made = element("details", "", element("summary", "", title));
  const fill = () => made.children.length > 1 || made.append(element("ul", "", entries.map(entry)));
  made.addEventListener("toggle", fill);
  made.open = state.has("item");
  if (made.open) fill();
  return made;
}

function scoreEntry([measure, score, why]) {
  return element("li", "", element("b", "", `${data.metrics[measure]}: ${score ?? "no score"}`),
    element("p", "text", text(why)));
}

function passageEntry(number) {
  const [source, title, body] = data.passages[number].map(text);
  return element("li", "", element("b", "", element("bdi", "", title || source)), " ",
    title && element("small", "", element("bdi", "", source)), element("p", "text", body));
}

function marked(part, place) {
  if (place % 2 === 0) return part;
  return Object.assign(element("mark", "", part), { title: "Unsupported claim" });
}

function drawBody(draw) {
  return [
    draw.parts.some(Boolean)
      ? element("p", "said text", draw.parts.map(marked))
      : element("p", "said none", "No reply."),
    facts(draw.notes),
    draw.faults && element("p", "note", `Fault: ${draw.faults}`),
    disclosure("Scores and why", draw.scores, scoreEntry),
    disclosure(`${counted(draw.passages.length, "passage")} shown`, draw.passages, passageEntry),
  ].filter(Boolean);
}

function grade({ correct }) {
  if (correct === null) return { className: "none", sign: "", word: "no label" };
  if (correct) return { className: "right", sign: "✓", word: "correct" };
  return { className: "wrong", sign: "✕", word: "wrong" };
}

function reply(packed, arm) {
  const verdict = element("span");
  const name = byId("names").content.children[arm].cloneNode(true);
  const card = element("div", "reply", element("h4", "", name, verdict));
  if (!packed.length) {
    card.append(element("p", "said none", "Not run."));
    return card;
  }
  const draws = packed.map(unpacked);
  const body = element("div");
  const buttons = draws.map((draw) => {
    const button = element("button", "", `${draw.number} ${grade(draw).sign}`);
    button.setAttribute("aria-label", `Draw ${draw.number}, ${grade(draw).word}`);
    button.addEventListener("click", () => show(draw));
    return button;
  });
  function show(draw) {
    const { className, sign, word } = grade(draw);
    Object.assign(verdict, { className, textContent: `${sign} ${word}` });
    buttons.forEach((button, place) => button.setAttribute("aria-pressed", draws[place] === draw));
    body.replaceChildren(...drawBody(draw));
  }
  show(firstShown(draws));
  if (draws.length > 1) card.append(element("div", "draws", element("small", "", "draw"), buttons));
  card.append(body);
  return card;
}

function article(item) {
  const link = element("a", "", element("bdi", "", item.id));
  link.href = `#${new URLSearchParams({ item: item.id })}`;
  const kinds = [item.category, item.difficulty, ...item.tags].filter(Boolean);
  return element("article", "item",
    element("p", "about", link, kinds.map((kind) => element("bdi", "", kind))),
    element("h3", "text", item.question),
    facts(item.labels),
    element("div", "replies", item.arms.map(reply)));
}

function render() {
  const found = matches();
  const pages = Math.max(1, Math.ceil(found.length / PAGE_SIZE));
  const page = Math.min(pages, Math.max(1, parseInt(state.get("page"), 10) || 1));
  const isFiltered = ["item", ...FILTERS].some((name) => state.get(name));
  const share = isFiltered ? `${found.length.toLocaleString("en")} of ` : "";
  byId("list").replaceChildren(...found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(article));
  byId("count").textContent = share + counted(items.length, "item");
  byId("clear").hidden = !isFiltered;
  byId("pager").hidden = pages === 1;
  byId("pages").textContent = pages.toLocaleString("en");
  Object.assign(byId("page"), { value: page, max: pages });
  byId("previous").disabled = page === 1;
  byId("next").disabled = page === pages;
}

// Controls

function goToItems() {
  byId("items").scrollIntoView();
  byId("items").focus({ preventScroll: true });
}

function adopt(query) {
  state = new URLSearchParams(query);
  for (const name of FILTERS) byId(name).value = state.get(name) ?? "";
  render();
}

function remember() {
  history.replaceState(null, "", `#${String(state) || "items"}`);
}

function filter() {
  const chosen = FILTERS.map((name) => [name, byId(name).value]);
  state = new URLSearchParams(chosen.filter(([, value]) => value));
  render();
  remember();
}

function turnTo(page) {
  state.set("page", page);
  render();
  remember();
  goToItems();
}

// A fragment without a value names a section, and leaves the view as it is.
function follow() {
  if (!location.hash.includes("=")) return false;
  adopt(location.hash.slice(1));
  goToItems();
  return true;
}

for (const [key, label, members] of data.sets) {
  if (members.length) byId("show").add(new Option(`${label} (${members.length})`, key));
}
for (const [name, valuesOf] of [["category", (item) => item.category], ["tag", (item) => item.tags]]) {
  const values = [...new Set(items.flatMap(valuesOf))].sort();
  for (const value of values) byId(name).add(new Option(value, value));
  byId(name).parentElement.hidden = !values.length;
}
for (const name of FILTERS) byId(name).addEventListener("input", filter);
byId("clear").addEventListener("click", () => {
  adopt("");
  remember();
  goToItems();
});
byId("previous").addEventListener("click", () => turnTo(byId("page").valueAsNumber - 1));
byId("next").addEventListener("click", () => turnTo(byId("page").valueAsNumber + 1));
byId("page").addEventListener("change", () => turnTo(byId("page").value));
addEventListener("hashchange", follow);
// A link to the view that is already chosen changes no fragment.
addEventListener("click", ({ target }) => {
  if (target.closest("a")?.hash === location.hash) follow();
});
if (!follow()) render();
