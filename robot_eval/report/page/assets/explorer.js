// The list of items. All that it shows is in the URL's fragment, so that any view can be linked.

const PAGE_SIZE = 10;
const MOST_PRINTED = 300;
const sectionLinks = [...document.querySelectorAll("a[href^='#']:not([href*='='])")].map((link) => [link, link.hash.slice(1)]);
const tables = [...document.querySelectorAll("details.folded")];
let view = new URLSearchParams();
let isTyping = false;
let isPrinting = false;

// Replies

// `toggled` lists the disclosures that the reader has opened, or closed where they start open.
const isToggled = (key) => view.getAll("toggled").includes(key);

function setListed(name, isReplaced, ...added) {
  const values = [...view.getAll(name).filter((value) => !isReplaced(value)), ...added];
  view.delete(name);
  for (const value of values) view.append(name, value);
}

function watchToggle(details, key, section) {
  details.firstElementChild.addEventListener("click", () => {
    setListed("toggled", (value) => value === key, ...(isToggled(key) ? [] : [key]));
    remember({ section });
  });
}

// An arm may have read hundreds of passages, so a list is filled when it is opened.
function disclosure(key, title, entries, entry) {
  if (!entries.length) return null;
  const made = element("details", "", element("summary", "", title));
  const fill = () => made.children.length > 1 || made.append(element("ul", "", entries.map(entry)));
  made.addEventListener("toggle", fill);
  watchToggle(made, key);
  made.open = view.has("item") !== isToggled(key);
  if (made.open) fill();
  return made;
}

const scoreText = (score) => (score === null ? "no score" : ["no", "yes"][score] ?? `${Math.round(100 * score)}%`);

function scoreEntry([measure, score, why]) {
  return element("li", "", element("b", "", `${data.measures[measure][1]}: ${scoreText(score)}`),
    element("p", "text", text(why)));
}

function marked(part, place) {
  if (place % 2 === 0) return part;
  return Object.assign(element("mark", "", part), { title: "Unsupported claim" });
}

function replyBody(reply) {
  const key = `${reply.item.place}.${reply.arm}`;
  const measure = measures.get(view.get("measure"));
  const filtered = reply.scores.find(([number]) => number === measure?.number);
  const named = reply.faults.map((number) => data.faults[number]);
  return [
    reply.parts.some(Boolean)
      ? element("p", "said text", reply.parts.map(marked))
      : element("p", "said none", "No reply."),
    gloss(reply),
    facts(reply.notes),
    ...named.map(([, title, about]) => element("p", "note", element("b", "", `${title}.`), ` ${about}`)),
    filtered && element("p", "note text", element("b", "", `${measure.title}: ${scoreText(filtered[1])}.`), ` ${text(filtered[2])}`),
    disclosure(`${key}.scores`, "Scores and why", reply.scores, scoreEntry),
    disclosure(`${key}.passages`, `${counted(reply.passages.length, "passage")} shown`, reply.passages, passageEntry),
    markControls(reply),
  ].filter(Boolean);
}

function grade(reply) {
  const correct = scoreOf(reply, "correct");
  if (correct === null) return { className: "none", sign: "", word: "not graded" };
  if (correct) return { className: "right", sign: "✓", word: "correct" };
  return { className: "wrong", sign: "✕", word: "wrong" };
}

function card(item, arm) {
  const [draws, verdict, body] = [repliesOf(item)[arm], element("span"), element("div", "body")];
  const name = byId("names").content.children[arm].cloneNode(true);
  const made = element("div", "reply", element("h4", "", name, verdict));
  if (!draws.length) {
    made.append(element("p", "said none", "Not run."));
    return made;
  }
  const key = `${item.place}.${arm}.`;
  const buttons = draws.map((reply) => {
    const its = button(`${reply.draw} ${grade(reply).sign}`, () => {
      setListed("draw", (value) => value.startsWith(key), key + reply.draw);
      show(reply);
      remember();
    });
    its.setAttribute("aria-label", `Draw ${reply.draw}, ${grade(reply).word}`);
    return its;
  });
  function show(reply) {
    const { className, sign, word } = grade(reply);
    const by = kept.get(rowKey(reply))?.human_correct === undefined ? "" : ", says a person";
    Object.assign(verdict, { className, textContent: `${sign} ${word}${by}` });
    buttons.forEach((its, place) => its.setAttribute("aria-pressed", draws[place] === reply));
    body.replaceChildren(...replyBody(reply));
  }
  show(draws.find((reply) => view.getAll("draw").includes(key + reply.draw)) ?? firstShown(draws, view));
  if (draws.length > 1) made.append(element("div", "draws", element("small", "", "draw"), buttons));
  made.append(body);
  return made;
}

