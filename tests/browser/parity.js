// Plays a script from test_parity.py through the phone's rules, and returns where they differ.
// The page's own script is also made to draw each state.
async (script) => {
  const parts = ["sync/current", "rules/validate", "rules/refusal", "rules/rematch", "rules/stakes"];
  const modules = await Promise.all(parts.map((name) => import(`/static/src/${name}.js`)));
  const phone = Object.assign({}, ...modules);

  function asScored(sheet) {
    const { lines, playing } = sheet;
    const question = playing?.unanswered[0];
    const nets = phone.netsOf(sheet);
    return {
      scores: lines.map((line) => line.scores),
      dealers: lines.map((line) => line.deal.dealer),
      counted: lines.map((line) => line.counted),
      totals: sheet.totals.map((total) => sheet.formatScore(total)),
      places: sheet.places,
      money: sheet.totals.map((_, seat) => nets[seat] ?? 0),
      payments: phone.payments(sheet).map(Object.values),
      warnings: lines.flatMap((line) => line.warnings),
      course: [!playing && sheet.isFinished, sheet.length, sheet.totalsHidden],
      asks: playing && [question.id, playing.playerName(question)],
      keys: question?.keys.map((key) => [key.label, playing.whyDisabled(question, key)]) ?? [],
    };
  }

  /** Hands the game to the page as another tab would, and says whether it shows the sheet. */
  function isDrawn(state, queue, { totals, course, keys }) {
    const key = `scorebook-2:${document.body.dataset.storage}:${state.uid}`;
    const kept = { changes: [], reason: "", isFinal: true }; // Nothing is sent while this stands.
    const held = { state, queue, disputes: [kept], openedAt: 0 };
    localStorage.setItem(key, JSON.stringify(held));
    history.replaceState(null, "", `#${state.uid}`);
    dispatchEvent(new StorageEvent("storage", { key }));
    localStorage.removeItem(key);
    const texts = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent);
    const { sheet } = phone.currentGame(state, queue);
    const showsTotal = (shown, index) => {
      const seat = sheet.sides.flat()[index];
      return course[2] ? shown === "•••" : shown === totals[seat] || sheet.isYetToPlay(seat);
    };
    return (
      texts("[data-total]").filter(showsTotal).length === totals.length &&
      (sheet.game.pad ||
        texts(".keys [name=value]").join() === keys.map(([label]) => label).join()) &&
      !/undefined|NaN|\[object|%\(/.test(texts("#live, .bar").join())
    );
  }

  let state, queue;
  for (const [index, item] of script.entries()) {
    const differ = (what, server, ours) => ({ index, what, server, ours, change: item.change });
    if (item.state) [state, queue] = [item.state, []];
    if (item.change) {
      const { sheet } = phone.currentGame(state, queue);
      const isUndo = item.change.kind === "undo";
      const made = isUndo ? null : phone.attempt(() => phone.validate(sheet, item.change));
      const refusal = made instanceof phone.Refusal ? made.text : null;
      if (refusal !== item.refusal) return differ("refusal", item.refusal, refusal);
      if (!refusal) queue.push(item.change);
    }
    const { sheet } = phone.currentGame(state, queue);
    if (item.rematch) {
      const { players, rules, rounds } = phone.rematch(sheet);
      const ours = JSON.stringify([players, rules, rounds[0]?.dealer ?? null]);
      if (ours !== JSON.stringify(item.rematch)) return differ("rematch", item.rematch, ours);
    }
    if (!item.sheet) continue;
    for (const [what, ours] of Object.entries(asScored(sheet))) {
      const server = item.sheet[what];
      if (JSON.stringify(ours) !== JSON.stringify(server)) return differ(what, server, ours);
    }
    if (index % 15 === 0 && !isDrawn(state, queue, item.sheet)) {
      return differ("screen", item.sheet, document.body.innerText);
    }
  }
  return null;
};
