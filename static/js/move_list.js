// Beside the board, a review's list of moves scrolls by itself. This keeps the current one in view.

htmx.onLoad(() => {
  const current = document.querySelector(".move-list [aria-current]");
  const list = current?.closest(".grades");
  list?.scrollTo(0, current.offsetTop - list.clientHeight / 2);
});
