/** A page that shows a view and has buttons. */

import { listenToActions } from "./actions.js";
import { feed } from "./view.js";

listenToActions();
feed.start();
feed.poll();
