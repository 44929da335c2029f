/** Python's `bytes`, on loan for the length of a call. */
interface PyBytes {
  toJs(): Uint8Array<ArrayBuffer>;
  destroy(): void;
}

/** `Page` of kakerlak_sim/frontends/web/page.py. */
interface Page {
  frame(time: number): void;
  down(finger: string, seat: number, button: string, stamp: number): void;
  up(finger: string, stamp: number): void;
  pads(states: string, stamp: number): void;
  pause(atOnce: boolean): void;
  use_oled(oled: boolean): void;
  export(): PyBytes | undefined;
  restore(path: string): boolean;
  close(): void;
  destroy(): void;
}

/** `Host` of the same file. */
interface Host {
  draw(width: number, height: number, rgba: PyBytes): void;
  show(state: string): void;
  play(frame: number, lead: number, samples: PyBytes): void;
  hear(event: string): void;
  keep(): void;
}

interface SeatState {
  lamp: boolean;
  face?: string;
  colour?: string;
  cards?: number | null;
}

interface PageState {
  seats: SeatState[];
  turned: boolean;
  playing: boolean;
  halted: boolean;
  language: string;
  help: string;
}

/** The files of the data folder, by name. */
type SaveFiles = Record<string, Uint8Array>;

interface Window {
  "opus-decoder": typeof import("opus-decoder");
}

interface Navigator {
  /** Chromium's. */
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
  /** Safari's. */
  audioSession?: { type: string };
}
