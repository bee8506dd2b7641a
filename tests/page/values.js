// Plays `count` taps on the analysis board, and times each from the click, in milliseconds: to its
// answer, to the first values, and to settled ones. At any `pace` but "settled", the next tap does
// not wait for those, and only the taps that interrupt a search are given. It comes 60 ms after the
// last move has been "answered", or has been "drawn", as in taps.js.
async ({ find, pause, when, animationsEnded, randomPlace }, { count, pace }) => {
  const hurry = pace !== "settled";
  const isSearching = () => find(".do-values[aria-busy]") !== null;

  const times = [];
  for (let taps = 0; taps < count; taps++) {
    // The chart comes with the end of the game.
    if (find(".chart")) break;
    const place = randomPlace();
    const [interrupts, start] = [isSearching(), performance.now()];
    const isSettled = () => !isSearching();
    const moments = [() => true, () => find(".best-moves") ?? isSettled(), isSettled].slice(0, hurry ? 1 : 3).map(when);
    place.click();
    const taken = (await Promise.all(moments)).map((moment) => moment - start);
    if (interrupts || !hurry) times.push(taken);
    if (pace === "drawn") await animationsEnded();
    await pause(60);
  }
  return times;
};
