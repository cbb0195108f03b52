// Asking the server for JSON.

const TIMEOUT = 6000;

/**
 * Resolves to the reply's JSON with its status, or to status 0 if the server was not reached.
 * @param {string} url
 * @param {Record<string, string>} [fields] With these it is a POST.
 * @returns {Promise<{ status: number, [name: string]: any }>}
 */
export async function ask(url, fields, mayRetry = true) {
  const token = /** @type {HTMLMetaElement} */ (document.querySelector("[name=csrf-token]"));
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), TIMEOUT);
  const headers = { Accept: "application/json" };
  const options = fields
    ? { method: "POST", body: new URLSearchParams(fields), headers: { ...headers, "X-CSRFToken": token.content } }
    : { headers };
  try {
    const response = await fetch(url, { ...options, signal: stop.signal });
    const reply = { ...(response.status === 204 ? {} : await response.json()), status: response.status };
    if (!(reply.token && mayRetry)) return reply;
    // The cookie was lost, as when a browser is closed. The reply brings a new token.
    token.content = reply.token;
    for (const input of document.querySelectorAll("[name=csrf_token]")) input.setAttribute("value", reply.token);
    return await ask(url, fields, false);
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}
