import { isProse } from '../../src/shell/prose.js';
import { rows } from '../support/rows.js';

test.each(rows`
  N/A
  none
  Not applicable.
  -
  Revert the commit
  revert changes
  delete src/a.ts
  Undo it by hand, it's small
  Manually check the page
  git revert the last commit
  make sure it works
  test manually
  find the file and delete it
  Use git to go back
  Run git checkout -- src/a.ts
  changes can be reverted
  Reverter o commit
  apagar o arquivo criado
  Não se aplica
  Änderungen rückgängig machen
`)('%s is prose', (text) => expect(isProse(text)).toBe(true));

test.each(rows`
  git checkout -- src/a.ts
  git commit -m "revert the thing"
  git checkout -- a # undo the change
  # undo the change⏎git checkout -- a
  echo the end
  npm test
  make
  just rollback
  mytool rollback
  ./scripts/undo.sh
  CI=1 npm test
  [ -f a ] && rm a
  (cd a && make)
  Remove-Item a
  Rscript check.R
  rails db:rollback STEP=1
  for f in a b; do rm $f; done
  pytest -k "the and of"
  grep -q this a.txt
  tox -e py
`)('%s is a command', (text) => expect(isProse(text)).toBe(false));
