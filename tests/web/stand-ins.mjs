// Scripts that run in a tab ahead of the page, to make time and slow work predictable.

/** Time passes only when the test says so, and is noticed at once. */
export function stopTheClock() {
  let now = 0;
  performance.now = () => now;
  window.passTime = (milliseconds) => {
    for (let left = milliseconds; left > 0; left -= 100) {
      now += Math.min(left, 100);
      document.getElementById("speed").dispatchEvent(new Event("input"));
    }
  };
}

/** The call that `withheld` names never reaches a worker, as if it took for ever. */
export function withholdCalls() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (call) {
    if (!window.withheld || call.name !== window.withheld) postMessage.call(this, call);
  };
}
