/** Python's `bytes`. */
interface PyBytes {
  toJs(): Uint8Array<ArrayBuffer>;
  destroy(): void;
}

/** A seat and a button. Seat 0 is whichever seat is acting. */
type Switch = [seat: number, button: string];

/** `Page` of kakerlak_sim/frontends/web/page.py. What it returns as a string is JSON. */
interface Page {
  frame(time: number): void;
  down(finger: string, seat: number, button: string, stamp: number): number;
  touch(finger: string, x: number, y: number, stamp: number): void;
  up(finger: string, stamp: number): void;
  pads(states: string, stamp: number): void;
  pause(): void;
  toggle_pause(): void;
  toggle_mute(): void;
  stand_in(seat: number): void;
  open_menu(): void;
  use_oled(oled: boolean): void;
  use_voices(languages: string): void;
  use_recordings(recordings: string): string;
  use_language(code: string): void;
  choices(): string;
  choose(id: string, place: number): void;
  saves(): string;
  inspect(path: string): string;
  export(): PyBytes | undefined;
  restore(path: string): void;
  close(): void;
  destroy(): void;
}

/** `Host` of the same file. */
interface Host {
  draw(message: string): void;
  show(state: string): void;
  hear(event: string): void;
  play(number: number, sound: string, delay: number, gain: number): void;
  fade(number: number, gain: number, seconds: number): void;
  stop(number: number): void;
  keep(): void;
}

/** A rest has 0 Hz. */
type Note = [hz: number, seconds: number];

/** A clip, notes, or a text for the device's voice. Notes beside a clip stand in until it is ready. */
interface Sound {
  clip?: string;
  /** The seconds of one round. */
  loop?: number;
  notes?: Note[];
  text?: string;
  language?: string;
}

interface SeatState {
  lamp: boolean;
  /** A game is on, and no person has this seat. */
  spare: boolean;
  /** The game is paused, and a bot could take this seat over. */
  mayLeave?: boolean;
  face?: string;
  name?: string;
}

interface PageState {
  seats: SeatState[];
  screen: string;
  playing: boolean;
  paused: boolean;
  asleep: boolean;
  muted: boolean;
  /** The child lock is on. */
  locked: boolean;
  language: string;
}

/** A setting or an assist. `chosen` is a place in `values`. */
interface Choice {
  id: string;
  label: string;
  values: string[];
  chosen: number;
}

interface Choices {
  settings: Choice[];
  players: { seat: number; name: string; face: string; assists: Choice[] }[];
}

/** What a save holds. `last` is when its latest match began. */
interface Summary {
  path: string;
  matches: number;
  last: string | null;
}

interface Saves {
  present: Summary | null;
  earlier: Summary[];
}

/** The files of the data folder, by name. */
type SaveFiles = Record<string, Uint8Array>;

interface Navigator {
  /** Chromium's. */
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
  /** Safari's. */
  audioSession?: { type: string };
  standalone?: boolean;
}

interface WindowEventMap {
  /** Chromium's. */
  beforeinstallprompt: Event & { prompt(): void };
}
