/** A page's address, such as `/play/nim?piles=3,4`, goes after `#` in the site's own URL. */

const SITE = location.href.split("#")[0].split("?")[0];

/** @param {string} address */
export const urlOf = (address) => (address === "/" ? SITE : `${SITE}#${address}`);

/**
 * The address in one of the site's URLs, or else null. It may have a `#` of its own.
 * @param {string} url
 */
export function addressIn(url) {
  const [base, ...rest] = url.split("#");
  if (base.split("?")[0] !== SITE) return null;
  // Some mail programs escape a second `#`.
  const address = rest.join("#").replace(/%23(?=[\w-]+$)/, "#");
  return address.startsWith("/") ? address : "/";
}

/** @type {(address: string) => [page: string, fragment: string]} The second has its `#`. */
export function splitAddress(address) {
  const { pathname, search, hash } = new URL(`address://site${address}`);
  return [pathname + search, hash];
}
