// The watcher's screen: show whatever the server says is current.
import { element, embedded, morph, parse } from "./dom.js";
import { follow } from "./live.js";
import { live, put, words } from "./screen.js";

let { tag } = embedded("view");

follow(document.getElementById("table").dataset.url, {
  have: () => tag,
  show(view) {
    tag = view.tag;
    put(live, parse(view.html), view);
  },
  trouble(why, join) {
    const notice = why === null ? [] : [element("p", { class: "alert" }, why || words.stale)];
    if (join) notice[0].append(element("a", { class: "button", href: join }, words.join));
    morph(document.getElementById("notices"), element("div", {}, ...notice));
  },
});