function article(item) {
  const link = element("a", "", element("bdi", "", item.id));
  link.href = `#${new URLSearchParams({ item: item.id })}`;
  const kinds = [item.category, item.difficulty, ...item.tags].filter(Boolean);
  return element("article", "item",
    element("p", "about", link, kinds.map((kind) => element("bdi", "", kind))),
    element("h3", "text", item.question),
    facts(item.labels),
    element("div", "replies", armsOf(view).map((arm) => card(item, arm))));
}

// The list

function chosenFilters() {
  return FILTERS.filter((name) => view.get(name)).map((name) => {
    const control = byId(name);
    return `${control.labels[0].firstChild.textContent.trim()}: ${control.selectedOptions?.[0].text ?? control.value}`;
  });
}

function printNote(shown, found, first) {
  const filters = chosenFilters();
  const whole = shown === found ? `all ${counted(found, "item")}` : `items ${spelt(first + 1)} to ${spelt(first + shown)} of ${spelt(found)}`;
  return [
    `This print holds ${whole}${filters.length ? ` that fit these filters: ${filters.join("; ")}` : ""}.`,
    shown < found && `It leaves out the other ${spelt(found - shown)}, which are in results.csv.`,
    data.draws > 1 && "It shows one draw of each arm.",
    "Scores and passages are printed only where they are open.",
  ].filter(Boolean).join(" ");
}

function render() {
  const found = matches(view);
  const pages = Math.max(1, Math.ceil(found.length / PAGE_SIZE));
  const page = Math.min(pages, Math.max(1, parseInt(view.get("page"), 10) || 1));
  const printsAll = isPrinting && found.length <= MOST_PRINTED;
  const first = printsAll ? 0 : (page - 1) * PAGE_SIZE;
  const shown = found.slice(first, first + (isPrinting ? MOST_PRINTED : PAGE_SIZE));
  const isFiltered = ["item", ...FILTERS].some((name) => view.get(name));
  const replies = picksReplies(view) && found.reduce((sum, item) => sum + fitting(item, view).length, 0);
  byId("list").replaceChildren(...shown.map(article));
  byId("count").textContent = (replies ? `${counted(replies, "reply", "replies")} in ` : "") +
    (isFiltered ? `${spelt(found.length)} of ` : "") + counted(items.length, "item");
  byId("printed").textContent = printNote(shown.length, found.length, first);
  byId("clear").hidden = !isFiltered;
  byId("pager").hidden = pages === 1;
  byId("pages").textContent = spelt(pages);
  Object.assign(byId("page"), { value: page, max: pages });
  // A disabled button would lose the keyboard's place.
  byId("previous").setAttribute("aria-disabled", page === 1);
  byId("next").setAttribute("aria-disabled", page === pages);
  tables.forEach((details, number) => (details.open = isPrinting || isToggled(`table${number}`)));
  byId("explained").textContent = [
    data.measures[measures.get(view.get("measure"))?.number]?.[3],
    data.faults[faults.get(view.get("fault"))]?.[2],
  ].filter(Boolean).join(" ");
}

// The URL

function fragment(section = "items") {
  const parts = new URLSearchParams(view);
  if (String(parts) && section !== "items") parts.set("at", section);
  return `#${String(parts) || section}`;
}

function linkSections() {
  for (const [link, section] of sectionLinks) link.href = fragment(section);
}

