import type { Ecosystem } from '../../../project/manifests/ecosystem.js';

/** A place where a plan calls for a package. */
export interface PackageUse {
  ecosystem: Ecosystem;
  /** As written, without a version: a package, or the module or program that one provides. */
  name: string;
  how: 'installs' | 'runs' | 'imports' | 'asks for';
  /** False when the text may mean something other than a third-party package. */
  certain: boolean;
}

export interface PlacedUse extends PackageUse {
  line: number;
}
