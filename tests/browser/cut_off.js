// Lists the words that are cut off or broken in two, or that spill out of their control, their card or the screen.
(mayBreakWords) => {
  const HOLDERS = ".button, label, .tag, .card, .rungs, .banner, .plate, .dialog, .masthead a, #more, th, td, .graph > span, body";
  const isForEyes = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const found = new Set();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const around = [];
    for (let at = text.parentElement; at; at = at.parentElement) around.push([at, getComputedStyle(at)]);
    if (!/\p{L}/u.test(text.data) || !isForEyes(text.parentElement) || text.parentElement.closest("textarea")) continue;
    if (around.some(([, style]) => style.clipPath === "inset(50%)")) continue;
    const range = new Range();
    // Links and codes may break anywhere.
    for (const word of mayBreakWords || text.parentElement.closest("code, .share") ? [] : text.data.matchAll(/\p{L}{3,}/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (range.getClientRects().length > 1) found.add(word[0]);
    }
    range.selectNode(text);
    const words = range.getBoundingClientRect();
    for (const [element, style] of around) {
      // An opponent's line belongs to its label, and stands below them all.
      if (element.matches("label") && text.parentElement.closest(".how")) continue;
      // A wide table may be scrolled.
      if (element.matches(".scroll")) break;
      const isClipped = style.overflowX === "hidden";
      if (!isClipped && !element.matches(HOLDERS)) continue;
      const box = element.getBoundingClientRect();
      const isTooWide = words.left < box.left - 1 || words.right > box.right + 1;
      // A line's box is taller than its letters.
      const isTooTall = isClipped && words.bottom > box.bottom + 5;
      if (isTooWide || isTooTall) found.add(text.data.trim());
    }
  }
  return [...found];
}
