// Which items and replies a view holds. A view is the parameters of the URL's fragment.

const FILTERS = ["q", "arm", "versus", "measure", "score", "fault", "category", "tag", "difficulty", "show"];
const sets = new Map(data.sets.map(([key, , members]) => [key, members]));
const faults = new Map(data.faults.map(([key], number) => [key, number]));

const folded = (words) => words.normalize("NFKC").toLowerCase();
const wordsOf = (view) => folded(view.get("q") ?? "").split(/\s+/).filter(Boolean);

// The item's own words, and then those of each arm's replies.
function searchable(item) {
  item.searchable ??= [
    [item.id, item.question, item.category, item.difficulty, ...item.tags,
      ...item.labels.map(([, label]) => text(label))],
    ...item.packed.map((draws) => draws.map((draw) => draw[4].map(text).join(""))),
  ].map((texts) => folded(texts.join("\n")));
  return item.searchable;
}

function armsOf(view) {
  const named = [view.get("versus"), view.get("arm")].map((name) => data.arms.indexOf(name));
  return view.get("arm") ? [...new Set(named)].filter((arm) => arm >= 0) : [...data.arms.keys()];
}

function fallsShort(reply, measure) {
  const score = scoreOf(reply, measure);
  return score !== null && score !== (measures.get(measure).lowerIsBetter ? 0 : 1);
}

// The arm, the measure and the kind of failure must all hold for one and the same reply.
function fits(reply, view) {
  const [arm, measure, fault] = ["arm", "measure", "fault"].map((name) => view.get(name));
  if (arm && data.arms[reply.arm] !== arm) return false;
  if (fault && !reply.faults.includes(faults.get(fault))) return false;
  if (!measure) return true;
  if (scoreOf(reply, measure) === null) return false;
  const wanted = view.get("score") || "bad";
  return wanted === "any" || fallsShort(reply, measure) === (wanted === "bad");
}

function differs(item, arms, measure) {
  const [a, b] = arms.map((arm) => {
    const scores = repliesOf(item)[arm].map((reply) => scoreOf(reply, measure)).filter((its) => its !== null);
    return scores.reduce((sum, score) => sum + score, 0) / scores.length;
  });
  return Math.abs(a - b) > 1e-9;
}

const picksReplies = (view) => ["arm", "measure", "fault"].some((name) => view.get(name));
const fitting = (item, view) => repliesOf(item).flat().filter((reply) => fits(reply, view));

function matches(view) {
  const [id, category, tag, difficulty, measure] =
    ["item", "category", "tag", "difficulty", "measure"].map((name) => view.get(name));
  const [words, arms, byReply] = [wordsOf(view), armsOf(view), picksReplies(view)];
  const searched = [0, ...arms.map((arm) => arm + 1)];
  const chosen = sets.get(view.get("show"))?.map((place) => items[place]) ?? items;
  const found = chosen.filter((item) =>
    (!id || item.id === id) &&
    (!category || item.category === category) &&
    (!difficulty || item.difficulty === difficulty) &&
    (!tag || item.tags.includes(tag)) &&
    words.every((word) => searched.some((part) => searchable(item)[part].includes(word))) &&
    (!byReply || fitting(item, view).length) &&
    (!view.get("versus") || differs(item, arms, measure || "correct")));
  if (!measure || view.get("score") !== "any") return found;
  const short = new Set(found.filter((item) => fitting(item, view).some((its) => fallsShort(its, measure))));
  return [...short, ...found.filter((item) => !short.has(item))];
}

// Of several draws, the one that the search or the filters were after.
function firstShown(draws, view) {
  const [words, show, measure] = [wordsOf(view), view.get("show") ?? "", view.get("measure")];
  const fit = draws.filter((draw) => fits(draw, view));
  const among = fit.length ? fit : draws;
  return among.find((draw) => words.some((word) => folded(draw.parts.join("")).includes(word))) ??
    among.find((draw) => measure && fallsShort(draw, measure)) ??
    among.find((draw) => show === "unsupported" && draw.parts.length > 1) ??
    among.find((draw) => /^(wrong|remedy|failed|dispatch)/.test(show) && scoreOf(draw, "correct") === 0) ??
    among[0];
}
