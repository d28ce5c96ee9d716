export interface PullRequest {
  number: number;
  author: string;
  body: string;
  head: string;
}

/** Something that a person wrote on a pull request. */
export interface Remark {
  by: string;
  body: string;
  place:
    'a review' | 'a plain comment' | 'a comment on a line' | 'the description or a commit message';
  /** Of a review: `APPROVED`, `COMMENTED`, `CHANGES_REQUESTED` or `DISMISSED`. */
  state?: string;
  /** Of a review: the head that it was of. */
  commit?: string;
  /** Asked only about those who waive or approve in a review. */
  mayWrite?: boolean;
}
