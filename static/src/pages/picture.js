// Sending the element with the id “pictured” as a picture. A button's data-picture names the file.
import { byId } from "../core/page.js";
import { say } from "../core/words.js";
import { paint } from "./paint.js";

/** Browsers inside chat apps ignore a download, but let an image be held and saved. */
function download(/** @type {File} */ file) {
  const address = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href: address, download: file.name }).click();
  document.getElementById("picture")?.remove();
  const shown = Object.assign(document.createElement("p"), { id: "picture", className: "note" });
  shown.append(
    say("Press and hold the picture to save or send it."),
    Object.assign(new Image(), { src: address, alt: byId("pictured").dataset.title }),
  );
  byId("pictured").after(shown);
  shown.scrollIntoView();
}

export function listenForPictures() {
  addEventListener("click", async ({ target }) => {
    const button = /** @type {Element} */ (target).closest("[data-picture]");
    if (!button) return;
    const picture = await new Promise((resolve) => paint(byId("pictured")).toBlob(resolve));
    const file = new File([picture], button.getAttribute("data-picture") ?? "", {
      type: "image/png",
    });
    // Plain http has no share sheet.
    if (!navigator.canShare?.({ files: [file] })) return download(file);
    navigator.share({ files: [file] }).catch(({ name }) => name === "AbortError" || download(file));
  });
}
