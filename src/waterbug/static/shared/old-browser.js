/**
 * A browser older than those in package.json's `browserslist` gets one sentence instead of a page
 * that half works. This is a classic script in old syntax, so that any browser can run it.
 */

if (
  !(
    window.CSS &&
    CSS.supports("container-type", "size") &&
    matchMedia("(width >= 0px)").matches &&
    window.AbortSignal &&
    "timeout" in AbortSignal &&
    "toSorted" in Array.prototype
  )
) {
  document.documentElement.className = "old-browser";
}
