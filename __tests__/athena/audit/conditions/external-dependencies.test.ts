import { externalDependencies } from '../../../../src/athena/audit/conditions/external-dependencies.js';
import { defaultConfig } from '../../../../src/config/config.js';
import { readPlan } from '../../../../src/plan/read-plan.js';
import { lineOf, planText } from '../../../support/plans.js';
import { rows } from '../../../support/rows.js';

const MANIFESTS = {
  'package.json': JSON.stringify({
    name: 'shop',
    dependencies: { express: '4', '@scope/kit': '1' },
    devDependencies: { typescript: '5', jest: '30', '@playwright/test': '1', '@types/vscode': '1' },
  }),
  'packages/ui/package.json': JSON.stringify({ name: '@shop/ui', dependencies: { react: '19' } }),
  'requirements.txt':
    'PyYAML\npsycopg2-binary\nfastapi\ntyping_extensions\ngoogle-cloud-storage\npytest-redis\n',
  'Cargo.toml': '[package]\nname = "shop-core"\n[dependencies]\nserde_json = "1"\n',
  'go.mod': 'module example.com/shop\nrequire github.com/go-chi/chi/v5 v5.0.0\n',
  Gemfile: 'gem "activesupport"\ngem "rspec-rails"\n',
  'composer.json': '{ "require": { "monolog/monolog": "3" } }',
  'App.csproj': '<PackageReference Include="Serilog" />',
};
const FILES = [
  ...Object.keys(MANIFESTS),
  'src/widgets/button.tsx',
  'prisma/schema.prisma',
  'billing/tax.py',
  'tools/helpers.py',
  'src/parser.rs',
  'lib/cart.rb',
];

function check(text, allowedPackages = []) {
  const config = defaultConfig();
  const manifests = Object.entries(MANIFESTS).map(([path, text]) => ({ path, text }));
  return externalDependencies.check(readPlan('PLAN.md', text), {
    project: { files: FILES, manifests },
    config: { ...config, audit: { ...config.audit, allowedPackages } },
  }).problems;
}

/** A row is a description, then "⇒" and the packages expected of it; "?" marks a MINOR one. */
function expectPackages(row, describe = (text) => text) {
  const [text, expected] = row.split(' ⇒ ');
  const Description = describe(text).replaceAll('\n', '\n  ');
  const found = check(planText({ tasks: [{ Description }] }));
  expect(found.map((problem) => `${problem.package}${problem.severity ? '?' : ''}`)).toEqual(
    expected?.split(' ') ?? [],
  );
}

