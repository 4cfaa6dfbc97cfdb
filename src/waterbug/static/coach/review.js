/** The review of a finished game: step through it, see where it turned, and try again. */

import { refuse } from "../board/status.js";
/** @import { Mark } from "./marks.js" */
import { get, reason } from "../shared/api.js";
import { byId, copy, element, field, once, setText } from "../shared/dom.js";
import { goToNewMatch } from "../shared/new-match.js";
import { drawChart } from "./chart.js";
import { Marks } from "./marks.js";
import { layTable, opening, rules } from "./study.js";

/**
 * @typedef {{ply: number, label: string, note: string, why: string, marks: Mark[]}} Mistake
 * @typedef {object} Review
 * @property {{share: number, exact: boolean, position: string | null, stop: boolean}[]} points
 * @property {Mistake[]} mistakes
 * @property {number | null} turning_point
 * @property {string} turned What to say at the turning point.
 * @property {string} verdict
 * @property {boolean} swap The person lost from a seat that cannot win, and may take the other.
 * @property {string[]} notes
 * @property {string} top
 * @property {string} bottom
 */

const { players, badges, record } = opening;
const slider = field("ply");
const retry = document.getElementById("retry");
const path = `/api/matches/${opening.id}/review`;
/** How many moves have been played on the board. */
let shown = 0;
const table = layTable(
  {
    async screen({ tall }) {
      const { frames } = await get(`${path}/screen?ply=${shown}&tall=${tall}`);
      return { frames, version: shown, picked: "" };
    },
    send: async () => {},
  },
  describe,
);
const marks = new Marks(table.targets);
/** @type {Review | null} */
let review = null;
/** The mistake whose better move is on show. @type {Mistake | undefined} */
let mending;
/** The slider is ahead of the board while it is being moved. */
let sliding = false;

const lastPly = () => (review?.points.length ?? 1) - 1;
const mistakeHere = () => review?.mistakes.find((mistake) => mistake.ply === shown);

/**
 * @param {() => number} where Asked when its turn comes, so that quick presses add up.
 * @param {Mistake} [mistake]
 */
function goTo(where, mistake) {
  sliding = false;
  table.after(() => {
    shown = Math.max(0, Math.min(where(), lastPly()));
    mending = mistake;
  });
}

/** The next place, in a direction, at which something is to be seen. @param {number} step */
function nextStop(step) {
  let ply = shown + step;
  while (review?.points[ply]?.stop === false) ply += step;
  return ply;
}

function describe() {
  if (!sliding) slider.value = String(shown);
  byId("back").setAttribute("aria-disabled", String(shown === 0));
  byId("forward").setAttribute("aria-disabled", String(shown === lastPly()));
  marks.show(mending?.marks ?? []);
  if (!review) return;
  const [mistake, note] = [mending ? undefined : mistakeHere(), byId("note")];
  const turned = shown === review.turning_point;
  const here = [mistake?.note, turned && review.turned].filter(Boolean).join(" ");
  const overall = review.swap ? `${review.verdict} ${note.dataset.swap}` : review.verdict;
  setText(note, mending?.why ?? (here || overall));
  byId("swap-now").hidden = !review.swap || Boolean(mending || here);
  byId("better").hidden = !mistake;
  byId("turn").hidden = !review.turning_point || turned;
  if (retry) retry.hidden = !practicePosition();
  drawChart(byId("graph"), {
    ...review,
    points: review.points.map(({ share, exact }, index) => ({
      x: index / Math.max(1, lastPly()),
      y: share,
      guess: !exact,
    })),
    dots: review.mistakes.map((each) => each.ply),
    cursor: shown,
  });
}

/** Before the mistake just shown, if there is one; otherwise here. */
const practicePosition = () => review?.points[shown - (mistakeHere() && !mending ? 1 : 0)].position;

new ResizeObserver(describe).observe(byId("graph"));
byId("back").onclick = () => goTo(() => nextStop(-1));
byId("forward").onclick = () => goTo(() => nextStop(1));
slider.oninput = () => {
  goTo(() => slider.valueAsNumber);
  sliding = true;
};
byId("turn").onclick = () => goTo(() => review?.turning_point ?? 0);
byId("better").onclick = () => {
  const mistake = mistakeHere();
  if (mistake) goTo(() => mistake.ply - 1, mistake);
};
byId("graph").onclick = ({ clientX }) => {
  const { x, width } = byId("graph").getBoundingClientRect();
  goTo(() => Math.round(((clientX - x) / width) * lastPly()));
};
retry?.addEventListener(
  "click",
  once(() => goToNewMatch({ ...rules, position: practicePosition(), players, badges }), refuse),
);
byId("swap-now").onclick = once(
  () => goToNewMatch({}, `/api/matches/${opening.id}/rematch`),
  refuse,
);
document.getElementById("copy-moves")?.addEventListener("click", () => {
  copy(byId("copy-moves"), record);
});

try {
  const found = /** @type {Review} */ (await get(path));
  review = found;
  slider.max = String(lastPly());
  byId("notes").replaceChildren(...found.notes.map((note) => element("p", "", note)));
  for (const mistake of found.mistakes) {
    const button = element("button", "", mistake.label);
    button.onclick = () => goTo(() => mistake.ply);
    byId("mistakes").append(button);
  }
  table.refresh();
} catch (error) {
  byId("note").textContent = reason(error);
  byId("graph").hidden = true;
}
