/** A page that shows a view and has buttons. */

import { listenToActions } from "./actions.js";
import { subscription } from "./view.js";

listenToActions();
subscription.start();
subscription.poll();
