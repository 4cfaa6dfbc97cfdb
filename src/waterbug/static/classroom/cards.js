/** The page of pupils' cards. */

import { queryAll } from "../shared/dom.js";
import { listenToActions } from "./actions.js";

listenToActions();
for (const button of queryAll("#print")) button.onclick = () => print();
