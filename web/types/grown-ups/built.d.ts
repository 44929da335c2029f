// The build writes grown-ups/built.js.
declare const built: {
  /** Each language's own name, by its code. */
  languages: Record<string, string>;
  /** By name: whether the build has a panel, whose bus must be chosen. */
  builds: Record<string, boolean>;
  /** In the order in which they are recorded. */
  prompts: Prompt[];
  /** The hash of each file in on-demand/. */
  hashes: Record<string, string>;
  /** The most bytes that can be loaded at once. */
  mostBytes: number;
  /** By language, and then by key. */
  texts: Record<string, Record<string, string>>;
};
export default built;
