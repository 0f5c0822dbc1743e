// Renders each sound of static/js/instruments.js, and gives its samples by its name.
async () => {
  const { TUNES, pour, stone, tune } = await import("/static/js/instruments.js");
  const RATE = 44_100;
  const sounds = {
    ...Object.fromEntries([0, 1, 4, 12].map((lying) => [`stone on ${lying}`, (context) => stone(context, 0, lying)])),
    ...Object.fromEntries(Object.keys(TUNES).map((name) => [name, (context) => tune(context, 0, name)])),
    // The most that can sound together: the fastest sowing runs into a capture, a sweep and the end.
    "all at once": (context) => {
      for (let seed = 0; seed < 6; seed++) stone(context, seed * 0.02, seed * 2);
      tune(context, 0.1, "capture");
      pour(context, 0.2, 20, 10);
      tune(context, 0.25, "win");
    },
  };
  const rendered = {};
  for (const [name, play] of Object.entries(sounds)) {
    const context = new OfflineAudioContext(1, 2.5 * RATE, RATE);
    play(context);
    rendered[name] = [...(await context.startRendering()).getChannelData(0)];
  }
  return JSON.stringify(rendered);
}
