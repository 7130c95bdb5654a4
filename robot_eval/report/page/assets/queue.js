// The review queue: replies in a random order that is fixed for the run, without their arm or score.

const MORE = 10;
let queue = [];
let position = 0;

// The first `size` judged replies of each arm. One that several arms gave is asked once.
function drawn(size) {
  const found = new Map();
  const counts = data.arms.map(() => 0);
  for (const [place, draw] of data.queue) {
    if (counts.every((count) => count >= size)) break;
    const replies = repliesOf(items[place]).flat().filter((reply) => reply.draw === draw && reply.judged);
    // By fingerprint, so that a reply's place does not give its arm away.
    for (const reply of replies.sort((a, b) => (a.fingerprint < b.fingerprint ? -1 : 1))) {
      if (counts[reply.arm]++ >= size) continue;
      found.set(reply.fingerprint, [...(found.get(reply.fingerprint) ?? []), reply]);
    }
  }
  return [...found.values()];
}

const isDone = (twins) => twins.every((reply) => markOf(reply).sample);
const isAnswered = (reply) => data.judgedFields.every(
  (field, bit) => !(reply.judged >> bit & 1) || (markOf(reply)[field] ?? null) !== null);

// With the marks that the card shows, which may be labels that the run keeps for one twin only.
function enter([reply]) {
  setMark(reply, { ...markOf(reply), sample: "queue" });
}

function sampleSize() {
  const box = byId("sample-size");
  box.value = Math.min(box.max, Math.max(box.min, Math.round(box.valueAsNumber) || box.defaultValue));
  return box.valueAsNumber;
}

function openQueue() {
  queue = drawn(sampleSize());
  if (!byId("queue").open) byId("queue").showModal();
  const first = queue.findIndex((twins) => !isDone(twins));
  showQueued(first < 0 ? queue.length : first);
}

function showQueued(place) {
  position = Math.max(0, place);
  const isOver = position >= queue.length;
  byId("queue-place").textContent = isOver
    ? `${counted(queue.length, "reply", "replies")} reviewed`
    : `Reply ${spelt(position + 1)} of ${spelt(queue.length)}`;
  Object.assign(byId("queue-progress"), { max: queue.length, value: position });
  byId("queue-hint").textContent = "";
  byId("queue-end").hidden = !isOver;
  byId("queue-more").hidden = sampleSize() >= byId("sample-size").max;
  for (const id of ["queue-skip", "queue-next"]) byId(id).hidden = isOver;
  byId("queue-back").disabled = !position;
  const [reply] = queue[position] ?? [];
  const onMark = () => isAnswered(reply) && enter(queue[position]);
  byId("queue-card").replaceChildren(...(isOver ? [] : queueCard(reply)));
  byId("queue-marks").replaceChildren(...(isOver ? [] : [markControls(reply, { withKeys: true, onMark })]));
  byId("queue-card").scrollTop = 0;
  byId(isOver ? "queue-export" : "queue-card").focus();
}

function queueCard(reply) {
  // Those of every arm, since this arm's own would show whether it reads any.
  const shown = repliesOf(reply.item).flat().flatMap((its) => its.passages);
  const passages = [...new Set(shown)].filter((number) => !data.findings.includes(number));
  return [
    element("h3", "text", reply.item.question),
    facts(reply.item.labels),
    element("p", "said text", reply.parts.join("")),
    gloss(reply),
    element("h4", "", "Passages that any arm read for this question"),
    passages.length
      ? element("ul", "passages", passages.sort((a, b) => a - b).map(passageEntry))
      : element("p", "none", "None. Check the reply's claims in your manuals."),
  ].filter(Boolean);
}

function advance({ isSkip }) {
  if (position >= queue.length) return;
  if (!isSkip && !isAnswered(queue[position][0])) {
    byId("queue-hint").textContent = "Mark it right or wrong, and supported or unsupported. Skip it if you cannot tell.";
    return;
  }
  enter(queue[position]);
  showQueued(position + 1);
}

byId("start").disabled = !data.queue.length;
byId("start").addEventListener("click", openQueue);
byId("queue-next").addEventListener("click", () => advance({ isSkip: false }));
byId("queue-skip").addEventListener("click", () => advance({ isSkip: true }));
byId("queue-back").addEventListener("click", () => showQueued(position - 1));
byId("queue-close").addEventListener("click", () => byId("queue").close());
byId("queue-export").addEventListener("click", exportMarks);
byId("queue-more").addEventListener("click", () => {
  byId("sample-size").value = sampleSize() + MORE;
  openQueue();
});
// After a click with the mouse, Enter must go on, and not press that button again.
byId("queue-marks").addEventListener("click", ({ detail, target }) => {
  if (detail && target.closest(".pair")) byId("queue-card").focus();
});
byId("queue").addEventListener("keydown", (event) => {
  const { key, target, shiftKey, altKey } = event;
  const isTyping = target.matches("textarea");
  const isNext = key === "Enter" ? !target.matches("button") && !shiftKey : key === "ArrowRight" && !isTyping;
  if (altKey || event.isComposing) return;
  if (isNext) advance({ isSkip: false });
  else if (key === "ArrowLeft" && !isTyping) showQueued(position - 1);
  else if (key === "Escape" && isTyping) byId("queue-card").focus();
  else return;
  event.preventDefault();
});
