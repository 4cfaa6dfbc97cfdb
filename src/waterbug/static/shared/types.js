/**
 * What the server sends. `web/frames.py` and `web/screen.py` write these, and `core/scene.py` explains a target.
 *
 * @typedef {object} Target
 * @property {string} key
 * @property {string} label
 * @property {[number, number, number, number]} [box] Left, top, width and height, in percent.
 * @property {string} [move]
 * @property {string} [pick]
 * @property {string} [why]
 * @property {string} [rule]
 * @property {boolean} [selected]
 * @property {string} [drag]
 * @property {boolean} [next]
 * @property {string[]} [shortcuts]
 *
 * @typedef {object} Player
 * @property {string} name
 * @property {string} role
 * @property {string} token
 * @property {string | null} face
 * @property {number | null} score
 * @property {boolean} lit
 * @property {boolean} mine
 * @property {boolean} out
 *
 * @typedef {object} Frame
 * @property {string} svg
 * @property {number} shape Width over height.
 * @property {Target[]} targets
 * @property {boolean} active
 * @property {string} headline
 * @property {string} prompt
 * @property {string} said
 * @property {Player[]} players
 * @property {boolean} celebrate
 * @property {import("./sound.js").Sound} sound For the move that led here.
 * @property {number} linger Milliseconds to show it for, if another frame follows.
 *
 * @typedef {object} Shown What any board needs.
 * @property {number} version
 * @property {Frame[]} frames
 * @property {string} picked
 *
 * @typedef {object} Screen A live match.
 * @property {string} id
 * @property {string} game
 * @property {number} version
 * @property {Record<string, string>} options
 * @property {string} start
 * @property {string} full_position
 * @property {string} record Text that loads this game again.
 * @property {number} first_seat
 * @property {string[]} players
 * @property {number[]} badges
 * @property {number[]} my_seats
 * @property {number[]} open_seats Those that await a friend.
 * @property {boolean} over
 * @property {boolean} undo_allowed
 * @property {boolean} can_replay
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {Frame[]} frames
 * @property {string} picked
 * @property {boolean} fresh The person has not yet made a move.
 * @property {string} link
 * @property {{seconds: number, left: number} | null} clock
 */

export {};
