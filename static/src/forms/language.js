// Switching language keeps what has been typed: the form is posted, to be drawn again.
import { isOfflinePage } from "../core/page.js";

export function keepTypingThroughLanguageSwitch() {
  const form = /** @type {HTMLFormElement | null} */ (document.querySelector("[data-typed]"));
  if (!form || isOfflinePage) return;

  // Going Back to a page that a POST drew would offer to send it again. This makes it a plain page.
  history.replaceState(null, "", location.href);

  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (
    document.querySelectorAll(".languages a")
  )) {
    link.addEventListener("click", async (event) => {
      event.preventDefault();
      // The link sets the language's cookie. If that fails, the form stays as it is.
      if (!(await fetch(link.href).catch(() => null))) return;
      form.append(
        Object.assign(document.createElement("input"), { type: "hidden", name: "refresh" }),
      );
      // There is no need to upload a chosen file.
      form.enctype = "application/x-www-form-urlencoded";
      form.submit();
    });
  }
}
