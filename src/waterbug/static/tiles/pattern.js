/** Make your own: one tile to change, and the whole pattern following it. */

import { ask, reason } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { drawCarpet } from "./block-cache.js";
import { draw, drawCopies, drawPaper, INK, Look, pathOf } from "./draw.js";
import { Pens } from "./drawing-tool.js";
import { Bender } from "./edge-tool.js";
import { Film } from "./fit-animation.js";
import { apply, bounds, clamp, mod, pose, rounded } from "./geometry.js";
import { having, onKey, onPress, press, refuse, say, setup, surfaceOf, word } from "./page.js";
import { Brush } from "./paint-tool.js";
import { Figure } from "./tile.js";
import { newToken, store } from "./upload.js";
import { Stage } from "./viewport.js";

/** @import { Saver } from "./autosave.js" */
/** @import { Cell, Point, Tile, Tool } from "./types.js" */
/** @import { Work } from "./design-history.js" */

/** @type {Cell} */
const HOME = [0, 0, 0];
/** About how many tiles make a pattern quicker to draw in blocks. */
const FINE = 200;

export const editor = new Stage(byId("editor"));

/**
 * @param {Work} work
 * @param {Stage} board
 * @param {Saver} saver
 * @returns {() => void} Says what to do now.
 */
export function startPattern(work, board, saver) {
  const shownTile = () => /** @type {Tile} */ (work.shown.tile);
  let figure = new Figure(setup.tiling, shownTile());
  let look = new Look(figure.outline, figure.tile.marks);
  let step = "bend";
  const bender = new Bender(work, editor, () => figure);
  const pens = new Pens(work, editor, () => figure);
  const film = new Film(work, editor, () => figure);
  const brush = new Brush(work, board, () => figure);
  /** @type {Record<string, Tool & {tell(): void}>} */
  const tools = { bend: bender, draw: pens, colour: brush, why: film };
  const tell = () => tools[step].tell();
  const onlyToLookAt = { tap: () => step === "why" || say(word("useEditor")) };
  /** Asking twice to lay the same tile by hand makes only one cover. */
  const token = newToken();

  /** @type {(cells: Cell[]) => import("./draw.js").Copy[]} */
  const copies = (cells) =>
    cells.map((cell) => ({
      look,
      matrix: figure.place(cell),
      colour: figure.colour(work.shown, cell),
    }));

  board.paint = () => {
    const surface = surfaceOf(work.shown);
    const box = board.zoomed ? board.window : bounds(surface);
    const hurried = board.hurried || editor.hurried;
    if (hurried && box.w * box.h > FINE) drawCarpet(board, figure, look, work.shown, box);
    else drawCopies(board, copies(figure.cells(box)), hurried);
    drawPaper(board, surface, true);
  };
  editor.paint = () => {
    if (step === "why") return;
    editor.context.globalAlpha = 0.28;
    drawCopies(editor, copies(figure.cells(editor.window)), true);
    editor.context.globalAlpha = 1;
    drawCopies(editor, copies([HOME]), editor.hurried);
    draw(editor, pathOf([figure.outline]), { stroke: INK, width: 3 });
  };

  /** @param {boolean} always Otherwise the view holds still, so long as the tile is well inside. */
  function frameEditor(always) {
    const points = [...figure.outline, ...figure.corners, ...(step === "why" ? film.reach : [])];
    const { x, y, w, h } = bounds(points, 0.08);
    if (!always && editor.shows([x, y]) && editor.shows([x + w, y + h])) return;
    editor.frame(bounds(points, step === "bend" ? 0.3 : 0.14));
  }

  /** @param {string} name */
  function goTo(name) {
    editor.cancel();
    step = document.body.dataset.now = name;
    press("step", step);
    for (const part of having("for")) part.hidden = !part.dataset.for?.split(" ").includes(step);
    [editor.tool, board.tool] = step === "colour" ? [{}, brush] : [tools[step], onlyToLookAt];
    frameEditor(true);
    editor.redraw();
    tell();
  }

  /** @param {Partial<Tile>} changes */
  function reshape(changes) {
    const tile = { ...shownTile(), ...changes };
    if (!bender.allows(tile)) return;
    work.commit({ tile });
    frameEditor(true);
  }

  /** @type {Record<string, () => unknown>} */
  const actions = {
    remove: () => bender.remove(),
    replay: () => film.tell(),
    straighten() {
      if (!figure.tile.edges.flat().length) return say(word("straightAlready"));
      reshape({ edges: figure.tile.edges.map(() => []) });
    },
    wash() {
      if (!Object.keys(work.design.painted).length) return say(word("nothingPainted"));
      work.commit({ painted: {} });
    },
    turn() {
      const by = figure.corners.length === 4 ? 45 : 30;
      const marks = figure.tile.marks.map((mark) => ({
        ...mark,
        points: mark.points.map((point) => {
          const [x, y] = apply(pose(0, 0, by), point).map((v) => clamp(v, -5, 5));
          return /** @type {Point} */ ([rounded(x, 4), rounded(y, 4)]);
        }),
      }));
      reshape({ angle: mod(figure.tile.angle + by, 360), marks });
    },
    async surprise() {
      if (figure.stiff) return refuse("allStraight");
      const seed = Math.floor(Math.random() * 2 ** 31);
      const { design } = work;
      const bends = await ask(`/api/tiles/surprise?seed=${seed}`, design);
      // A late answer must not undo what has been done meanwhile.
      if (work.shown.tile === design.tile) reshape(bends);
    },
    hand: () =>
      saver.leaveFor(async () => {
        const { design } = work;
        const size = Math.min(design.size, 40);
        const cover = await store({ ...design, kind: "cover", size, painted: {} }, null, token);
        return `/tiles/designs/${cover.id}`;
      }),
  };

  onPress("act", async (name) => {
    try {
      await actions[name]();
    } catch (error) {
      say(reason(error), "bad");
    }
  });
  onPress("step", goTo);
  onPress("joint", (joint) => bender.setJoint(joint === "smooth"));
  onPress("pen", (pen) => {
    pens.pen = pen;
    tell();
  });
  onPress("paint", (colour) => {
    (step === "draw" ? pens : brush).colour = colour;
    if (step === "draw" && ["eye", "rubber"].includes(pens.pen)) pens.pen = "line";
    tell();
  });
  onPress("colouring", (colouring) => work.commit({ colouring }));
  onPress("colours", (colours) => work.commit({ colours: colours.split(" ") }));
  onKey((key) => step === "bend" && ["delete", "backspace"].includes(key) && bender.remove());

  const show = () => {
    if (figure.tile !== shownTile()) {
      figure = new Figure(setup.tiling, shownTile());
      look = new Look(figure.outline, figure.tile.marks);
    }
    board.frame(bounds(surfaceOf(work.shown), 4 / work.shown.size));
    editor.redraw();
  };
  work.addEventListener("show", show);
  work.addEventListener("change", () => {
    frameEditor(false);
    tell();
  });
  show();
  goTo(step);
  return tell;
}
