/** Explore: move for both sides, and see what every move is worth. */

import { mountBoard } from "../board/board-controller.js";
import { errorMessage, postWithRetry } from "../shared/api.js";
import { byId, element } from "../shared/dom.js";
import { host } from "../shared/host.js";
import { classWaiting, exploreState } from "../shared/tab-storage.js";
import { Marks } from "./marks.js";
import { PositionEditor } from "./position-editor.js";
import { initRulesDialog } from "./rules-dialog.js";
import { onSwitches, pageData, rules, StudySource } from "./study.js";

/** @import { ValuedMove, ValuesReply } from "../shared/replies.js" */
/** @import { Mark } from "./marks.js" */
/** @import { StudyScreen } from "./study.js" */

class ExploreSource extends StudySource {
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

/** @type {ValuedMove[]} */
let values = [];
const study = new ExploreSource();
const controller = mountBoard(study, onScreen);
const marks = new Marks(controller.targets);
const editor = new PositionEditor(controller, study, openPosition);
const storage = exploreState(rules);
const waiting = classWaiting.read();
/** The longest line looked at, which Forward follows. @type {string[]} */
let line = pageData.line;
// The address holds only the position reached. The rest is kept for a reload, or a return.
let address = host.address();
const saved = host.state() ?? (storage.read()?.address === address ? storage.read() : null);
if (saved) {
  ({ line, position: study.position } = saved);
  study.goTo(saved.moves);
  if (saved.draft) editor.open(saved.draft);
}

function saveState() {
  const state = {
    address,
    line,
    position: study.position,
    moves: study.moves,
    draft: editor.draft,
  };
  host.remember(state, address);
  storage.write(state);
}

/** A position's size may change the options, so the page starts afresh. @param {string} link */
async function openPosition(link) {
  if (link === address) return editor.open(null); // Nothing changed, so the line is kept.
  // Back returns to the line that was being explored.
  host.remember({ ...host.state(), draft: null });
  storage.write(null);
  host.go(link);
  return new Promise(() => {}); // Nothing more is drawn or remembered here.
}

/**
 * @param {StudyScreen} screen
 * @param {StudyScreen | null} previous
 */
function onScreen(screen, previous) {
  if (editor.draft) {
    marks.show([]);
    saveState();
    return;
  }
  if (screen.moves.some((move, index) => move !== line[index])) line = screen.moves;
  byId("back").setAttribute("aria-disabled", String(earlier() < 0));
  byId("forward").setAttribute("aria-disabled", String(line.length === screen.moves.length));
  byId("play-on").setAttribute("href", screen.link);
  byId("play-on").hidden = screen.over;
  const { pathname, search } = new URL(screen.link.replace("/play/", "/explore/"), location.href);
  address = pathname + search;
  offerToClass(search, screen.over);
  saveState();
  if (screen.version !== previous?.version) showValues(screen.version);
  else showValueLabels();
}

/**
 * @param {string} search The rules and position, as an address has them.
 * @param {boolean} over
 */
function offerToClass(search, over) {
  byId("for-class").hidden = !waiting || over;
  if (!waiting) return;
  const query = new URLSearchParams(search);
  query.set("game", rules.game);
  query.set("activity", waiting.activity);
  byId("for-class").setAttribute("href", `/teach/${waiting.code}?${query}`);
}

/** @param {string | undefined} move */
const automatic = (move) => move === "pass" || Boolean(move?.startsWith("r:"));

/** How many moves come before the last choice; -1 if none was made. */
const earlier = () => study.moves.findLastIndex((move) => !automatic(move));

/** @param {number} version */
async function showValues(version) {
  const summary = byId("summary");
  values = [];
  showValueLabels();
  byId("values").replaceChildren();
  summary.textContent = summary.dataset.thinking ?? "";
  const wanted = () => version === controller.screen?.version;
  const asked = postWithRetry("/api/study/values", study.line, { progressIn: summary, wanted });
  /** @type {ValuesReply} */
  const answer = await asked.catch((error) => ({
    summary: errorMessage(error),
    moves: [],
  }));
  if (!wanted()) return;
  values = answer.moves;
  summary.textContent = answer.summary || byId("headline").textContent;
  byId("values").replaceChildren(...values.map(row));
  showValueLabels();
}

/** Put each move's value on the target that makes or selects it; of two, the one a hint marks. */
function showValueLabels() {
  /** @type {(value: ValuedMove, key: string) => boolean} */
  const touches = (value, key) => value.marks.some(({ keys }) => keys.includes(key));
  /** @param {ValuedMove} value */
  const targetFor = (value) => {
    const targets = controller.targets.all.filter((it) => value.move === (it.move ?? it.pick));
    return targets.find(({ key }) => touches(value, key)) ?? targets[0];
  };
  const targets = new Map(values.map((value) => [value, targetFor(value)]));
  /** @type {Mark[]} */
  const labels = [...targets].flatMap(([value, target]) => {
    if (!target || target.selected) return [];
    // A first tap may also begin a longer move. The values come best first, and the best counts.
    const first = target.pick !== undefined && !controller.screen?.picked;
    /** @param {ValuedMove} other */
    const begins = (other) => first && !targets.get(other) && touches(other, target.key);
    const { badge, tone } = values.find((other) => other === value || begins(other)) ?? value;
    // A key of a keypad must still be read.
    return [
      { kind: "label", keys: [target.key], text: badge, tone, above: Boolean(target.shortcuts) },
    ];
  });
  marks.show(labels);
}

/** @param {ValuedMove} value */
function row({ move, instruction, text, tone, marks: pointer }) {
  const button = element("button", "", element("span", "", instruction), element("b", tone, text));
  button.onpointerenter = button.onfocus = () => marks.show(pointer);
  button.onpointerleave = button.onblur = showValueLabels;
  button.onclick = () => {
    byId("values").replaceChildren();
    byId("board").focus({ preventScroll: true });
    controller.update(() => study.send("moves", { move }));
  };
  return element("li", "", button);
}

byId("back").onclick = () =>
  controller.update(() => earlier() < 0 || study.goTo(study.moves.slice(0, earlier())));
byId("forward").onclick = () =>
  controller.update(() => {
    let length = study.moves.length + 1;
    while (automatic(line[length])) length += 1;
    study.goTo(line.slice(0, length), true);
  });

initRulesDialog(study);
if (waiting?.arriving) {
  classWaiting.write({ ...waiting, arriving: false });
  byId("set-up").click();
}
// A page that Back brings out of the browser's memory may have been left for good.
addEventListener("pageshow", (event) => event.persisted && host.reload());
// A teacher may hide the answers, or give them back.
onSwitches(() => editor.draft || !controller.screen || showValues(controller.screen.version));
