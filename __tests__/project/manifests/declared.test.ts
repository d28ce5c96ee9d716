import fc from 'fast-check';
import { declaredPackages, gapsIn, ownPackage } from '../../../src/project/manifests/declared.js';

// A line that declares a package ends with "⇒ what is expected of it".
const MANIFESTS = {
  'package.json': `{
  "name": "shop",
  "scripts": { "zod": "x" },
  "dependencies": {
    "zod": "^3", ⇒ npm:zod
    "@shop/ui": "workspace:*", ⇒ npm:@shop/ui local
    "old": "npm:@scope/real@1" ⇒ npm:@scope/real
  },
  "devDependencies": { "tool": "file:../tool" } ⇒ npm:tool local
}`,
  'broken/package.json': `{ "dependencies": {
  "a": "1" ⇒ npm:a
  "b": "2", ⇒ npm:b`,
  'requirements.txt': `# pinned
-r base.txt
--index-url https://example.com/simple
Typing_Extensions>=4 ; python_version < "3.11" ⇒ pypi:typing-extensions
uvicorn[standard]==0.30 \\ ⇒ pypi:uvicorn
    --hash=sha256:abc
requests # http ⇒ pypi:requests
-e .
./wheels/a.whl
-e git+https://example.com/a.git#egg=Thing ⇒ pypi:thing
mine @ file:///mine ⇒ pypi:mine local`,
  'setup.py': `import sys
# install_requires=['commented']
BASE = [
    "Flask>=3",  # web ⇒ pypi:flask
    'tomli; python_version < "3.11"', ⇒ pypi:tomli
]
if sys.platform == 'win32':
    BASE.append('colorama') ⇒ pypi:colorama
extras = {'docs': ['sphinx']} ⇒ pypi:sphinx
extras['test'] = extras['docs'] + ['pytest'] ⇒ pypi:pytest
setup(
    name='shop', keywords=['money'],
    install_requires=BASE + (['uvloop'] if sys.platform != 'win32' else []), ⇒ pypi:uvloop
    extras_require=extras,
    setup_requires='''
        wheel ⇒ pypi:wheel
    '''.split(),
    classifiers=['Typed'],
)`,
  'setup.cfg': `[metadata]
name = shop
[options]
packages = find:
install_requires =
    requests>=2 ⇒ pypi:requests
    # later
    click==8 ⇒ pypi:click
python_requires = >=3.9
[options.extras_require]
test = pytest ⇒ pypi:pytest
[flake8]
select = E`,
  'pom.xml': `<project>
  <parent><groupId>org.shop</groupId><artifactId>parent</artifactId></parent> ⇒ maven:org.shop:parent
  <artifactId>shop</artifactId>
  <properties><scala>2.13</scala></properties>
  <dependencies>
    <!-- <dependency><groupId>a</groupId><artifactId>old</artifactId></dependency> -->
    <dependency>
      <exclusions><exclusion><groupId>a</groupId><artifactId>b</artifactId></exclusion></exclusions>
      <groupId>org.typelevel</groupId>
      <artifactId>cats_\${scala}</artifactId> ⇒ maven:org.typelevel:cats_2.13
    </dependency>
    <dependency><groupId>\${project.groupId}</groupId><artifactId>core</artifactId></dependency> ⇒ maven:org.shop:core
  </dependencies>
  <build><plugins><plugin><artifactId>maven-jar-plugin</artifactId></plugin></plugins></build> ⇒ maven:org.apache.maven.plugins:maven-jar-plugin
</project>`,
  'build.gradle': `plugins {
  id 'java'
  id 'org.springframework.boot' version '3.3.0' ⇒ maven:org.springframework.boot
}
ext.image = 'library:postgres'
repositories { maven { url 'https://example.com/m2' } }
dependencies {
  implementation project(':core:api')
  implementation "com.google.guava:guava:\${versions['guava']}" ⇒ maven:com.google.guava:guava
  // api 'a.b:old:1'
  testImplementation group: 'junit', name: 'junit', version: '4' ⇒ maven:junit:junit
  api('org.slf4j:slf4j-api') { exclude group: 'a', module: 'b' } ⇒ maven:org.slf4j:slf4j-api
}
configurations.all { resolutionStrategy.force 'a.b:pinned:1' }`,
  'build.gradle.kts': `plugins { kotlin("jvm") version "2.0.0" } ⇒ maven:org.jetbrains.kotlin.jvm
dependencies {
  implementation(libs.okhttp)
  implementation(platform("io.ktor:ktor-bom:3.0.0")) ⇒ maven:io.ktor:ktor-bom
  /* implementation("a.b:old:1") */
  testImplementation(kotlin("test")) ⇒ maven:org.jetbrains.kotlin:kotlin-test
  runtimeOnly(
    "org.postgresql:postgresql:$pg" ⇒ maven:org.postgresql:postgresql
  )
}`,
  'gradle/libs.versions.toml': `[versions]
okhttp = "4.12.0"
[libraries]
okhttp = { module = "com.squareup.okhttp3:okhttp", version.ref = "okhttp" } ⇒ maven:com.squareup.okhttp3:okhttp
gson = "com.google.code.gson:gson:2.11.0" ⇒ maven:com.google.code.gson:gson
androidx-core = { group = "androidx.core", name = "core-ktx" } ⇒ maven:androidx.core:core-ktx
junit.module = "junit:junit" ⇒ maven:junit:junit
[bundles]
net = ["okhttp"]
[plugins]
ksp = { id = "com.google.devtools.ksp", version = "2" } ⇒ maven:com.google.devtools.ksp`,
  'pyproject.toml': `[project]
name = "shop"
keywords = ["httpx"]
dependencies = [
  "httpx>=0.27", ⇒ pypi:httpx
  "shop-core", ⇒ pypi:shop-core local
]
[project.optional-dependencies]
yaml = ["PyYAML"] ⇒ pypi:pyyaml
[dependency-groups]
dev = ["pytest", { include-group = "lint" }] ⇒ pypi:pytest
[tool.uv.sources]
shop-core = { workspace = true }
[tool.poetry.dependencies]
python = "^3.11"
Django = "^5" ⇒ pypi:django
[tool.poetry.group.test.dependencies]
kit = { path = "../kit" } ⇒ pypi:kit local`,
  Pipfile: `[[source]]
name = "pypi"
[packages]
flask = "*" ⇒ pypi:flask
[dev-packages]
"ruamel.yaml" = "*" ⇒ pypi:ruamel-yaml
[requires]
python_version = "3.12"`,
  'Cargo.toml': `[package]
name = "shop"
[dependencies]
serde_json = "1" ⇒ cargo:serde-json
this line is broken
kit = { path = "../kit" } ⇒ cargo:kit local
tokio.workspace = true ⇒ cargo:tokio local
web = { package = "actix-web", version = "4" } ⇒ cargo:actix-web
[dev-dependencies.insta] ⇒ cargo:insta
version = "1"
[target.'cfg(unix)'.dependencies]
libc = "0.2" ⇒ cargo:libc
[workspace.dependencies]
tokio = "1" ⇒ cargo:tokio`,
  'go.mod': `module example.com/shop
require github.com/a/One v1.0.0 ⇒ go:github.com/a/One
require (
	golang.org/x/sys v0.1.0 // indirect ⇒ go:golang.org/x/sys indirect

	example.com/kit v0.0.0 ⇒ go:example.com/kit local
)
exclude github.com/b/b v1.0.0
replace example.com/kit => ../kit`,
  Gemfile: `source "https://rubygems.org"
gem "rails", "~> 7" ⇒ gem:rails
# gem "old"
  gem 'kit', path: '../kit' ⇒ gem:kit local
gem 'wrapped', ⇒ gem:wrapped local
  path: '../wrapped'
path 'engines' do
  gem 'engine' ⇒ gem:engine local
end
group(:test) { gem('inline') } ⇒ gem:inline`,
  'shop.gemspec': `spec.name = "shop"
spec.add_development_dependency("rspec") ⇒ gem:rspec`,
  'composer.json': `{ "require": { "php": "^8", "ext-json": "*",
  "Monolog/Monolog": "^3" } } ⇒ composer:monolog/monolog`,
  'App.csproj': `<Project>
<!-- <PackageReference Include="Old" /> -->
<PackageReference Version="13" Include="Newtonsoft.Json" /> ⇒ nuget:newtonsoft.json
<ProjectReference Include="../Kit/Kit.csproj" />`,
  'Directory.Packages.props': `<PackageVersion Include="Serilog" Version="4" /> ⇒ nuget:serilog`,
};

