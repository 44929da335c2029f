// Keeps the screen on while the console is awake: a tale or a gamepad needs no touch for minutes.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let wanted = false;

/** @param {boolean} on */
export function keepScreenOn(on) {
  if (on === wanted) return;
  wanted = on;
  if (on) return request();
  lock?.then((held) => held?.release());
  lock = undefined;
}

function request() {
  if (!wanted || lock || document.hidden || !navigator.wakeLock) return;
  const forget = () => {
    if (lock === asked) lock = undefined;
    return undefined;
  };
  const asked = navigator.wakeLock.request("screen").then((held) => {
    held.addEventListener("release", forget);
    return held;
  }, forget);
  lock = asked;
}

// A hidden page loses its lock, and Safari grants the first only inside a gesture.
for (const type of ["visibilitychange", "pointerup", "keydown"]) addEventListener(type, request);
