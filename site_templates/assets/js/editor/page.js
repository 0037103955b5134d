/** The script of the editor's page. A link's fragment after its address opens that puzzle. */

import { hasFragment } from "../player/rules/fragment.js";
import { Store } from "../player/storage/store.js";
import { find, setProperties } from "../player/view/dom.js";
import { learn } from "../words.js";
import { Editor } from "./editor.js";
import { sentences } from "./sentences.js";

learn(sentences);
const root = find(".editor");
root.hidden = false;
measureTop();
const editor = new Editor(root, new Store());
openLinked();
addEventListener("resize", measureTop);
addEventListener("hashchange", openLinked);
document.addEventListener("paste", ({ target, clipboardData }) => {
  const text = clipboardData?.getData("text");
  if (text && !(target instanceof Element && target.matches("input, textarea"))) editor.open(text);
});

/** The editor reaches from the masthead to the foot of the screen. */
function measureTop() {
  setProperties(root, { top: `${Math.ceil(root.getBoundingClientRect().top + scrollY)}px` });
}

/** The fragment goes, or a reload would put its puzzle over the setter's changes. */
function openLinked() {
  if (!hasFragment(location.hash)) return;
  editor.open(location.hash);
  history.replaceState(null, "", location.pathname);
}
