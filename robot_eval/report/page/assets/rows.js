"use strict";
// The run's data, and the pieces that the explorer and the review both draw.
// Users' text only ever becomes text nodes.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const text = (number) => data.texts[number];
const spelt = (count) => count.toLocaleString("en");
const counted = (count, one, many = `${one}s`) => `${spelt(count)} ${count === 1 ? one : many}`;

const items = data.items.map(([id, question, category, difficulty, tags, labels, arms], place) => ({
  place,
  id: text(id),
  question: text(question),
  category: text(category),
  difficulty: text(difficulty),
  tags: tags.map(text),
  labels,
  packed: arms,
}));
const measures = new Map(data.measures.map(([key, title, lowerIsBetter], number) =>
  [key, { number, title, lowerIsBetter }]));

// A large run has many more rows than anyone looks at, so an item's are unpacked on demand.
function repliesOf(item) {
  item.replies ??= item.packed.map((draws, arm) => draws.map(
    ([draw, fingerprint, judged, faults, parts, notes, scores, passages]) =>
      ({ item, arm, draw, fingerprint, judged, faults, parts: parts.map(text), notes, scores, passages })));
  return item.replies;
}

function scoreOf(reply, measure) {
  const number = measures.get(measure)?.number;
  return reply.scores.find(([its]) => its === number)?.[1] ?? null;
}

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  for (const child of children.flat()) if (child) made.append(child);
  return made;
}

function button(label, onClick, className = "") {
  const made = element("button", className, label);
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

function facts(pairs) {
  return pairs.length && element("dl", "facts", pairs.flatMap(([name, value]) => [
    element("dt", "", text(name)), element("dd", "text", text(value)),
  ]));
}

function gloss(reply) {
  return reply.parts.join("").includes(data.declining) &&
    element("p", "note", `${data.declining} is how an arm says that its documents hold no answer.`);
}

function passageEntry(number) {
  const [source, title, body] = data.passages[number].map(text);
  return element("li", "", element("b", "", element("bdi", "", title || source)), " ",
    title && element("small", "", element("bdi", "", source)), element("p", "text", body));
}

function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(element("a"), { href, download: name }).click();
}

byId("save-config").addEventListener("click", () => download("repeat.yaml", data.config));
