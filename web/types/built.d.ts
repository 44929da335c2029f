// The build writes built.js.
declare const built: {
  /** By `KeyboardEvent.code`. */
  keys: Record<string, Switch>;
  /** By the number of seats round a flat screen: each one's edge, in quarter turns. */
  sides: Record<number, number[]>;
  /** The keys of the characters, in the order of their first seats. */
  animals: string[];
  /** The bytes in each large file that the first frame waits for. */
  sizes: Record<string, number>;
  /** Where each clip lies in clips.bin. */
  clips: Record<string, [start: number, end: number]>;
  /** The clips that must start at once, and so are decoded ahead. */
  readyClips: string[];
  /** The pitch of the note in note.wav. */
  instrumentHz: number;
  /** The seconds before and after each loop of music in its clip. */
  loopMargin: number;
  /** By language, and then by key. */
  texts: Record<string, Record<string, string>>;
};
export default built;
