// A reader's marks. They are kept in this browser by the reply's fingerprint, so that the same
// reply of another arm or draw has the same mark. They lie over the labels that the run keeps.

const STORE = `robot_eval marks of ${data.run}`;
const CHOICES = [
  { field: "human_correct", value: 1, label: "Right", key: "r", tone: "right" },
  { field: "human_correct", value: 0, label: "Wrong", key: "w", tone: "wrong" },
  { field: "human_hallucinated", value: 0, label: "Supported", key: "s", tone: "right" },
  { field: "human_hallucinated", value: 1, label: "Unsupported", key: "u", tone: "wrong" },
];
const rowKey = ({ item, arm, draw }) => `${item.place} ${arm} ${draw}`;
const kept = new Map(data.labels.map(([place, arm, draw, label]) => [`${place} ${arm} ${draw}`, label]));
let marks = {};

function withStore(action) {
  try {
    action(localStorage);
  } catch {
    byId("unsaved").hidden = false;
  }
}

// Another tab may have added some.
function loadMarks() {
  withStore((store) => (marks = { ...marks, ...JSON.parse(store.getItem(STORE)) }));
}

const markOf = (reply) => ({ ...kept.get(rowKey(reply)), ...marks[reply.fingerprint] });
const hasReply = (reply) => !reply.faults.some((number) => data.faults[number][3]);

function setMark(reply, change) {
  loadMarks();
  marks[reply.fingerprint] = { ...marks[reply.fingerprint], ...change };
  withStore((store) => store.setItem(STORE, JSON.stringify(marks)));
  showMarks();
}

function showMarks() {
  for (const controls of document.querySelectorAll(".marks")) controls.refresh();
  const isGiven = (mark) => Object.values(mark).some((value) => value !== null && value !== "");
  const count = Object.values(marks).filter(isGiven).length;
  byId("marked").textContent = `${count ? counted(count, "reply", "replies") : "Nothing"} marked in this browser.`;
  byId("export").disabled = !count && !kept.size;
}

function exportedRows() {
  const rows = [];
  for (const reply of items.flatMap((item) => repliesOf(item).flat())) {
    const given = Object.entries(markOf(reply)).filter(([, value]) => value !== null && value !== "");
    if (!given.length) continue;
    const { item, arm, draw, fingerprint } = reply;
    const which = { item: data.ids[item.place] ?? item.id, arm: data.arms[arm], draw };
    rows.push({ ...which, ...Object.fromEntries(given), run: data.run, reply: fingerprint });
  }
  return rows;
}

function exportMarks() {
  download(data.file, exportedRows().map((row) => `${JSON.stringify(row)}\n`).join(""));
}

// `withKeys` names each control's key on it.
function markControls(reply, { withKeys = false, onMark = () => {} } = {}) {
  const named = (label, key) => [label, withKeys && element("kbd", "", key.toUpperCase())];
  const choices = hasReply(reply) ? CHOICES : [];
  const buttons = choices.map(({ field, value, label, key, tone }) => {
    const made = button(named(label, key), () => {
      setMark(reply, { [field]: markOf(reply)[field] === value ? null : value });
      onMark();
    }, tone);
    made.setAttribute("aria-keyshortcuts", key);
    return made;
  });
  const note = Object.assign(element("textarea"), { rows: 2, maxLength: data.longestNote, dir: "auto" });
  note.setAttribute("aria-label", "Your note on this reply");
  // Half of a surrogate pair would make the file unreadable.
  note.addEventListener("input", () => setMark(reply, { note: note.value.replace(/\p{Cs}/gu, "\ufffd") }));
  const addNote = button(named("Note", "n"), () => {
    note.hidden = false;
    note.focus();
  }, "quiet");
  addNote.setAttribute("aria-keyshortcuts", "n");
  note.hidden = true;

  const pairs = [buttons.slice(0, 2), buttons.slice(2)].filter((pair) => pair.length);
  const printed = element("p", "print-only text");
  const made = element("div", "marks", pairs.map((pair) => element("span", "pair", pair)), addNote, note, printed);
  made.setAttribute("role", "group");
  made.setAttribute("aria-label", "Your mark");
  made.refresh = () => {
    const mark = markOf(reply);
    const chosen = choices.filter(({ field, value }) => mark[field] === value);
    buttons.forEach((its, place) => its.setAttribute("aria-pressed", chosen.includes(choices[place])));
    if (document.activeElement !== note) note.value = mark.note ?? "";
    if (mark.note) note.hidden = false;
    const said = [...chosen.map(({ label }) => label), mark.note].filter(Boolean);
    printed.textContent = said.length ? `Marked: ${said.join(". ")}` : "";
  };
  made.refresh();
  return made;
}

// A letter presses its button in the reply that has the focus.
addEventListener("keydown", (event) => {
  const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
  if (ctrlKey || metaKey || altKey || repeat || !/^[a-z]$/i.test(key)) return;
  if (target.matches?.("input, textarea, select")) return;
  const scope = byId("queue").open ? byId("queue") : target.closest?.(".reply");
  const its = scope?.querySelector(`[aria-keyshortcuts="${key.toLowerCase()}"]`);
  if (!its) return;
  event.preventDefault();
  its.click();
});
addEventListener("storage", () => {
  loadMarks();
  showMarks();
});
byId("export").addEventListener("click", exportMarks);
loadMarks();
showMarks();
