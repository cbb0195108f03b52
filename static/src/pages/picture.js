// Saving a result or the standings as a picture.
import { paint } from "./paint.js";

const part = document.getElementById("pictured");
const button = /** @type {HTMLButtonElement | null} */ (document.getElementById("save-picture"));

/** @param {HTMLElement} part @param {string} fileName */
function savePicture(part, fileName) {
  paint(part).toBlob((picture) => {
    if (!picture) return;
    const address = URL.createObjectURL(picture);
    Object.assign(document.createElement("a"), { href: address, download: fileName }).click();
    // Browsers inside chat apps ignore that download, but let an image be saved.
    const fallback = /** @type {HTMLElement} */ (document.getElementById("picture"));
    fallback.querySelector("img")?.remove();
    fallback.append(Object.assign(new Image(), { src: address, alt: part.dataset.title }));
    fallback.hidden = false;
  });
}

if (part && button) {
  button.hidden = false;
  button.addEventListener("click", () => savePicture(part, button.value));
  if (location.hash === "#save") {
    // A reload, or coming Back, must not save it again.
    history.replaceState(null, "", location.pathname);
    document.fonts.ready.then(() => savePicture(part, button.value));
  }
}
