// Puts the panel in the page. The files that look up its elements import this first.
import { byId } from "../ui/dom";
import markup from "./panel.html";

byId("watch").innerHTML = markup;
