// Plays a game on the server, and draws each of its boards offline too. Returns the first two that differ.
async ([choices, seed]) => {
  const { drawBoard } = await import("/static/js/offline/board.js");
  const { Game } = await import("/static/js/offline/game.js");
  const parse = async (answer) => new DOMParser().parseFromString(await answer.text(), "text/html");
  const kitPage = await parse(await fetch(document.body.dataset.keptBoard));
  const kit = JSON.parse(kitPage.getElementById("kit").textContent);

  const text = (part) => part.textContent.trim().replace(/\s+/g, " ");
  const sorted = (json) => json && JSON.stringify(JSON.parse(json), (_, value) => (
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value));
  const attributes = (part) => [...part.attributes]
    .filter(({ name }) => !/^(data-(game|offline)|hx-|formaction)/.test(name))
    .map(({ name, value }) => `${name}=${/data-plays?$/.test(name) ? sorted(value) : value.trim().split(/\s+/).sort()}`).sort();
  const WORDS = ".prompt, .latest:not(:has(a)), .plate, .note, .count, h2, .score, .scorers, .moment, .star, .turned, .turns li, .house-rules, .button:not(#review, [data-copy], [data-share], [data-install] *)";
  const describe = (view) => [
    attributes(view),
    ...[...view.querySelectorAll(".hole, .plate, .over-board, .controls > .button, .house-rules a, .face use")].map(attributes),
    ...[...view.querySelectorAll(".bowl")].map((bowl) => [...bowl.children].map((seed) => seed.className).join("")),
    ...[...view.querySelectorAll(WORDS)].filter((part) => !(choices.rules === "oware" && part.matches("li"))).map(text),
  ].map(String);

  const token = document.querySelector("[name=csrfmiddlewaretoken]").value;
  const post = (address, fields, headers) => fetch(address, { method: "POST", headers, body: new URLSearchParams({ ...fields, csrfmiddlewaretoken: token }) });
  let served = (await parse(await post("/new/", choices))).getElementById("board");
  let compared = 0;
  while (!("isOver" in served.dataset)) {
    const pits = [...served.querySelectorAll("[name=pit]")];
    seed = (seed * 16807) % 2147483647;
    const fields = { ...Object.fromEntries(new FormData(served.querySelector("form"))), pit: pits[seed % pits.length].value };
    served = (await parse(await post("/", fields, { "HX-Request": "true" }))).getElementById("board");
    const game = new Game(JSON.parse(served.dataset.game), kit);
    const drawn = drawBoard(kitPage.getElementById("specimen"), game, { unseen: game.sowings.length - fields.seen });
    const [theirs, ours] = [served, drawn].map(describe);
    const place = theirs.findIndex((line, index) => line !== ours[index]);
    if (place >= 0 || theirs.length !== ours.length) return { server: theirs[place], offline: ours[place] };
    compared += 1;
  }
  return { compared };
}
