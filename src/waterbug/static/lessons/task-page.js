/** A game, a sheet or the studio in projector mode: the ordinary page, under the lesson's bar. */

import { requestFile } from "../shared/api.js";
import { byId, element } from "../shared/dom.js";
import { host } from "../shared/host.js";
import { LessonBar } from "./projector-bar.js";
import { addressIn } from "./teaching.js";

/** @import { Slide } from "./projector-bar.js" */
/** @import { Teaching } from "./teaching.js" */

const isSheet = document.body.matches(".patterns");

/** @param {Teaching} state */
export async function mountBar(state) {
  const href = new URL("projector-bar.css", import.meta.url).href;
  const styles = Object.assign(element("link", ""), { rel: "stylesheet", href });
  document.head.append(styles);
  const [file] = await Promise.all([
    requestFile("GET", addressIn(state.slides, "bar")),
    new Promise((loaded) => styles.addEventListener("load", loaded)),
  ]);
  document.body.insertAdjacentHTML("afterbegin", await file.text());
  document.body.classList.add("task-page");

  const bar = new LessonBar(state, isHere);
  let { task } = bar.slide;
  let start = state.pages[task]?.start ?? 0;

  /** A sheet's guesses and its rule share a page. @param {Slide} slide */
  function isHere({ pages, task: its }) {
    return (
      pages.length > 0 && (its === task || (isSheet && pages[0].split("#")[0] === host.address()))
    );
  }

  bar.beforeSaving = () => {
    const address = host.address() + location.hash;
    if (bar.slide.task === task) state.pages[task] = { address, start, number: state.number };
  };
  bar.onShow = () => {
    if (bar.slide.task === task) return;
    task = bar.slide.task;
    document
      .getElementById(bar.slide.pages[0].endsWith("#say") ? "to-rule" : "to-guesses")
      ?.click();
  };
  byId("lesson-start").hidden = bar.slide.pages.length < 2;
  byId("lesson-start").onclick = () => {
    start = (start + 1) % bar.slide.pages.length;
    bar.save();
    host.replace(bar.slide.pages[start]);
  };
  bar.go(state.number);
}
