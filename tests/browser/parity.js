// Plays a script from test_parity.py through the phone's rules, and returns where they differ.
async (script) => {
  const parts = ["screen/render", "screen/selection", "sync/current", "rules/validate", "rules/refusal", "rules/record", "rules/rematch"];
  const phone = Object.assign({}, ...(await Promise.all(parts.map((name) => import(`/static/${name}.js`)))));

  // A plain form needs things that a script does not, and a score's digit keys need a script.
  const IGNORED = ["formaction", "data-do", "data-offered", "data-entered"];
  function outline(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data.trim() ? [node.data.trim()] : [];
    if (node.matches?.("[type=hidden], .mode, .shortcuts:not(:has([name=cells])), .typed, .digits > :not(.undo)")) return [];
    const attributes = [...(node.attributes ?? [])].flatMap(({ name, value }) => {
      if (IGNORED.includes(name) || !value || (name === "value" && node.matches(".undo"))) return [];
      if (name === "href") return `href=${value.replace(/^\?.*|^.*\/g\//, "")}`;
      if (node instanceof SVGElement) return `${name}=${value.trim().replace(/[\d.]+/g, (number) => Number(number).toFixed(1))}`;
      return `${name}=${name === "class" ? value.trim().split(" ").sort() : value}`;
    });
    return [`<${node.nodeName} ${attributes.sort().join(" ")}>`, ...[...node.childNodes].flatMap(outline)];
  }
  function read(text) {
    const { content } = Object.assign(document.createElement("template"), { innerHTML: text });
    const pad = content.querySelector(".digits")?.dataset;
    const score = content.querySelector(".typed")?.textContent ?? (pad?.offered || pad?.entered || "").replace("-", "−");
    return [...outline(content), score];
  }

  let state, queue;
  for (const [index, item] of script.entries()) {
    const differ = (what, server, ours) => ({ index, what, server, ours, item: item.change, record: phone.currentGame(state, queue).sheet.record });
    if (item.state) [state, queue] = [item.state, []];
    if (item.change) {
      const { sheet } = phone.currentGame(state, queue);
      const made = item.change.kind === "undo" ? null : phone.attempt(() => phone.validate(sheet, item.change));
      const refusal = made instanceof phone.Refusal ? made.text : null;
      if (refusal !== item.refusal) return differ("refusal", item.refusal, refusal);
      if (!refusal) queue.push(item.change);
    }
    const game = phone.currentGame(state, queue);
    if (item.rematch) {
      const { players, rules, rounds } = phone.rematch(game.sheet);
      const ours = JSON.stringify([players, rules, rounds[0]?.dealer ?? null]);
      if (ours !== JSON.stringify(item.rematch)) return differ("rematch", item.rematch, ours);
    }
    if (!item.view) continue;
    const picked = item.picked && phone.select(game.sheet, { ...item.picked, deal: phone.dealOf(game.sheet.record, item.picked.round) });
    const extras = { typed: "", byWinner: false, unsentRounds: [], mark: "", hasDispute: false };
    const { title, subtitle } = phone.heading(game);
    const ours = [title, subtitle, ...read(phone.render(game, picked ?? phone.nextInTurn(game.sheet), extras).text)];
    const server = [item.view.title, item.view.subtitle, ...read(item.view.html)];
    const at = [...server, null].findIndex((each, place) => each !== (ours[place] ?? null));
    if (at >= 0) return differ("screen", server.slice(Math.max(at - 2, 0), at + 2), ours.slice(Math.max(at - 2, 0), at + 2));
  }
  return null;
};
