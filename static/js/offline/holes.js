// Fills in a board's fourteen holes, as `games/display/layout.py` does.

import { SOUTH, barredPits, holeOf, legalPits, ownerOf, sow, storeOf } from "../twin/rules.js";
import { faceAfter, faceIfGoodFor, playOf } from "./plays.js";

/** Return a letter for each seed of each hole, in the order that the animation leaves them. */
function coloursOf({ start, sowings, kit: { colours } }) {
  let supplied = 0;
  const holes = start.counts.map((length) => Array.from({ length }, () => colours[supplied++ % colours.length]));
  let hand = [];
  for (const { type, hole, pits, store } of sowings.flatMap(({ events }) => events)) {
    if (type === "lift") hand = holes[hole].splice(0);
    else if (type === "drop") holes[hole].push(hand.pop());
    else holes[store].push(...pits.flatMap((pit) => holes[pit].splice(0)));
  }
  return holes;
}

/** A big capture shows on the computer's face until the player's next turn begins. */
export function expressionOf(game) {
  if (game.isOver) return faceIfGoodFor(game.winner);
  return faceAfter(game.turns.slice(game.last?.side === SOUTH ? -1 : -2).flat());
}

export function showFace(picture, level, expression) {
  const use = picture.querySelector("use");
  use.setAttribute("href", use.getAttribute("href").replace(/#.*/, `#${level}-${expression}`));
}

/** Put a button in a hole's place. One that is `disabled` would lose the focus. */
function makeButton(hole, attributes) {
  const button = document.createElement("button");
  for (const name of ["class", "data-hole", "aria-label"]) button.setAttribute(name, hole.getAttribute(name));
  for (const [name, value] of Object.entries(attributes)) button.setAttribute(name, value);
  button.append(...hole.childNodes);
  hole.replaceWith(button);
}

function offer(hole, pit, game, voice) {
  const id = `board-pit-${pit}`;
  const addToLabel = (sentence) => hole.setAttribute("aria-label", `${hole.getAttribute("aria-label")}. ${sentence}`);
  if (game.canSow && legalPits(game.position).includes(pit)) {
    const sowing = sow(game.position, pit);
    const preview = voice.preview(sowing);
    addToLabel(preview);
    if (sowing.ending === "repetition") hole.append(Object.assign(document.createElement("span"), { className: "note", textContent: voice.say("ends_game") }));
    return makeButton(hole, { id, name: "pit", value: pit, "data-play": JSON.stringify(playOf(sowing, voice)), "data-preview": preview });
  }
  let refusal = game.isOver ? "" : voice.say(game.canSow ? "pit_is_empty" : "not_your_turn");
  if (game.canSow && barredPits(game.position).includes(pit)) {
    refusal = voice.say("does_not_feed");
    hole.classList.add("barred");
    addToLabel(refusal);
  }
  makeButton(hole, { id, type: "button", "aria-disabled": true, "data-refusal": refusal });
}

function fillStore(hole, side, game, voice) {
  const name = voice.say("plate", { side });
  const plate = hole.querySelector(".plate");
  plate.lastElementChild.textContent = name;
  if (side === SOUTH) return;
  plate.setAttribute("aria-label", voice.say("change_opponent", { name }));
  if (game.kept.computer) showFace(plate, game.kept.computer, expressionOf(game));
  else plate.querySelector(".face").remove();
}

export function fillHoles(view, game, voice) {
  const lastTurn = game.isOver || game.last?.side === voice.you ? [] : game.turns.at(-1) ?? [];
  coloursOf(game).forEach((colours, index) => {
    const hole = view.querySelector(`[data-hole="${index}"]`);
    const side = ownerOf(index);
    const count = colours.length;
    const pit = index - holeOf(side, 1) + 1;
    hole.querySelector(".bowl").replaceChildren(...colours.map((className) => Object.assign(document.createElement("i"), { className })));
    hole.querySelector(".count").textContent = count;
    hole.classList.toggle("marked", lastTurn.some(({ origin }) => origin === index));
    hole.setAttribute("aria-label", voice.say(index === storeOf(side) ? "store" : "pit", { side, pit, count }));
    if (index === storeOf(side)) fillStore(hole, side, game, voice);
    else if (side === (voice.you ?? game.position.side)) offer(hole, pit, game, voice);
  });
}
