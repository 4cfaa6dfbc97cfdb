/** On every page. If a lesson in projector mode has led here, its bar goes on top. */

import { host } from "../shared/host.js";
import { teaching } from "./teaching.js";

function resume() {
  const state = teaching.read();
  if (!state || document.getElementById("lesson-bar")) return;
  // The browser's Back may return to the page of an earlier task.
  const here = host.address() + location.hash;
  const seen = Object.values(state.pages).filter((page) => page.address === here);
  const left = seen.find((page) => page.number === state.number) ?? seen.at(-1);
  if (document.body.matches(".play, .study, .studio, .kinds, .workshop") && (!state.away || left)) {
    const number = left && !state.arriving ? left.number : state.number;
    import("./task-page.js").then(({ mountBar }) => mountBar({ ...state, number }));
  } else {
    teaching.write({ ...state, away: true });
  }
}

resume();
addEventListener("pageshow", (event) => event.persisted && resume());
