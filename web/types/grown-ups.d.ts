/** Why something was not done: the key of a text, and perhaps the commands' own words. */
interface Refusal {
  trouble: string;
  details?: string;
}

/** The files that the card must get from its copy, in the order in which they are safe to write. */
interface Prepared {
  names: string[];
}

interface Checked {
  hasWifi: boolean;
  /** The card has all the lines that a child needs, in its language. */
  hasVoice: boolean;
}

/** The recordings among loaded files, and the names of the other files. */
interface Found {
  sounds: [language: string, name: string, path: string][];
  skipped: string[];
}

/** A line to record. */
interface Prompt {
  name: string;
  /** The key of its part's title. */
  part: string;
  picture: string;
  /** By language. */
  text: Record<string, string>;
}

/** A line of the family's, as a WAV file. */
interface Recording {
  language: string;
  name: string;
  wav: ArrayBuffer;
}

interface Window {
  /** Chromium's. */
  showDirectoryPicker?(options: { id: string; mode: string }): Promise<FileSystemDirectoryHandle>;
}

interface FileSystemDirectoryHandle {
  values(): AsyncIterable<FileSystemDirectoryHandle | FileSystemFileHandle>;
}

// What an audio worklet has.
declare class AudioWorkletProcessor {
  port: MessagePort;
}
declare const currentTime: number;
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;
