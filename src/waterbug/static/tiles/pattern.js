/** Make your own: one tile to change, and the whole pattern following it. */

import { errorMessage, postWithRetry } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { drawPatternInBlocks } from "./block-cache.js";
import { draw, drawCopies, drawPaper, INK, pathOf, Sprite } from "./draw.js";
import { DrawingTool } from "./drawing-tool.js";
import { EdgeTool } from "./edge-tool.js";
import { FitAnimation } from "./fit-animation.js";
import { apply, bounds, clamp, mod, pose, rounded } from "./geometry.js";
import {
  markPressed,
  onKey,
  onPress,
  pageData,
  showMessage,
  showRefusal,
  surfaceOf,
  translate,
  withData,
} from "./page.js";
import { PaintTool } from "./paint-tool.js";
import { TileGeometry } from "./tile.js";
import { newToken, saveDesign } from "./upload.js";
import { Viewport } from "./viewport.js";

/** @import { Autosave } from "./autosave.js" */
/** @import { DesignHistory } from "./design-history.js" */
/** @import { Cell, Design, Point, Tile, Tool } from "./types.js" */

/** @type {Cell} */
const HOME = [0, 0, 0];
/** About how many tiles make a pattern quicker to draw in blocks. */
const BLOCK_DRAW_COUNT = 200;

export const editor = new Viewport(byId("editor"));

/**
 * @param {DesignHistory} doc
 * @param {Viewport} board
 * @param {Autosave} autosave
 * @returns {() => void} Says what to do now.
 */
export function startPattern(doc, board, autosave) {
  const shownTile = () => /** @type {Tile} */ (doc.shown.tile);
  let figure = new TileGeometry(pageData.tiling, shownTile());
  let sprite = new Sprite(figure.outline, figure.tile.marks);
  let step = "bend";
  const edgeTool = new EdgeTool(doc, editor, () => figure);
  const drawingTool = new DrawingTool(doc, editor, () => figure);
  const fitAnimation = new FitAnimation(doc, editor, () => figure);
  const paintTool = new PaintTool(doc, board, () => figure);
  /** @type {Record<string, Tool & {showPrompt(): void}>} */
  const tools = { bend: edgeTool, draw: drawingTool, colour: paintTool, why: fitAnimation };
  const showPrompt = () => tools[step].showPrompt();
  const readOnlyTool = { tap: () => step === "why" || showMessage(translate("useEditor")) };
  /** Asking twice to lay the same tile by hand makes only one cover. */
  const token = newToken();

  /** @type {(cells: Cell[]) => import("./draw.js").PlacedSprite[]} */
  const copies = (cells) =>
    cells.map((cell) => ({
      sprite,
      matrix: figure.place(cell),
      colour: figure.colour(doc.shown, cell),
    }));

  board.paint = () => {
    const surface = surfaceOf(doc.shown);
    const box = board.zoomed ? board.visibleBox : bounds(surface);
    const fast = board.fastDraw || editor.fastDraw;
    if (fast && box.w * box.h > BLOCK_DRAW_COUNT)
      drawPatternInBlocks(board, figure, sprite, doc.shown, box);
    else drawCopies(board, copies(figure.cells(box)), fast);
    drawPaper(board, surface, true);
  };
  editor.paint = () => {
    if (step === "why") return;
    editor.context.globalAlpha = 0.28;
    drawCopies(editor, copies(figure.cells(editor.visibleBox)), true);
    editor.context.globalAlpha = 1;
    drawCopies(editor, copies([HOME]), editor.fastDraw);
    draw(editor, pathOf([figure.outline]), { stroke: INK, width: 3 });
  };

  /** @param {boolean} always Otherwise the view holds still, so long as the tile is well inside. */
  function frameEditor(always) {
    const points = [
      ...figure.outline,
      ...figure.corners,
      ...(step === "why" ? fitAnimation.reach : []),
    ];
    const { x, y, w, h } = bounds(points, 0.08);
    if (!always && editor.inView([x, y]) && editor.inView([x + w, y + h])) return;
    editor.fitTo(bounds(points, step === "bend" ? 0.3 : 0.14));
  }

  /** @param {string} name */
  function goTo(name) {
    editor.cancel();
    step = document.body.dataset.now = name;
    markPressed("step", step);
    for (const part of withData("for")) part.hidden = !part.dataset.for?.split(" ").includes(step);
    [editor.tool, board.tool] = step === "colour" ? [{}, paintTool] : [tools[step], readOnlyTool];
    frameEditor(true);
    editor.redraw();
    showPrompt();
  }

  /** @param {Partial<Tile>} changes */
  function reshape(changes) {
    const tile = { ...shownTile(), ...changes };
    if (!edgeTool.allows(tile)) return;
    doc.commit({ tile });
    frameEditor(true);
  }

  /** @type {Record<string, () => unknown>} */
  const actions = {
    remove: () => edgeTool.remove(),
    replay: () => fitAnimation.showPrompt(),
    straighten() {
      if (!figure.tile.edges.flat().length) return showMessage(translate("straightAlready"));
      reshape({ edges: figure.tile.edges.map(() => []) });
    },
    wash() {
      if (!Object.keys(doc.design.painted).length) return showMessage(translate("nothingPainted"));
      doc.commit({ painted: {} });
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
      if (figure.rigid) return showRefusal("allStraight");
      const seed = Math.floor(Math.random() * 2 ** 31);
      const { design } = doc;
      const bends = await postWithRetry(`/api/tiles/surprise?seed=${seed}`, design);
      // A late answer must not undo what has been done meanwhile.
      if (doc.shown.tile === design.tile) reshape(bends);
    },
    hand: () =>
      autosave.leaveFor(async () => {
        const { design } = doc;
        const size = Math.min(design.size, 40);
        const cover = await saveDesign(
          { ...design, kind: "cover", size, painted: {} },
          null,
          token,
        );
        return `/tiles/designs/${cover.id}`;
      }),
  };

  onPress("act", async (name) => {
    try {
      await actions[name]();
    } catch (error) {
      showMessage(errorMessage(error), "bad");
    }
  });
  onPress("step", goTo);
  onPress("joint", (joint) => edgeTool.setJoint(joint === "smooth"));
  onPress("pen", (pen) => {
    drawingTool.pen = pen;
    showPrompt();
  });
  onPress("paint", (colour) => {
    (step === "draw" ? drawingTool : paintTool).colour = colour;
    if (step === "draw" && ["eye", "rubber"].includes(drawingTool.pen)) drawingTool.pen = "line";
    showPrompt();
  });
  onPress("colouring", (key) =>
    doc.commit({ colouring: /** @type {Design["colouring"]} */ (key) }),
  );
  onPress("colours", (colours) => doc.commit({ colours: colours.split(" ") }));
  onKey((key) => step === "bend" && ["delete", "backspace"].includes(key) && edgeTool.remove());

  const show = () => {
    if (figure.tile !== shownTile()) {
      figure = new TileGeometry(pageData.tiling, shownTile());
      sprite = new Sprite(figure.outline, figure.tile.marks);
    }
    board.fitTo(bounds(surfaceOf(doc.shown), 4 / doc.shown.size));
    editor.redraw();
  };
  doc.addEventListener("show", show);
  doc.addEventListener("change", () => {
    frameEditor(false);
    showPrompt();
  });
  show();
  goTo(step);
  return showPrompt;
}
