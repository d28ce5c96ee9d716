export interface Annotation {
  path: string;
  line: number;
  column?: number;
  level: 'failure' | 'warning' | 'notice';
  title: string;
  message: string;
}
