/** All that is in `frame.html`. It is a classic script, so that it can write the page in its place. */

document.write(/** @type {any} */ (frameElement)?.begin() ?? "");
