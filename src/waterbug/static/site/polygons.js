/**
 * What `tiles/polygons/with_manifold.py` needs besides the methods of Manifold's cross-sections:
 * the calls that take or give many points. Whoever is given a cross-section deletes it.
 */

/** @typedef {import("manifold-3d").CrossSection} Section */
/** @typedef {import("manifold-3d").Vec2} Point */

const CIRCLE_SIDES = 64;

/**
 * The object that Python imports as `waterbug_polygons`.
 * @param {typeof import("manifold-3d")} library The module `manifold.js`.
 */
export async function polygons(library) {
  const manifold = await library.default();
  manifold.setup();
  const { CrossSection } = manifold;

  /**
   * Half by half. All at once, a thousand stacked shapes would cross millions of times.
   * @template T
   * @param {T[]} items
   * @param {(item: T) => Section} make
   * @returns {Section}
   */
  function merged(items, make) {
    if (items.length < 2) return items.length ? make(items[0]) : CrossSection.square(0);
    const half = items.length >> 1;
    const [one, other] = [merged(items.slice(0, half), make), merged(items.slice(half), make)];
    const both = one.add(other);
    one.delete();
    other.delete();
    return both;
  }

  return {
    /** @param {string} ring JSON */
    enclosed: (ring) => CrossSection.evenOdd([JSON.parse(ring)]),

    /** @type {(path: string, radius: number) => Section} */
    stroke(path, radius) {
      const turns = Array.from(
        { length: CIRCLE_SIDES },
        (_, k) => (2 * Math.PI * k) / CIRCLE_SIDES,
      );
      /** @type {Point[][]} */
      const discs = JSON.parse(path).map((/** @type {Point} */ [x, y]) =>
        turns.map((turn) => [x + radius * Math.cos(turn), y + radius * Math.sin(turn)]),
      );
      const steps = discs.slice(1).map((disc, step) => [discs[step], disc]);
      return merged(steps, (ends) => CrossSection.hull(ends));
    },

    /** @param {Iterable<Section>} sections */
    union: (sections) => merged([...sections], (section) => section.translate(0, 0)),

    /** @type {(section: Section, ...matrix: number[]) => Section} */
    transformed: (section, a, b, c, d, e, f) => section.transform([a, b, 0, c, d, 0, e, f, 1]),

    /** @param {Section} section */
    rings: (section) => JSON.stringify(section.toPolygons()),

    /** @param {Section} section */
    perimeter(section) {
      let length = 0;
      for (const ring of section.toPolygons()) {
        ring.forEach(([x, y], index) => {
          const next = ring[(index + 1) % ring.length];
          length += Math.hypot(next[0] - x, next[1] - y);
        });
      }
      return length;
    },
  };
}
