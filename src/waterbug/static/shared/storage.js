/** Small things that this browser keeps. Where storage is full or switched off, it only forgets. */

/** @type {<T>(use: () => T, otherwise: T) => T} */
export function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

export const storage = {
  /** @returns {[string, string][]} */
  entries: () => attempt(() => Object.entries(localStorage), []),
  /** @type {(key: string, text: string) => boolean} Whether it was kept. */
  set: (key, text) =>
    attempt(() => {
      localStorage.setItem(key, text);
      return true;
    }, false),
  /** @param {string} key */
  remove: (key) => attempt(() => localStorage.removeItem(key), undefined),
};

/**
 * A list that outlasts the page.
 * @param {string} key
 */
export function storedList(key) {
  return {
    /** @returns {any[]} */
    read() {
      const stored = attempt(() => JSON.parse(localStorage.getItem(key) ?? "[]"), []);
      return Array.isArray(stored) ? stored : [];
    },
    /** @param {unknown[]} value */
    write: (value) => storage.set(key, JSON.stringify(value)),
  };
}
