/** A dependency as its manifest spells it. */
export interface Entry {
  name: string;
  line: number;
  /** A link to a workspace or a path, which brings in no third-party code. */
  local?: boolean;
  /** Listed only because another dependency needs it, as go.mod does. */
  indirect?: boolean;
  /** Another name by which the project's code knows it. */
  alias?: string;
}

export interface ManifestContent {
  /** The name of the package that the manifest itself describes. */
  ownName?: string;
  entries: Entry[];
  /** It does not parse, so `entries` may lack some. */
  isMalformed?: boolean;
  /** Dependencies that only running the manifest would name. */
  computed?: { line: number; written: string }[];
}
