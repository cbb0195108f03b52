// Asking the server for JSON.

/**
 * Resolves to the reply's JSON with its status, or to status 0 if the server was not reached.
 * @param {string} url
 * @param {{ body?: object, timeout?: number, mayRetry?: boolean }} [options] With a body it is a
 *   POST.
 * @returns {Promise<{ status: number, [name: string]: any }>}
 */
export async function ask(url, { body, timeout = 6000, mayRetry = true } = {}) {
  const token = /** @type {HTMLMetaElement} */ (document.querySelector("[name=csrf-token]"));
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), timeout);
  const headers = { Accept: "application/json" };
  const options = body
    ? {
        method: "POST",
        body: JSON.stringify(body),
        headers: { ...headers, "Content-Type": "application/json", "X-CSRFToken": token.content },
      }
    : { headers };
  try {
    const response = await fetch(url, { ...options, signal: stop.signal });
    const reply = {
      ...(response.status === 204 ? {} : await response.json()),
      status: response.status,
    };
    if (!(reply.token && mayRetry)) return reply;
    // The cookie was lost, as when a browser is closed. The reply brings a new token.
    token.content = reply.token;
    for (const input of document.querySelectorAll("[name=csrf_token]"))
      input.setAttribute("value", reply.token);
    return await ask(url, { body, timeout, mayRetry: false });
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}
