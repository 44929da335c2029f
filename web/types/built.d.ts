// The build writes built.js.
declare const built: {
  /** By `KeyboardEvent.code`. Seat 0 is whichever seat is acting. */
  keys: Record<string, [seat: number, button: string]>;
  /** The bytes in each large file that the first frame waits for. */
  sizes: Record<string, number>;
  /** By language, and then by key. */
  texts: Record<string, Record<string, string>>;
};
export default built;
