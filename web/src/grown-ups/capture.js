// An audio worklet that passes the microphone's samples to the page, each batch with its time.

const BATCH = 4096;

class Capture extends AudioWorkletProcessor {
  batch = new Float32Array(BATCH);
  filled = 0;

  /** @param {Float32Array[][]} inputs */
  process(inputs) {
    for (const sample of inputs[0]?.[0] ?? []) {
      this.batch[this.filled++] = sample;
      if (this.filled < BATCH) continue;
      this.port.postMessage({ samples: this.batch, time: currentTime });
      this.filled = 0;
    }
    return true;
  }
}

registerProcessor("capture", Capture);