test.each(rows`
  npm install axios ⇒ npm:axios
  npm i -D vitest@^2 @types/node@latest express ⇒ npm:vitest npm:@types/node
  npm --prefix web install --registry https://example.com -w ui zod ⇒ npm:zod
  npm install -g serve ⇒ npm:serve
  npm i old@npm:lodash@4 ⇒ npm:lodash
  npm i github:someone/thing#main ⇒ npm:thing
  npm i zod@<version> dayjs ⇒ npm:zod npm:dayjs
  cd web && sudo npm add zod && npm test ⇒ npm:zod
  bash -c "npm i zod" ⇒ npm:zod
  powershell -Command "npm.cmd install zod; npm test" ⇒ npm:zod
  pnpm --filter ui add -w zod ⇒ npm:zod
  yarn workspace ui add --dev zod ⇒ npm:zod
  yarn global add serve ⇒ npm:serve
  bun add -d zod ⇒ npm:zod
  npx -y cowsay hello ⇒ npm:cowsay
  npx --yes -p @angular/cli ng new ⇒ npm:@angular/cli
  npx shadcn@latest add button ⇒ npm:shadcn
  npx create-next-app web ⇒ npm:create-next-app
  npm create vite@latest web ⇒ npm:create-vite
  npm exec --yes -- cowsay ⇒ npm:cowsay
  pnpm dlx degit a/b ⇒ npm:degit
  yarn dlx cowsay ⇒ npm:cowsay
  npx cowsay ⇒ npm:cowsay?
  pip install requests==2.32 "uvicorn[standard]>=0.30" ⇒ pypi:requests pypi:uvicorn
  pip3 install -r requirements.txt -i https://example.com Flask_Login ⇒ pypi:flask-login
  pip install httpx>=0.27 ⇒ pypi:httpx
  python3.12 -m pip install --user rich ⇒ pypi:rich
  .venv/bin/pip install git+https://example.com/a/thing.git@v1 ⇒ pypi:thing
  uv add --group dev ruff ⇒ pypi:ruff
  uv pip install rich ⇒ pypi:rich
  uv run --with rich a.py ⇒ pypi:rich
  uvx ruff check . ⇒ pypi:ruff
  pipx run black . ⇒ pypi:black
  poetry add -G dev pendulum@^3 ⇒ pypi:pendulum
  gem install nokogiri -v 1.16 ⇒ gem:nokogiri
  bundle add sidekiq --group production ⇒ gem:sidekiq
  cargo add tokio@1 --features full -p shop-core ⇒ cargo:tokio
  cargo add serde --features derive ⇒ cargo:serde
  cargo +nightly install cargo-fuzz ⇒ cargo:cargo-fuzz
  go get -u github.com/google/uuid@v1.6.0 ⇒ go:github.com/google/uuid
  go install golang.org/x/tools/cmd/stringer@latest ⇒ go:golang.org/x/tools
  go run github.com/a/gen@v1 out ⇒ go:github.com/a/gen
  composer require --dev guzzlehttp/guzzle:^7 ⇒ composer:guzzlehttp/guzzle
  dotnet add App.csproj package Dapper --version 2.1 ⇒ nuget:dapper
  Install-Package Dapper ⇒ nuget:dapper
  npm ci
  npm install
  npm install --omit dev && npm run add zod
  npm install express@5 react @scope/kit @shop/ui
  npm install ./local ../kit file:../a a.tgz
  npm install <package>
  npm install -g npm@latest
  npm install # then zod
  npm uninstall zod
  npm init -y
  npm install / npm test
  pnpm install --frozen-lockfile
  pnpm add kit --workspace
  yarn install
  npx tsc -p tsconfig.json
  npx -y tsc --noEmit
  npx jest -y
  npx playwright install chromium
  npx --no-install cowsay
  echo "npm install zod"
  grep -q "pip install rich" README.md
  pip install -r requirements.txt -c constraints.txt
  pip install -e ".[dev]"
  python -m pip install --upgrade pip
  pip install pyyaml Typing.Extensions
  uv sync
  poetry install --with dev
  bundle install
  cargo add serde-json
  cargo add kit --path ../kit
  cargo install --path .
  go get ./...
  go get github.com/go-chi/chi/v5/middleware
  go run ./cmd/shop
  go run main.go
  composer require Monolog/Monolog ext-json
  dotnet add package serilog
  dotnet add reference ../Kit/Kit.csproj
  import axios from 'axios' ⇒ npm:axios
  const _ = require("lodash/fp") ⇒ npm:lodash
  import requests ⇒ pypi:requests
  python -c "import os; import rich" ⇒ pypi:rich
  node -e "require('zod')" ⇒ npm:zod
  from bs4 import BeautifulSoup ⇒ pypi:beautifulsoup4
  import type
  import { a } from './a.js'
`)('inline: %s', (row) => expectPackages(row, (command) => `Run \`${command}\` first.`));

