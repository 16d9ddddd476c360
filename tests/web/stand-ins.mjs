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

/** The calls that `withheld` names never reach a worker, as if they took for ever. */
export function withholdCalls() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (call) {
    if (!window.withheld?.includes(call.name)) postMessage.call(this, call);
  };
}

/** Every check of a puzzle runs out of time. */
export function giveChecksNoTime() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (call) {
    postMessage.call(this, call.name === "check" ? { ...call, values: [call.values[0], 0] } : call);
  };
}

/** Sets those names, in a tab that began with withholdCalls. */
export function withhold(visit, ...names) {
  return visit.page.evaluate((withheld) => void Object.assign(window, { withheld }), names);
}
