/** Explore: move for both sides, and see what every move is worth. */

/** @import { Mark } from "./marks.js" */
/** @import { StudyScreen } from "./study.js" */
import { ask, reason } from "../shared/api.js";
import { byId, element } from "../shared/dom.js";
import { Marks } from "./marks.js";
import { Editor } from "./position-editor.js";
import { listenToRules } from "./rules-dialog.js";
import { layTable, onSwitches, opening, rules, Study } from "./study.js";
import { explored } from "./tab-storage.js";

/**
 * @typedef {object} Valued
 * @property {string} move
 * @property {string} instruction
 * @property {string} badge
 * @property {string} text
 * @property {string} tone
 * @property {Mark[]} marks
 */

class Exploration extends Study {
  /**
   * The values go as soon as the position does, though dice may yet take a while to show.
   * @param {string[]} moves
   */
  goTo(moves, gradually = false) {
    values = [];
    marks.show([]);
    byId("values").replaceChildren();
    super.goTo(moves, gradually);
  }
}

/** @type {Valued[]} */
let values = [];
const study = new Exploration();
const table = layTable(study, changed);
const marks = new Marks(table.targets);
const editor = new Editor(table, study, leave);
const memory = explored(rules);
/** The longest line looked at, which Forward follows. @type {string[]} */
let line = opening.line;
// The address holds only the position reached. The rest is kept for a reload, or a return.
let address = location.pathname + location.search;
const left = history.state ?? (memory.read()?.address === address ? memory.read() : null);
if (left) {
  ({ line, position: study.position } = left);
  study.goTo(left.moves);
  if (left.draft) editor.open(left.draft);
}

function remember() {
  const state = {
    address,
    line,
    position: study.position,
    moves: study.moves,
    draft: editor.draft,
  };
  history.replaceState(state, "", address);
  memory.write(state);
}

/** A position's size may change the options, so the page starts afresh. @param {string} link */
async function leave(link) {
  if (link === address) return editor.open(null); // Nothing changed, so the line is kept.
  // Back returns to the line that was being explored.
  history.replaceState({ ...history.state, draft: null }, "");
  memory.write(null);
  location.assign(link);
  return new Promise(() => {}); // Nothing more is drawn or remembered here.
}

/**
 * @param {StudyScreen} screen
 * @param {StudyScreen | null} previous
 */
function changed(screen, previous) {
  if (editor.draft) {
    marks.show([]);
    remember();
    return;
  }
  if (screen.moves.some((move, index) => move !== line[index])) line = screen.moves;
  byId("back").setAttribute("aria-disabled", String(earlier() < 0));
  byId("forward").setAttribute("aria-disabled", String(line.length === screen.moves.length));
  byId("play-on").setAttribute("href", screen.link);
  byId("play-on").hidden = screen.over;
  const { pathname, search } = new URL(screen.link.replace("/play/", "/explore/"), location.href);
  address = pathname + search;
  remember();
  if (screen.version !== previous?.version) showValues(screen.version);
  else label();
}

/** @param {string | undefined} move */
const automatic = (move) => move === "pass" || Boolean(move?.startsWith("r:"));

/** How many moves come before the last choice; -1 if none was made. */
const earlier = () => study.moves.findLastIndex((move) => !automatic(move));

/** @param {number} version */
async function showValues(version) {
  const summary = byId("summary");
  values = [];
  label();
  byId("values").replaceChildren();
  summary.textContent = summary.dataset.thinking ?? "";
  const answer = await ask("/api/study/values", study.line).catch((error) => ({
    summary: reason(error),
    moves: [],
  }));
  if (version !== table.screen?.version) return;
  values = answer.moves;
  summary.textContent = answer.summary || byId("headline").textContent;
  byId("values").replaceChildren(...values.map(row));
  label();
}

/** Put each move's value on the target that makes or selects it; of two, the one a hint marks. */
function label() {
  /** @type {(value: Valued, key: string) => boolean} */
  const touches = (value, key) => value.marks.some(({ keys }) => keys.includes(key));
  /** @param {Valued} value */
  const wayTo = (value) => {
    const ways = table.targets.all.filter((it) => value.move === (it.move ?? it.pick));
    return ways.find(({ key }) => touches(value, key)) ?? ways[0];
  };
  const ways = new Map(values.map((value) => [value, wayTo(value)]));
  const labels = [...ways].flatMap(([value, way]) => {
    if (!way || way.selected) return [];
    // A first tap may also begin a longer move. The values come best first, and the best counts.
    const first = way.pick !== undefined && !table.screen?.picked;
    /** @param {Valued} other */
    const begins = (other) => first && !ways.get(other) && touches(other, way.key);
    const { badge, tone } = values.find((other) => other === value || begins(other)) ?? value;
    // A key of a keypad must still be read.
    return [{ kind: "label", keys: [way.key], text: badge, tone, above: Boolean(way.shortcuts) }];
  });
  marks.show(labels);
}

/** @param {Valued} value */
function row({ move, instruction, text, tone, marks: pointer }) {
  const button = element("button", "", element("span", "", instruction), element("b", tone, text));
  button.onpointerenter = button.onfocus = () => marks.show(pointer);
  button.onpointerleave = button.onblur = label;
  button.onclick = () => {
    byId("values").replaceChildren();
    byId("board").focus({ preventScroll: true });
    table.after(() => study.send("moves", { move }));
  };
  return element("li", "", button);
}

byId("back").onclick = () =>
  table.after(() => earlier() < 0 || study.goTo(study.moves.slice(0, earlier())));
byId("forward").onclick = () =>
  table.after(() => {
    let length = study.moves.length + 1;
    while (automatic(line[length])) length += 1;
    study.goTo(line.slice(0, length), true);
  });

listenToRules(study);
// A page that Back brings out of the browser's memory may have been left for good.
addEventListener("pageshow", (event) => event.persisted && location.reload());
// A teacher may hide the answers, or give them back.
onSwitches(() => editor.draft || !table.screen || showValues(table.screen.version));