const textOf = (path) => MANIFESTS[path].replace(/ ⇒ .*/g, '');

describe.each(['\n', '\r\n'])('with %j line ends', (ending) => {
  test.each(Object.keys(MANIFESTS))('reads %s', (path) => {
    const expected = MANIFESTS[path]
      .split('\n')
      .flatMap((line, index) =>
        line.includes('⇒') ? [`${index + 1} ${line.split('⇒ ')[1]}`] : [],
      );
    const found = declaredPackages({ path, text: textOf(path).replaceAll('\n', ending) }).map(
      ({ line, ecosystem, name, local, indirect }) =>
        `${line} ${ecosystem}:${name}${local ? ' local' : ''}${indirect ? ' indirect' : ''}`,
    );
    expect(found).toEqual(expected);
  });
});

test.each([
  'package.json',
  'pyproject.toml',
  'Cargo.toml',
  'shop.gemspec',
  'setup.py',
  'setup.cfg',
])('%s names its own package', (path) => {
  expect(ownPackage({ path, text: textOf(path) }).name).toBe('shop');
});

test.each(['package.json', 'setup.py', 'pom.xml', 'build.gradle', 'build.gradle.kts'])(
  'nothing is missing from %s',
  (path) => {
    const { isMalformed = false, computed = [] } = gapsIn({ path, text: textOf(path) });
    expect([isMalformed, computed]).toEqual([false, []]);
  },
);

test('a damaged manifest never throws', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(MANIFESTS)),
      fc.nat(400),
      fc.nat(40),
      fc.string(),
      (path, at, cut, noise) => {
        const text = textOf(path).slice(0, at) + noise + textOf(path).slice(at + cut);
        return declaredPackages({ path, text }).every(({ name, line }) => name !== '' && line >= 1);
      },
    ),
    { seed: 4, numRuns: 500 },
  );
  expect(declaredPackages({ path: 'package.json', text: '['.repeat(100_000) })).toEqual([]);
});
