import { byId } from "../shared/dom.js";

byId("print").onclick = () => print();
