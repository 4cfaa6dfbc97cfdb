/** The shapes of the data that the studio's modules share. `docs/tiles.md` describes the file. */

/** @typedef {[number, number]} Point */
/** @typedef {[number, number, number, number, number, number]} Matrix In the order of canvas. */
/** @typedef {{x: number, y: number, w: number, h: number}} Box */
/** @typedef {[number, number, number]} Cell Steps along two translations, then the aspect. */
/** @typedef {[number, number, boolean]} EdgeNode A place on an edge, and whether it is smooth. */
/** @typedef {"J" | "S" | "U" | "I"} EdgeKind */

/**
 * @typedef {object} TileSide
 * @property {number} edge
 * @property {boolean} backwards
 * @property {boolean} mirrored
 * @property {number} partner
 * @property {"slide" | "turn" | "flip"} motion
 */

/**
 * An isohedral type. A row of numbers is a coefficient for each parameter, then a constant.
 * @typedef {object} Tiling
 * @property {number[]} params
 * @property {EdgeKind[]} kinds
 * @property {TileSide[]} sides
 * @property {number[][]} corners
 * @property {number[][]} steps
 * @property {number[][]} aspects
 * @property {number[][][]} shades
 */

/** @typedef {{kind: "line" | "patch" | "eye", points: Point[], colour: string, width: number}} TileMark */
/** @typedef {{type: number, params: number[], edges: EdgeNode[][], marks: TileMark[], angle: number}} Tile */
/** @typedef {{shape: string, x: number, y: number, angle: number, flip: boolean, colour: string}} Piece */

/**
 * Never changed in place: an edit makes a new one.
 * @typedef {object} Design
 * @property {"cover" | "pattern"} kind
 * @property {string} name
 * @property {string | Point[]} surface
 * @property {number} size
 * @property {Tile | null} tile
 * @property {string[]} colours
 * @property {string} colouring
 * @property {Record<string, string>} painted
 * @property {Piece[]} pieces
 * @property {string | null} challenge
 */

/** @typedef {{id: string, revision: number}} SavedRef Where a design is saved. */

/** @typedef {{rings: Point[][], at: Point, share: number, width: number}} Region In millimetres. */

/**
 * @typedef {object} CoverageReport
 * @property {boolean} complete
 * @property {number} covered
 * @property {Region[]} gaps
 * @property {Region[]} overlaps
 * @property {{met: boolean, wrong: Point[]} | null} challenge
 */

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
