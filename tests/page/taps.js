// Times taps, from the click to the DOM that answers it, in milliseconds. With `hint`, one is
// asked for before each tap, and only the taps that interrupt its search are given. With `undo`,
// each is taken back, so that the game stays as long as it is.
async ({ find, pause, when, animationsEnded, randomPlace }, { count, hint, undo }) => {
  // The driver's own time limit would not say what was stuck.
  const waitFor = (what, promise) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`gave up waiting for ${what}`)), 10000);
      promise.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  const press = (button) => waitFor(`the answer to ${button.ariaLabel ?? button.textContent}`, timed(button));
  const timed = async (button) => {
    const [start, answered] = [performance.now(), when(() => true)];
    button.click();
    // WebKit's clock counts whole milliseconds.
    return Math.round((await answered) - start);
  };
  // As a person would, it taps once the last move has been drawn.
  const still = async () => {
    await waitFor("the animations", animationsEnded());
    await pause(50);
  };

  const times = [];
  for (let taps = 0; taps < count; ) {
    await still();
    if (find(".do-rematch")) {
      await (find(".settling") ? pause(100) : press(find(".do-rematch")));
      continue;
    }
    // There is no hint between a mill and its capture.
    if (hint && !find(".do-hint[aria-disabled]")) {
      await press(find(".do-hint"));
      // A search that is over in a moment must not be mistaken for the tap's answer.
      await pause(60);
    }
    const counts = !hint || find(".message").textContent.includes("Looking for a good move");
    const time = await press(randomPlace());
    taps += 1;
    if (counts) times.push(time);
    if (undo && find(".do-undo") && !find(".lifted")) {
      await still();
      await press(find(".do-undo"));
    }
  }
  return times;
};
