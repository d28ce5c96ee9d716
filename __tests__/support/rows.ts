/** The lines of a table written as a template: `⏎` is a line break and `´` a backtick. */
export function rows(table) {
  return table.raw[0]
    .split('\n')
    .map((row) => row.trim().replaceAll('⏎', '\n').replaceAll('´', '`').replaceAll('$\\{', '${'))
    .filter(Boolean);
}
