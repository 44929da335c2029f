// Gives the page a microphone that says a word when it is asked to, in a quiet room.
// The sound is made in the page's own audio graph, where a busy machine loses no sample.
window.useMicrophone = (word, rate) => {
  const { createMediaStreamSource } = AudioContext.prototype;
  let microphone;

  function play(samples, options) {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
    buffer.copyToChannel(Float32Array.from(samples), 0);
    const source = new AudioBufferSourceNode(microphone.context, { buffer, ...options });
    // clock.js has silenced this node's own methods.
    AudioNode.prototype.connect.call(source, microphone);
    AudioScheduledSourceNode.prototype.start.call(source);
    return new Promise((resolve) => source.addEventListener("ended", resolve));
  }

  AudioContext.prototype.createMediaStreamSource = function (stream) {
    createMediaStreamSource.call(this, stream);
    microphone = new GainNode(this);
    let seed = 1;
    const hiss = () => ((seed = (seed * 16807) % 2147483647) / 2147483647 - 0.5) / 500;
    play(Array.from({ length: rate }, hiss), { loop: true });
    return microphone;
  };

  /** Says the word between two pauses, and settles after the second. */
  window.say = (playbackRate = 1) => {
    const pause = Array(rate / 2).fill(0);
    return play([...pause, ...word, ...pause], { playbackRate });
  };
  new MutationObserver(([{ target }]) => target.dataset.state === "speakNow" && say()).observe(
    document,
    { subtree: true, attributeFilter: ["data-state"] },
  );
};
