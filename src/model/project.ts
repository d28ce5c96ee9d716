export interface TextFile {
  path: string;
  text: string;
}

/** What Athena knows of the project that a plan is written for. */
export interface Project {
  /** Every file in the repository. */
  files: readonly string[];
  /** The package manifests as they are at the base, or in the working tree without one. */
  manifests: readonly TextFile[];
}