test.each(rows`
  Run npm install axios to fetch the page. ⇒ npm:axios
  First npm install express cors helmet. ⇒ npm:cors npm:helmet
  Install it with pip install requests and call the API. ⇒ pypi:requests
  We need to npm install lodash for this. ⇒ npm:lodash
  Add the client (yarn add axios), then call it. ⇒ npm:axios
  Use cargo add serde_yaml for parsing. ⇒ cargo:serde-yaml
  Then go get github.com/google/uuid. ⇒ go:github.com/google/uuid
  Scaffold with npx -y degit and commit. ⇒ npm:degit
  Execute npm install axios para buscar os dados. ⇒ npm:axios
  Add import dayjs from 'dayjs' at the top. ⇒ npm:dayjs
  No terminal execute ´npm i zod´. ⇒ npm:zod
  Do not write a parser; run ´npm i zod´. ⇒ npm:zod
  Do not write a parser. Instead, run ´npm i zod´. ⇒ npm:zod
  If it is not installed, run ´npm i zod´. ⇒ npm:zod
  If not present run ´npm i zod´. ⇒ npm:zod
  Don't forget to run ´npm i zod´. ⇒ npm:zod
  It will not work without ´npm i zod´. ⇒ npm:zod
  There is no validator, so run ´npm i zod´. ⇒ npm:zod
  Instead of writing one, ´npm i zod´. ⇒ npm:zod
  Run ´npm i zod´, not ´npm i joi´. ⇒ npm:zod
  Run ´npm i zod´ and do not touch the lockfile. ⇒ npm:zod
  Não escreva um parser, rode ´npm i zod´. ⇒ npm:zod
  Install the ´axios´ package. ⇒ npm:axios?
  Add ´zod´ as a dev dependency. ⇒ npm:zod?
  Install ´express´ and add ´greet´ to the exports.
  Run npm install to restore the packages.
  Run npm install before the tests, then npm test.
  npm install fails on a slow network.
  The npm install step may time out.
  After npm install succeeds, go get the logs.
  Run npm install express locally.
  Run npm install twice.
  CI will npm install everything.
  Risks: npm install hits limits. ⇒ npm:hits? npm:limits?
  Add from flask import Flask at the top. ⇒ pypi:flask
  The project does not have a date library: ´npm i dayjs´. ⇒ npm:dayjs
  Handle 404 Not Found with ´npm i http-errors´. ⇒ npm:http-errors
  To avoid writing a parser run ´npm i yaml´. ⇒ npm:yaml?
  Under no circumstances run ´npm i zod´.
  Do not install anything, in particular ´npm i zod´.
  We considered ´npm i zod´ but decided against it.
  Não é necessário rodar ´npm i zod´.
  Users run npx to start it.
  Rode npm install antes dos testes.
  Do not run ´npm install axios´.
  Do **NOT** run npm install axios; use fetch.
  Don’t ´pip install requests´.
  Never run ´npm i a1´, ´npm i a2´ or ´npm i a3´.
  Do not, for any reason, run ´npm i zod´.
  Use fetch instead of ´npm i axios´.
  Use fetch rather than running ´npm i axios´.
  Parse it without ´npm i zod´.
  No ´npm install zod´ here.
  There is no need to ´npm i zod´.
  No new packages (e.g. ´npm i zod´).
  Avoid new dependencies, such as ´npm i zod´.
  ´npm install zod´ is forbidden.
  Running ´npm install zod´ is not allowed.
  Forbidden: ´npm i zod´.
  Do not add ´zod´ as a dependency.
  Do not use ´import axios from 'axios'´.
  Não execute ´npm install axios´.
  Nunca rodar pip install requests.
  Usar fetch, sem ´npm i axios´.
  É proibido usar ´npm i axios´.
  ´npm i axios´ não é permitido.
  Do not run:⏎´´´sh⏎npm i zod⏎´´´
  Do not run these:⏎- ´npm i zod´⏎- ´npm i joi´
  Greet. <!-- npm install zod -->
`)('sentence: %s', (row) => expectPackages(row));

test.each(rows`
  bash⏎$ npm i \⏎  zod⏎added 1 package (it's fine) ⇒ npm:zod
  ⏎pip install rich ⇒ pypi:rich
  dockerfile⏎RUN pip install rich ⇒ pypi:rich
  yaml⏎- run: npm i -g serve ⇒ npm:serve
  sh⏎# npm i zod⏎cat > README.md <<'EOF'⏎npm i other⏎EOF
  markdown⏎npm i zod
  json⏎{ "dependencies": { "zod": "3", "express": "4" } } ⇒ npm:zod?
  ts⏎import {⏎  z,⏎} from 'zod';⏎export * from "@a/b/c";⏎await import('dayjs'); ⇒ npm:zod npm:@a/b npm:dayjs
  ts⏎import { PrismaClient } from '@prisma/client'; ⇒ npm:@prisma/client
  ts⏎import 'reflect-metadata'; ⇒ npm:reflect-metadata
  ts⏎import fs from 'fs/promises';⏎import test from 'node:test';⏎import 'bun:test';⏎import 'vscode';
  ts⏎import '@/a';⏎import '~/a';⏎import '#a';⏎import '$lib/a';⏎import 'src/a';⏎import '@widgets/button';
  tsx⏎import 'react/jsx-runtime';⏎import '@shop/ui/button';⏎import '../a';
  js⏎// import a from 'a1'⏎/* require('a2') */⏎const s = "require('a3')";⏎const t = ´⏎import 'a4'´;
  js⏎import { test } from '@jest/globals'; ⇒ npm:@jest/globals?
  diff⏎-import a from 'moment';⏎+import a from 'dayjs'; ⇒ npm:dayjs
  python⏎import os, numpy as np⏎from PIL import Image ⇒ pypi:numpy pypi:pillow
  python⏎import yaml, psycopg2, typing_extensions⏎from google.cloud import storage⏎from __future__ import annotations
  python⏎from . import a⏎from .b import c⏎from billing.tax import rate⏎import helpers⏎"""⏎import rich⏎"""
  python⏎from pydantic import BaseModel ⇒ pypi:pydantic?
  python⏎import redis ⇒ pypi:redis?
  go⏎import (⏎  "net/http"⏎  "example.com/shop/cart"⏎  "github.com/go-chi/chi/v5"⏎  id "github.com/google/uuid"⏎) ⇒ go:github.com/google/uuid
  rust⏎use std::fs;⏎use crate::a;⏎use serde_json::Value;⏎use shop_core::b;⏎use parser::c;⏎use Kind::*;⏎use anyhow::Result; ⇒ cargo:anyhow
  rust⏎use serde::Serialize; ⇒ cargo:serde?
  ruby⏎require 'json'⏎require 'active_support/all'⏎require 'cart'⏎require_relative 'a'⏎require 'faraday' ⇒ gem:faraday
`)('sample: %s', (row) => expectPackages(row, (sample) => `Like this:\n\`\`\`${sample}\n\`\`\``));

