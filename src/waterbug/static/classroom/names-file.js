/** Real names as a spreadsheet's text: written for Excel, and read as people save or type it. */

export const LONGEST_NAME = 60;
export const LARGEST_FILE_KB = 200;

/** @typedef {{line: number, cells: string[]}} Row */
/** @typedef {{number: number, name: number[], code?: number, width?: number}} Columns */

/** Its message is the key of a sentence on the page, for which `values` fill the gaps. */
export class NamesError extends Error {
  /**
   * @param {string} cause
   * @param {Record<string, unknown>} values
   */
  constructor(cause, values = {}) {
    super(cause);
    this.values = values;
  }
}

const FORMULA = /^[=+\-@]/;
const NUMBER = /^#?\s*(\d{1,4})(?:[.,]0+|[.)])?$/;
/** As a list is typed: `3. Ana`, `3 - Ana` or `3 Ana`. */
const TYPED = /^\s*#?(\d{1,4})[.):]?(?:\s*[-–—:=]\s*|\s+)(?=[^\s,;|])(.+)$/;
const HEADINGS = {
  number: /^(#|no?|num|nr|numbers?|numeros?|(pupil|child|student) (number|no))$/,
  name: /^((real|full|pupil|child|student)s? )?(names?|nombres?( real| completo)?)$|^(pupil|child|student|alumn[oa]|estudiante)$/,
  first: /^(first|given) name$/,
  last: /^(last name|surname|family name|apellidos?)$/,
  code: /^(class|clase)$/,
};

/** @param {string} text */
export const cell = (text) => `"${FORMULA.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;

/** @param {string[][]} rows */
export function writeRows(rows) {
  // Excel splits at a semicolon where decimals have a comma. The first mark tells it of UTF-8.
  const separator = (1.5).toLocaleString().includes(",") ? ";" : ",";
  return `\ufeff${rows.map((row) => `${row.map(cell).join(separator)}\r\n`).join("")}`;
}

/** @param {ArrayBuffer} content UTF-8, or the UTF-16 that Excel calls Unicode Text. */
export function decode(content) {
  const mark = new Uint8Array(content.slice(0, 2)).join();
  const text = new TextDecoder({ "255,254": "utf-16le", "254,255": "utf-16be" }[mark]).decode(
    content,
  );
  if (text.includes("\0")) throw new NamesError("notText");
  const line = text.split(/\r\n?|\n/).findIndex((it) => it.includes("\ufffd")) + 1;
  if (line) throw new NamesError("encoding", { line });
  return text;
}

/**
 * Each number's name, from a table or a typed list. A number with no name is left out.
 * @param {string} text
 * @param {string} code The class that they must be for.
 * @param {string[]} own The headings that are written, which may be in any language.
 */
export function readNames(text, code, own) {
  const rows = rowsOf(text);
  const at = rows.findIndex(({ cells }) => headed(cells, own));
  const columns = (at >= 0 && headed(rows[at].cells, own)) || guessed(rows);
  const body = rows.slice(at >= 0 ? at + 1 : rows.findIndex(pastTitle));
  /** @type {Map<string, string>} */
  const names = new Map();
  for (const { line, cells } of body) {
    const [given = "", theirs = ""] = [cells[columns.number], cells[columns.code ?? -1]];
    const parts = columns.name.map((column) => cells[column] ?? "");
    if (!parts.some(Boolean) || headed(cells, own)) continue;
    const number = String(Number(given.match(NUMBER)?.[1]));
    if (number === "NaN") throw new NamesError("badNumber", { line, text: given.slice(0, 40) });
    if (cells.slice(columns.width).some(Boolean)) throw new NamesError("extra", { line });
    if (/^[CDFHJKMNPRTWXY3479]{6}$/.test(theirs) && theirs !== code)
      throw new NamesError("otherClass", { code: theirs });
    const name = tidyName(parts.join(" "), line);
    if ((names.get(number) ?? name) !== name) throw new NamesError("twice", { line, number });
    names.set(number, name);
  }
  if (!names.size) throw new NamesError("empty");
  return names;
}

/**
 * The names in a pasted column, with "" for an empty line. Null if it has numbers of its own.
 * @param {string} text
 */
export function readColumn(text) {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  if (lines.some((line) => TYPED.test(line) || numbered(line.split(/[\t,;]/)))) return null;
  const names = lines.map((line, index) => tidyName(line, index + 1));
  return HEADINGS.name.test(plain(names[0])) ? names.slice(1) : names;
}

/** @type {(text: string, line: number) => string} */
function tidyName(text, line) {
  const name = text
    .normalize()
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^'(?=[=+\-@])/, "");
  if (name.length > LONGEST_NAME) throw new NamesError("tooLong", { line, limit: LONGEST_NAME });
  return name;
}

/** @param {string[]} cells */
const numbered = (cells) => cells.some((cell) => NUMBER.test(cell.trim()));

/** A title has only its first cell filled. @param {Row} row */
const pastTitle = ({ cells }) => cells.slice(1).some(Boolean);

/** @param {string} heading */
const plain = (heading) =>
  heading
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .replace(/[^\p{L}# ]|[ºª]/gu, "")
    .trim();

/**
 * The columns that a row names, if it is a heading.
 * @param {string[]} cells
 * @param {string[]} own
 * @returns {Columns | null}
 */
function headed(cells, own) {
  /** @type {(kind: keyof typeof HEADINGS, written?: string) => number[]} */
  const find = (kind, written) =>
    [...cells.keys()].filter((n) => cells[n] === written || HEADINGS[kind].test(plain(cells[n])));
  const [numbers, names, last] = [find("number", own[0]), find("name", own[1]), find("last")];
  const first = names.length ? names : find("first");
  if (!numbers.length || !first.length) return null;
  if (numbers.length > 1 || first.length > 1) throw new NamesError("columns");
  const [code] = find("code", own[3]);
  return { number: numbers[0], name: [...first, ...last], code, width: cells.length };
}

/**
 * With no heading, there must be just one column of numbers and one of words.
 * @param {Row[]} rows
 * @returns {Columns}
 */
function guessed(rows) {
  const data = rows.filter(({ cells }) => numbered(cells));
  if (!data.length) throw new NamesError(rows.length ? "noNumbers" : "empty");
  /** @param {boolean} numbers */
  const having = (numbers) => [
    ...new Set(
      data.flatMap(({ cells }) =>
        [...cells.keys()].filter((n) => cells[n] && NUMBER.test(cells[n]) === numbers),
      ),
    ),
  ];
  const [numbers, words] = [having(true), having(false)];
  if (numbers.length > 1 || words.length > 1) throw new NamesError("columns");
  return { number: numbers[0], name: words, width: Math.max(numbers[0], ...words) + 1 };
}

/**
 * The rows that hold anything, split at whichever mark the most lines have.
 * @param {string} text
 * @returns {Row[]}
 */
function rowsOf(text) {
  const lines = text.replace(/^sep=.(?=[\r\n])/i, "").split(/\r\n?|\n/);
  const bare = lines.map((line) => line.replace(/"[^"]*"/g, '""'));
  /** @param {string} mark */
  const count = (mark) => bare.filter((line) => line.includes(mark)).length;
  const [mark] = ["\t", ";", "|", ","].sort((one, other) => count(other) - count(one));
  const typed = bare.filter((line) => TYPED.test(line) && !line.includes("\t")).length;
  const rows = typed >= count(mark) ? typedRows(lines) : split(lines.join("\n"), mark);
  return rows
    .map(({ line, cells }) => ({ line, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** Lines above the first number are a title. @param {string[]} lines */
function typedRows(lines) {
  const first = lines.findIndex((line) => TYPED.test(line));
  return lines.map((text, n) => ({
    line: n + 1,
    cells: text.match(TYPED)?.slice(1) ?? (n < first ? [text] : ["", text]),
  }));
}

/**
 * RFC 4180, which browsers have no reader for.
 * @param {string} text
 * @param {string} mark
 */
function split(text, mark) {
  const field = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${mark}\\n]*))([${mark}\\n]|$)`, "y");
  /** @type {Row[]} */
  const rows = [{ line: 1, cells: [] }];
  for (let line = 1; field.lastIndex < text.length; ) {
    const [whole, quoted, bare = "", end] = /** @type {RegExpExecArray} */ (field.exec(text));
    if (/^ *"[^"]*$/.test(bare)) throw new NamesError("quote", { line });
    rows[rows.length - 1].cells.push(quoted?.replaceAll('""', '"') ?? bare);
    line += whole.split("\n").length - 1;
    if (end === "\n") rows.push({ line, cells: [] });
  }
  return rows;
}
