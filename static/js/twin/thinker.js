// A worker that plays the computer's whole turn, so that a search never holds up the page.

import { choosePit } from "./levels.js";
import { sow } from "./rules.js";

addEventListener("message", ({ data: { position, level } }) => {
  let pits = "";
  let sowing = { after: position, goesAgain: true };
  while (sowing.goesAgain) {
    sowing = sow(sowing.after, choosePit(sowing.after, level));
    pits += sowing.pit;
  }
  postMessage(pits);
});