test('gives one finding per package and task, at its first certain use', () => {
  const text = planText({
    tasks: [
      {
        Description: 'Try `npx zod`.',
        'Verification Command': '`npm i zod && npm test`',
        Mitigation: 'Run `npm i zod@3`.',
      },
      { Risks: 'It needs `yarn add zod`.' },
    ],
    preamble: 'Begin with `pip install rich`.',
  });
  expect(check(text)).toMatchObject([
    { subject: 'plan pypi:rich', line: lineOf(text, 'rich') },
    {
      subject: 'T-01 npm:zod',
      line: lineOf(text, 'npm i zod &&'),
      message: 'T-01 installs `zod`, which no manifest of the project declares.',
    },
    { subject: 'T-02 npm:zod', line: lineOf(text, 'yarn add') },
  ]);
  expect(check(text, ['zod', 'pypi:Rich'])).toEqual([]);
});

test('a workspace package or module that the plan creates is local', () => {
  const Description = "Add `import '@shop/cart'` and `from pricing import total`.";
  const files = ['`packages/cart/package.json`', '`pricing.py`'];
  expect(check(planText({ tasks: [{ Description }] }))).toHaveLength(2);
  expect(check(planText({ tasks: [{ Description, 'Files Expected': files }] }))).toEqual([]);
});

test.each(rows`
  Remove ´import moment from 'moment'´ from the header.
  Replace ´import moment from 'moment'´ with ´import dayjs from 'dayjs'´. ⇒ npm:dayjs
  Drop the ´pip install nose´ step.
  Migrate from ´require('request')´ to fetch.
  We decided against ´npm install axios´.
  Axios (´npm install axios´) was considered and rejected.
  There is no reason to ´npm install uuid´.
  ❌ ´npm install lodash´
  No file contains ´import moment from 'moment'´. ⇒ npm:moment?
  Remova ´import moment from 'moment'´.
  Remove the old imports:⏎´´´js⏎import moment from 'moment';⏎´´´
  Replace the import:⏎´´´js⏎import dayjs from 'dayjs';⏎´´´ ⇒ npm:dayjs
  Remove ´moment´ and ´npm i dayjs´. ⇒ npm:dayjs?
  Remove duplicates with ´import uniq from 'lodash/uniq'´. ⇒ npm:lodash
  Sample:⏎´´´js⏎// Before⏎import a from 'moment';⏎// After⏎import a from 'dayjs';⏎´´´ ⇒ npm:dayjs
  The linter flags ´import _ from 'lodash'´. ⇒ npm:lodash?
  The error says "run ´npm install sharp´". ⇒ npm:sharp?
  The README no longer asks ´npm i -g gulp´. ⇒ npm:gulp?
  Given a file with ´import a from 'pkg'´, one edge is found. ⇒ npm:pkg?
  Add the ´import users´ subcommand. ⇒ pypi:users?
  Add a helper that parses dates using ´import dayjs from 'dayjs'´. ⇒ npm:dayjs
  To make reports run ´npm install pdfkit´. ⇒ npm:pdfkit
  Output:⏎´´´⏎npm install failed with code 1⏎´´´ ⇒ npm:failed?
  Sample:⏎´´´⏎import kotlinx.coroutines.launch⏎´´´ ⇒ pypi:kotlinx?
  Sample:⏎´´´⏎use orders;⏎´´´ ⇒ cargo:orders?
`)('code that goes, or is only quoted: %s', (row) => {
  expectPackages(row.replaceAll('´', '`'));
});

test.each(rows`
  docker compose exec api pip install rich ⇒ pypi:rich
  docker run --rm node:20 npm install ky ⇒ npm:ky
  kubectl exec api -- npm ci
  uv run python -m pip install rich ⇒ pypi:rich
  npm i --cpu arm64 --os linux
`)('in a container, or for another platform: %s', (row) => {
  expectPackages(row, (command) => `Run \`${command}\`.`);
});

test('more installs than can be read in seconds are refused, not passed over', () => {
  const problems = check(planText({ tasks: [{ Description: '`npm ci` '.repeat(50_001) }] }));
  expect(problems).toEqual([
    expect.objectContaining({ message: expect.stringContaining('more than 50,000 mentions') }),
  ]);
  expect(problems[0].severity).toBeUndefined();
});
