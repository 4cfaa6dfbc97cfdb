/** Small things that this browser keeps, such as the puzzles solved. */

/**
 * A list that outlasts the page.
 * @param {string} key
 */
export function storedList(key) {
  return {
    /** @returns {any[]} */
    read() {
      try {
        const stored = JSON.parse(localStorage.getItem(key) ?? "[]");
        return Array.isArray(stored) ? stored : [];
      } catch {
        return [];
      }
    },
    /** @param {unknown[]} value */
    write(value) {
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // Storage is full or switched off. The page still works; it only forgets.
      }
    },
  };
}
