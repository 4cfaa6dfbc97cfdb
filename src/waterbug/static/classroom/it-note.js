import { byId } from "../js/dom.js";

byId("print").onclick = () => print();
