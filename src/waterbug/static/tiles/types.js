/** The shapes of the data that the studio's modules share. `docs/tiles.md` describes the file. */

/** @import * as Reply from "../shared/replies.js" */

/** @typedef {[number, number]} Point */
/** @typedef {[number, number, number, number, number, number]} Matrix In the order of canvas. */
/** @typedef {{x: number, y: number, w: number, h: number}} Box */
/** @typedef {[number, number, number]} Cell Steps along two translations, then the aspect. */

/** @typedef {Reply.Tiling} Tiling A row of numbers is a coefficient for each parameter, then a constant. */
/** @typedef {Tiling["kinds"][number]} EdgeKind */
/** @typedef {Reply.TileJson} Tile */
/** @typedef {Tile["edges"][number][number]} EdgeNode A place on an edge, and whether it is smooth. */
/** @typedef {Reply.MarkJson} TileMark */
/** @typedef {Reply.PieceJson} Piece */
/** @typedef {Reply.DesignFile} Design Never changed in place: an edit makes a new one. */
/** @typedef {Pick<Reply.SavedDesignReply, "id" | "revision">} SavedRef Where a design is saved. */
/** @typedef {Reply.CoverageReport} CoverageReport */
/** @typedef {Reply.FaultRegion} Region In millimetres. */

/** @typedef {{move(at: Point): void, end(at: Point): void, cancel(): void}} Gesture */
/** @typedef {{at: Point, name: string}} KeyboardStop A place that the keyboard can jump to. */

/**
 * What touching a viewport does. A `drag` that returns nothing moves the view instead.
 * @typedef {object} Tool
 * @property {(at: Point, adding: boolean) => void} [tap]
 * @property {(at: Point) => boolean} [repeats] Whether a double tap here is two taps.
 * @property {(from: Point) => Gesture | null} [drag]
 * @property {() => KeyboardStop[]} [spots]
 * @property {(at: Point) => string} [cursor]
 * @property {() => void} [paint] Draws over the viewport's picture.
 * @property {boolean} [dragging] While this is so, the picture under the tool does not change.
 */

export {};
