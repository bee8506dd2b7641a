// Opens the review of the game on the board, and times its key moment and its end, in seconds. With
// `scrub`, it steps back through the game meanwhile, and times each step in milliseconds. The steps are
// limited, because the review waits for each new position's first values.
async ({ find, pause, when }, { scrub }) => {
  const isDone = () => find(".chart:not([aria-busy])");
  const ply = () => find(".chart").getAttribute("aria-valuenow");

  const start = performance.now();
  const moments = [() => find(".chart"), () => find(".pin.key") ?? isDone(), isDone].map(when);
  find(".do-review").click();
  await moments[0];
  const steps = [];
  while (scrub && !isDone() && steps.length < 100) {
    const [was, pressed] = [ply(), performance.now()];
    const answer = when(() => ply() !== was);
    find(".do-step-back").click();
    steps.push((await answer) - pressed);
    await pause(50);
  }
  const [open, key, done] = (await Promise.all(moments)).map((moment) => (moment - start) / 1000);
  return { open, key, done, steps, hasKey: find(".pin.key") !== null };
};
