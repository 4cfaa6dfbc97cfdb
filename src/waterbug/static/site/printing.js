/**
 * The browser's own Print prints the shell, and would slice a frame as it does a picture. So while
 * it prints, the shell holds a copy of the page, which breaks into sheets as it would by itself.
 */

/** @param {() => Document | null | undefined} shownPage */
export function printPagesWhole(shownPage) {
  const { body } = document;
  const own = /** @type {HTMLLinkElement} */ (document.querySelector("link[href$='shell.css']"));
  /** @type {Element[]} */
  let copies = [];

  function removeCopy() {
    for (const copy of copies.splice(0)) copy.remove();
    document.adoptedStyleSheets = [];
    body.className = "";
    if (own.sheet) own.sheet.disabled = false;
  }

  addEventListener("afterprint", removeCopy);
  addEventListener("beforeprint", () => {
    const page = shownPage();
    if (!page) return;
    removeCopy();
    const others = [...body.children].map(({ tagName, id }) => (id ? `#${id}` : tagName));
    // A file would load too late, so the rules are copied as text. The shell has the same fonts.
    const rules = [...page.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
    const texts = rules.map(({ cssText }) => cssText).filter((it) => !it.startsWith("@font-face"));
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(
      `${texts.join("\n").replace(/url\("[^"#]*"\)/g, "none")}
      body > :is(${others}) { display: none }`,
    );
    document.adoptedStyleSheets = [sheet];
    if (own.sheet) own.sheet.disabled = true;
    body.className = page.body.className;
    const copy = /** @type {Element} */ (page.body.cloneNode(true));
    for (const part of copy.querySelectorAll("img[src], use")) {
      const name = part.matches("img") ? "src" : "href";
      const url = part.getAttribute(name) ?? "";
      if (!url.startsWith("#")) part.setAttribute(name, new URL(url, page.baseURI).href);
    }
    copies = [...copy.children];
    body.append(...copies);
  });
}