// An entry of the history that has a state has been seen, and the browser knows its scroll position.
function remember({ isNew = false, section } = {}) {
  history[isNew ? "pushState" : "replaceState"]("seen", "", fragment(section));
  linkSections();
}

// Drops what this report cannot show, and says so.
function adopt(query) {
  view = new URLSearchParams(query);
  view.delete("at");
  const unknown = [];
  for (const name of FILTERS) {
    byId(name).value = view.get(name) ?? "";
    if (byId(name).value !== (view.get(name) ?? "")) unknown.push(view.get(name));
    if (!byId(name).value) {
      byId(name).value = "";
      view.delete(name);
    }
  }
  if (!view.get("measure")) view.delete("score");
  if (!view.get("arm")) view.delete("versus");
  for (const [name, needed] of [["score", "measure"], ["versus", "arm"]]) byId(name).disabled = !view.get(needed);
  byId("unknown").hidden = !unknown.length;
  byId("unknown").textContent = `This report has no "${unknown.join('" and no "')}", so the link's filter on that is left out.`;
  render();
  linkSections();
}

function follow({ isSeen }) {
  const hash = location.hash.slice(1);
  const section = hash.includes("=") ? new URLSearchParams(hash).get("at") ?? "items" : hash;
  isTyping = false;
  adopt(hash.includes("=") ? hash : "");
  if (isSeen) return;
  history.replaceState("seen", "");
  byId(section)?.scrollIntoView();
  byId(section)?.focus({ preventScroll: true });
}

// Controls

function filter({ target }) {
  adopt(FILTERS.map((name) => [name, byId(name).value]));
  // Back undoes a whole search, and not a letter of it.
  remember({ isNew: !(isTyping && target.id === "q") });
  isTyping = target.id === "q";
}

function turnTo(page) {
  const wanted = Math.min(byId("page").max, Math.max(1, Math.round(page) || 1));
  const isNew = wanted !== (Number(view.get("page")) || 1);
  view.set("page", wanted);
  isTyping = false;
  if (isNew) remember({ isNew });
  render();
  if (isNew) byId("found").scrollIntoView();
}

function fill(name, options) {
  byId(name).append(...options.map(([value, label = value]) => new Option(label, value)));
  byId(name).parentElement.hidden = !options.length;
}

const distinct = (valuesOf) => [...new Set(items.flatMap(valuesOf))].filter(Boolean).sort().map((value) => [value]);

fill("arm", data.arms.map((arm) => [arm]));
fill("versus", data.arms.length > 1 ? data.arms.map((arm) => [arm]) : []);
fill("measure", data.measures.map(([key, title]) => [key, title]));
fill("fault", data.faults.map(([key, title]) => [key, title]));
fill("category", distinct((item) => item.category));
fill("tag", distinct((item) => item.tags));
fill("difficulty", distinct((item) => item.difficulty));
fill("show", data.sets.map(([key, label, members]) => [key, `${label} (${spelt(members.length)})`]));
for (const option of byId("show").options) option.hidden = sets.get(option.value)?.length === 0;
for (const name of FILTERS) byId(name).addEventListener("input", filter);
tables.forEach((details, number) => watchToggle(details, `table${number}`, details.closest("section").id));
byId("clear").addEventListener("click", () => {
  adopt("");
  remember({ isNew: true });
  byId("q").focus();
});
byId("previous").addEventListener("click", () => turnTo(byId("page").valueAsNumber - 1));
byId("next").addEventListener("click", () => turnTo(byId("page").valueAsNumber + 1));
byId("page").addEventListener("change", () => turnTo(byId("page").valueAsNumber));
addEventListener("popstate", ({ state }) => follow({ isSeen: state === "seen" }));
// A link to the view that is already chosen changes no fragment.
addEventListener("click", ({ target }) => {
  if (target.closest("a")?.getAttribute("href") === location.hash) follow({ isSeen: false });
});
for (const kind of ["beforeprint", "afterprint"]) {
  addEventListener(kind, () => {
    isPrinting = kind === "beforeprint";
    render();
  });
}
follow({ isSeen: history.state === "seen" });
