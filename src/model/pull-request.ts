export interface PullRequest {
  number: number;
  author: string;
  body: string;
  head: string;
}
