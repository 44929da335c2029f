// Gives the test the page's clock, so that no result depends on how fast the machine is.
(() => {
  const FRAME = 50;
  let time = 0;
  let next;
  performance.now = () => time;
  /** How long each event has taken to reach the page. */
  window.delay = 0;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => time - delay });
  window.requestAnimationFrame = (callback) => {
    next = callback;
  };
  // Intervals and time limits would end a slow machine's test, so they wait for `expire`.
  const LEAST_LIMIT = 5000;
  const waiting = new Map();
  const { setTimeout: start, clearTimeout: clear } = window;
  const hold = (callback, ms, repeats) => {
    const id = start(() => {});
    waiting.set(id, { callback, ms, repeats });
    return id;
  };
  window.setInterval = (callback, ms) => hold(callback, ms, true);
  window.setTimeout = (callback, ms, ...rest) =>
    ms >= LEAST_LIMIT ? hold(callback, ms, false) : start(callback, ms, ...rest);
  window.clearTimeout = window.clearInterval = (id) => waiting.delete(id) || clear(id);
  /** Fires the waiting timers that were set for exactly `ms`. */
  window.expire = (ms) => {
    for (const [id, timer] of [...waiting].filter(([, it]) => it.ms === ms)) {
      if (!timer.repeats) waiting.delete(id);
      timer.callback();
    }
  };
  /** Counts input, which can reach the page after the command that sent it has returned. */
  window.arrived = { pointerdown: 0, pointerup: 0, click: 0, keyup: 0 };
  for (const type in arrived) addEventListener(type, () => arrived[type]++, true);
  // At this speed, minutes of sound would pile up in the audio graph.
  window.sounds = [];
  AudioBufferSourceNode.prototype.connect = () => {};
  AudioBufferSourceNode.prototype.stop = () => {};
  AudioBufferSourceNode.prototype.start = function () {
    const { loop, buffer, context } = this;
    const peak = buffer.getChannelData(0).reduce((most, it) => Math.max(most, it), 0);
    sounds.push({ loop, seconds: buffer.duration, peak, stuck: Boolean(context.stuck) });
  };
  window.events = [];
  addEventListener("kakerlak", ({ detail }) => events.push(detail));

  /** Runs frames for `ms`, or until one of these events. Returns the frames' times. */
  window.run = (ms, kinds) => {
    const [first, frames] = [events.length, []];
    for (let left = ms; left > 0; left -= FRAME) {
      time += Math.min(left, FRAME);
      frames.push(time);
      next(time);
      if (events.slice(first).some(({ event }) => kinds.includes(event))) break;
    }
    return frames;
  };
  /** Settles once the browser has all that the console has saved. */
  window.stored = async () => {
    const module = new URL("storage.js", document.querySelector("script[type]").src);
    await (await import(module)).allKept();
  };
  /** Time passes with no frame. */
  window.skip = (ms) => {
    time += ms;
    return time;
  };
})();
