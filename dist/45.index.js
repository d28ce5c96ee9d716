export const id = 45;
export const ids = [45];
export const modules = {

/***/ 70144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runTrials: () => (/* binding */ runTrials)
});

// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/model/sensor.ts
var sensor = __webpack_require__(14439);
// EXTERNAL MODULE: ./src/model/test.ts
var model_test = __webpack_require__(44213);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/change.ts
var model_change = __webpack_require__(60249);
// EXTERNAL MODULE: ./src/model/group-by.ts
var group_by = __webpack_require__(81354);
// EXTERNAL MODULE: ./src/model/tree.ts
var tree = __webpack_require__(69897);
// EXTERNAL MODULE: ./src/project/path-kinds.ts
var path_kinds = __webpack_require__(26948);
// EXTERNAL MODULE: ./src/project/scripts/launch.ts
var launch = __webpack_require__(45971);
// EXTERNAL MODULE: ./src/project/source/language.ts
var language = __webpack_require__(91017);
// EXTERNAL MODULE: ./src/project/source/source.ts
var source_source = __webpack_require__(54190);
// EXTERNAL MODULE: ./src/project/source/words.ts
var source_words = __webpack_require__(65022);
// EXTERNAL MODULE: ./src/project/tests/read-tests.ts + 9 modules
var read_tests = __webpack_require__(83116);
// EXTERNAL MODULE: ./src/project/tests/routines.ts
var routines = __webpack_require__(96194);
// EXTERNAL MODULE: ./src/project/tests/substance.ts
var substance = __webpack_require__(97985);
;// CONCATENATED MODULE: ./src/project/trials/c-tests.ts
// A test program in C is compiled whole and counts as one test, so what it gains must make way in a trial.



const C_STATEMENT = /^\s+(?:if \(0\) |\w+ [+|]= )?\w+\(.*\);\s*$/;
/** A function that is called other than to check, to report or to start a test. */
const C_SUBJECT = /\b(?!\w*(?:assert|check|expect|test|run|print|cmp))\w+(?=\()/gi;
/** What only an emptied test used must not fail a strict build. */
const ALLOW_UNUSED = ['function', 'variable']
    .map((kind) => `#pragma GCC diagnostic ignored "-Wunused-${kind}"\n`)
    .join('');
/**
 * A C file without the new functions and the one-line checks that use a new name, so that an edit
 * beside them stands. Nothing if another line uses one, or if they may replace what was removed.
 */
function withoutNewChecks(file, text, { known, isNew }) {
    const usesAny = (code, isWanted) => !!code.match(/\w+/g)?.some(isWanted);
    const unfit = (0,routines/* routinesIn */.xb)(text).filter(({ name, body }) => !known.has(name) && usesAny(body, isNew));
    const isGone = (word) => isNew(word) || unfit.some(({ name }) => name === word);
    const lines = unfit
        .reduce((rest, { header, body }) => rest.replace(header + body.replace(/\}\s*$/, ''), '\0'), text)
        .replace(/\0\s*\}/g, '')
        .split('\n');
    const dropped = lines.filter((line) => usesAny(line, isGone));
    const removed = (0,model_change/* linesOf */.Dx)(file, 'removed').flatMap((line) => line.text.match(C_SUBJECT) ?? []);
    const isHeir = (code) => usesAny(code, (word) => removed.includes(word));
    const isSeparable = dropped.every((line) => C_STATEMENT.test(line)) &&
        ![...dropped, ...unfit.map(({ body }) => body)].some(isHeir);
    return isSeparable ? lines.filter((line) => !dropped.includes(line)).join('\n') : undefined;
}
/** Empties the new tests whose checks are all disarmed: their other steps may crash the old code, or not compile. */
function withIdleTestsEmpty(text, before) {
    const isIdle = ({ name, header, body }) => !before.includes(name) &&
        (0,routines/* isProcedure */.ap)(header) &&
        body.includes('if (0) ') &&
        !body.split('\n').some((line) => substance/* CHECK_LINE */.Sx.test(line));
    const emptied = (0,routines/* routinesIn */.xb)(text)
        .filter(isIdle)
        .reduce((rest, { header, body }) => rest.replace(header + body, () => header), text);
    return emptied === text ? text : ALLOW_UNUSED + emptied;
}

// EXTERNAL MODULE: ./src/project/trials/declarations.ts
var declarations = __webpack_require__(7426);
// EXTERNAL MODULE: ./src/project/source/names.ts
var source_names = __webpack_require__(44895);
;// CONCATENATED MODULE: ./src/project/trials/definitions.ts
// Which parts of a diff bring in a new function, as opposed to editing an old one.



const LISTS_NAMES = /^\s*(?:import\b|from \S+ import |(?:pub\S* )?(?:use|mod) \w|#include|export [{*]|module\.exports|__all__)|\brequire\w*[ (]["']/;
/** Lines of comments and attributes above a definition. */
const LONGEST_LEAD = 50;
function namesDefinedIn(text) {
    return new Set([...(0,source_names/* definitionsIn */.kM)({ bare: text }), ...(0,routines/* routinesIn */.xb)(text).map(({ name }) => name)]);
}
/** An edit to the end of one function, and a new function below it, are one hunk to git. */
function definitionsApart(hunk, known) {
    const { removed, added } = hunk;
    if (removed.length === 0)
        return [hunk];
    // Git may also take the new function's closing brace for the old one's.
    let depth = -removed.reduce((sum, line) => sum + bracesOpenedBy(line), 0);
    const at = added.findIndex((line, index) => {
        const isLevel = depth === 0;
        depth += bracesOpenedBy(line);
        const ahead = added.slice(index, index + LONGEST_LEAD);
        return isLevel && !/\w/.test(line.text) && onlyDefines({ removed: [], added: ahead }, known);
    });
    const rest = added.slice(at);
    if (at < 0 || !rest[0])
        return [hunk];
    return [
        { ...hunk, added: added.slice(0, at) },
        { removed: [], added: rest, line: rest[0].line },
    ];
}
function bracesOpenedBy({ text }) {
    return text.split('{').length - text.split('}').length;
}
/** Whether it starts a new definition, or only adds names to an import or an export. */
function onlyDefines({ removed, added }, known) {
    const lines = added.map(({ text }) => text).filter((text) => /\w/.test(text));
    const start = lines.findIndex((text) => !source_words/* COMMENT_LINE */.Ng.test(text) && !/^\s*(?:@|#\[)/.test(text));
    const first = lines[start] ?? '';
    if (removed.length > 0)
        return [...removed, ...added].every(({ text }) => LISTS_NAMES.test(text));
    const names = namesDefinedIn(`${first.replace(/[;{]?\s*$/, '')} {`);
    return LISTS_NAMES.test(first) || [...names].some((name) => !known.has(name));
}

// EXTERNAL MODULE: ./src/project/trials/extent.ts
var extent = __webpack_require__(48799);
// EXTERNAL MODULE: ./src/project/trials/rows.ts
var trials_rows = __webpack_require__(46918);
// EXTERNAL MODULE: ./src/project/trials/sides.ts
var trials_sides = __webpack_require__(85399);
;// CONCATENATED MODULE: ./src/project/trials/extensions.ts
// Beside an edited check, a new one of something else fails on the old code too. It would make the
// edit look as if it pinned the new behaviour, so the trial goes without it.














const ESCAPE = /^\s*(?:# ?if|(?:if .*)?return;?\s*(?:\/[/*].*)?$)/;
const CALL = /(\w+)\((?:[^()]|\([^()]*\))*\)/g;
const CHECKED_RESULT = /^\s*[\w.!]+[ (]([A-Za-z_][\w.'"[\]]*)(?:,| ==|\)\.)/;
const [LONGEST_LINE, extensions_LONGEST_LEAD] = [300, 30];
/** By file, the added one-line checks that stand in for nothing which the change removes. */
function extensionsIn(change, sides) {
    const files = change.files.filter(({ path }) => isCode(path) && ((0,trials_sides/* servesTests */.cE)(path, change) || path.endsWith('.rs')));
    const surviving = productNames(change.head, change, sides);
    const product = new Set([...productNames(change.base, change, sides), ...surviving]);
    const edits = files.flatMap((file) => {
        const read = (side) => readerOf(file, side, change, product);
        const [old, current] = [read('removed'), read('added')];
        const hunks = (0,routines/* isC */.Y2)(file.path) ? hunksByFunction(file, change.base) : file.hunks;
        return hunks.map((hunk) => ({ removed: old(hunk.removed), added: current(hunk.added) }));
    });
    // Otherwise an old test was only given what it now needs, and any new check may take its place.
    const takesAway = edits.some(({ removed }) => removed.length > 0) ||
        sides.edited.some((file) => (0,launch/* isTaskFile */.gC)(file.path) || (0,model_change/* linesOf */.Dx)(file, 'added').some(({ text }) => ESCAPE.test(text)));
    if (!takesAway)
        return [];
    const all = edits.flatMap(({ added }) => added);
    const isRetuned = (0,extent/* onlyRetunes */.r7)(sides);
    const heirs = new Set(edits.flatMap(({ removed, added }) => removed.flatMap((old) => heirsOf(old, added, all, { surviving, isRetuned }))));
    return all.filter((each) => !heirs.has(each) && each.calls.length > 0 && isWholeCheck(each));
}
/** The line under a condition that never holds, which leaves no variable unused and no block empty. */
function disarmed(path, line) {
    const [indent, check] = [/^\s*/.exec(line)?.[0] ?? '', line.trim()];
    if (path.endsWith('.py'))
        return `${indent}if False: ${check}`;
    return indent + (path.endsWith('.rs') ? `if false { ${check} }` : `if (0) ${check}`);
}
/** A test in C has no name to go by, so one that merely follows an edit is no part of it. */
function hunksByFunction({ path, hunks }, base) {
    const known = namesDefinedIn((0,tree/* textIn */.r)(base, path) ?? '');
    return hunks.flatMap((hunk) => definitionsApart(hunk, known));
}
function isCode(path) {
    return (0,routines/* isC */.Y2)(path) || /^(?:javascript|python|rust)$/.test((0,language/* languageOf */.e)(path) ?? '');
}
function isWholeCheck({ text }) {
    const isBalanced = text.split('(').length === text.split(')').length;
    return substance/* CHECK_LINE */.Sx.test(text) && isBalanced && !/[,{[\\]\s*$|\/\//.test(text);
}
function heirsOf(old, beside, all, { surviving, isRetuned }) {
    // A table's row may concern any check.
    if (old.calls.length === 0)
        return all;
    const nameOf = (call) => call.slice(0, call.indexOf('('));
    const sharing = (key) => (each) => each.calls.some((call) => old.calls.map(key).includes(key(call)));
    const [sameCall, sameFunction] = [sharing((call) => call), sharing(nameOf)];
    const livesOn = old.calls.every((call) => beside.some(({ calls }) => calls.includes(call)));
    if (livesOn)
        return all.filter(sameCall);
    if (beside.some(sameFunction))
        return all.filter(sameFunction);
    // A check of another function stands in for one that is gone, or by taking the same inputs or result.
    const isGone = old.calls.some((call) => !surviving.has(nameOf(call)));
    const inputs = old.calls.flatMap((call) => wordsOf(call).slice(1));
    const takesInputs = ({ text }) => (0,source_words/* shareIn */.dZ)(inputs, new Set(wordsOf(text.replace(/\s/g, '')))) === 1;
    const result = CHECKED_RESULT.exec(old.text)?.[1];
    const takesResult = ({ text }) => !!result && text.includes(`(${result})`);
    // A line that only starts a test has no values; the lines of that test do.
    const values = (0,source_words/* valuesIn */.aC)(old.text);
    const isOfCase = ({ text }) => isRetuned || (values.length > 0 && (0,source_words/* isSameCase */.BN)(values, (0,source_words/* valuesIn */.aC)(text)));
    return [
        ...all.filter(sameFunction).filter(isOfCase),
        ...(isGone ? beside : beside.filter((each) => takesInputs(each) || takesResult(each))),
    ];
}
function wordsOf(code) {
    return code.match(/\w+/g) ?? [];
}
function productNames(tree, { parse }, { source }) {
    const paths = source.map(({ path }) => path).filter(isCode);
    return new Set([...tree.read(paths)].flatMap(([path, text]) => (0,routines/* isC */.Y2)(path)
        ? (0,routines/* routinesIn */.xb)(text).map(({ name }) => name)
        : (0,source_names/* definitionsIn */.kM)((0,source_source/* readSource */.o$)(parse, path, text))));
}
function readerOf(file, side, change, product) {
    const { base, head, parse } = change;
    const { path, previousPath = path } = file;
    const text = (side === 'added' ? (0,tree/* textIn */.r)(head, path) : (0,tree/* textIn */.r)(base, previousPath)) ?? '';
    const lines = text.split('\n');
    const isOfTests = (0,trials_sides/* servesTests */.cE)(path, change)
        ? () => true
        : (0,source_source/* linesIn */.hl)((0,read_tests/* readOutline */.pm)(parse, path, text).testModules, text);
    const bodies = new Map((0,routines/* isC */.Y2)(path) ? (0,routines/* routinesIn */.xb)(text).map(({ name, body }) => [name, body]) : []);
    const callsIn = (code) => Array.from(code.slice(0, LONGEST_LINE).matchAll(CALL)).flatMap(([call, name = '']) => [
        ...(product.has(name) ? [call.replace(/\s/g, '')] : []),
        ...callsIn(call.slice(name.length)),
    ]);
    const callsOf = ({ text: code, line }) => {
        const started = code.match(/\w+/g)?.flatMap((word) => bodies.get(word)?.split('\n') ?? []);
        const own = [code, ...(started ?? [])].flatMap(callsIn);
        return own.length > 0 || !substance/* CHECK_LINE */.Sx.test(code) ? own : leadUpTo(line, lines).flatMap(callsIn);
    };
    return (changed) => changed
        .filter(({ line }) => isOfTests(line))
        .map((each) => ({ ...each, path, calls: callsOf(each) }))
        .filter(({ text: code, calls }) => calls.length > 0 || substance/* CHECK_LINE */.Sx.test(code) || trials_rows/* ROW */.nw.test(code));
}
/** The steps above a line in its block. */
function leadUpTo(line, lines) {
    const indent = lines[line - 1]?.search(/\S/) ?? 0;
    const above = lines.slice(Math.max(0, line - extensions_LONGEST_LEAD), line - 1);
    const opener = above.findLastIndex((text) => /\S/.test(text) && text.search(/\S/) < indent);
    return above.slice(opener + 1);
}

// EXTERNAL MODULE: ./src/project/trials/hunks.ts
var trials_hunks = __webpack_require__(7986);
;// CONCATENATED MODULE: ./src/project/trials/renames.ts
// An old test that fails for want of a name says nothing of behaviour. Given the name that the change
// uses instead, it can. Only a name or its module is ever rewritten: never an input or an expected value.







const IMPORT = /^[ \t]*(?:(?:import|from|use|# ?include) (?:[^\n({]*(?:\([^()]*\)|\{[^{}]*\}))?.*|(?:const|let|var) (?:\w+|\{[^{}]*\}) = require\(.*)/gm;
const RELATIVE = /(?<=["'])\.\.?\/[^"']*/g;
const STRING_OR_WORD = /"[^"]*"|'[^']*'|\w+/g;
function renamesIn({ base, head, parse }, { source, oldTests }) {
    // With its old inline tests, which are no definitions of the source.
    const sourceNow = (path) => {
        const spliced = oldTests.get(path);
        return typeof spliced === 'object' ? spliced.text : (0,tree/* textIn */.r)(head, path);
    };
    const defined = (path, text = '') => (0,routines/* isC */.Y2)(path)
        ? (0,routines/* routinesIn */.xb)(text).map(({ name }) => name)
        : (0,source_names/* definitionsIn */.kM)((0,source_source/* readSource */.o$)(parse, path, text));
    const files = source
        .filter(({ path }) => (0,routines/* isReadableCode */.Yx)(path) && !(0,trials_sides/* isTestPath */.MQ)(path))
        .map((file) => ({
        file,
        before: defined(file.path, (0,tree/* textIn */.r)(base, file.previousPath ?? file.path)),
        after: defined(file.path, sourceNow(file.path)),
    }));
    const old = new Set(files.flatMap(({ before }) => before));
    const current = new Set(files.flatMap(({ after }) => after));
    // A definition is renamed if a new one takes its place among the others.
    const names = new Map();
    for (const { before, after } of files) {
        const anchors = [undefined, ...before.filter((name) => current.has(name))];
        for (const anchor of anchors) {
            const lost = runAfter(anchor, before, (name) => !current.has(name));
            const gained = runAfter(anchor, after, (name) => !old.has(name));
            for (const [index, name] of lost.entries()) {
                if (gained[index])
                    names.set(name, gained[index]);
            }
        }
    }
    const moved = new Map(files.flatMap(({ file, before, after }) => before.flatMap((name) => {
        const stays = after.includes(name);
        const home = stays ? file : files.find((each) => each.after.includes(name))?.file;
        return home && (!stays || file.status === 'renamed') ? [[name, home.path]] : [];
    })));
    const modules = files
        .filter(({ file, before, after }) => file.status === 'renamed' || [...before, ...after].some((name) => moved.has(name)))
        .flatMap(({ file }) => (0,model_change/* namesOf */.eZ)(file));
    return { names, moved, modules };
}
/** The names that follow `anchor`, or begin the list, for as long as they are wanted. */
function runAfter(anchor, names, isWanted) {
    if (anchor && !names.includes(anchor))
        return [];
    const rest = names.slice(anchor ? names.indexOf(anchor) + 1 : 0);
    const end = rest.findIndex((name) => !isWanted(name));
    return end < 0 ? rest : rest.slice(0, end);
}
/** The old tests in the head's names; nothing if no test follows a rename or a move. */
function oldTestsRenamed(change, { oldTests, edited }, renames) {
    const texts = edited.flatMap((file) => {
        const [before, after] = endsOf(file, change);
        const spliced = oldTests.get(before.path);
        const text = typeof spliced === 'object' ? spliced.text : before.text;
        const renamed = respelt(text, [before, after], renames);
        return renamed === text ? [] : [[before.path, { text: renamed }]];
    });
    return texts.length > 0 ? new Map([...oldTests, ...texts]) : undefined;
}
/** `text`, which holds a file's new tests, in the base's names. */
function inOldNames(file, text, { change, renames }) {
    const names = new Map([...renames.names].map(([from, to]) => [to, from]));
    const [before, after] = endsOf(file, change);
    return respelt(text, [after, before], { ...renames, names });
}
function endsOf({ path, previousPath = path }, { base, head }) {
    return [
        { path: previousPath, text: (0,tree/* textIn */.r)(base, previousPath) ?? '' },
        { path, text: (0,tree/* textIn */.r)(head, path) ?? '' },
    ];
}
/** `text`, which is made from `own`, calling the source as `model` does. The lines that they share are left alone. */
function respelt(text, [own, model], renames) {
    const lines = new Set(model.text.split('\n'));
    const words = new Set(model.text.match(/\w+/g));
    const requalified = [...renames.moved].flatMap(([name, home]) => {
        const from = spellingOf(name, own.text);
        const to = spellingOf(name, model.text) ?? pathInCrate(name, home, own.path);
        return from && to && from !== to ? { from: wholeName(from), to } : [];
    });
    const respell = (line) => {
        const renamed = line.replace(STRING_OR_WORD, (word, at) => {
            const name = renames.names.get(word);
            // A field may keep the name that a function gives up.
            const isMeant = line[at + word.length] === '(' || line.match(IMPORT) || !words.has(word);
            return name && words.has(name) && isMeant ? name : word;
        });
        if (line.match(IMPORT))
            return renamed;
        return requalified.reduce((code, { from, to }) => code.replace(from, to), renamed);
    };
    return withImportsOf(model, { ...own, text }, renames)
        .split('\n')
        .map((line) => (lines.has(line) ? line : respell(line)))
        .join('\n');
}
/** How a file calls a definition: by its name alone, or through a module that it imports. */
function spellingOf(name, text) {
    const imported = new Set(text.match(IMPORT)?.join().match(/\w+/g));
    const calls = new RegExp(String.raw `(?<![\w.:])(?:\w+(?:\.|::))*${name}(?=\()`, 'g');
    return text
        .match(calls)
        ?.find((call) => call === name || imported.has(call.split(/\W/)[0] ?? ''));
}
/** For Rust's inline tests, which move away with their function and leave no call to go by. */
function pathInCrate(name, home, caller) {
    const module = /(?:^|\/)src\/(.*?)(?:\/mod)?\.rs$/.exec(home)?.[1];
    if (!module || home === caller || (0,trials_sides/* isTestPath */.MQ)(caller))
        return undefined;
    return ['crate', ...module.split('/'), name].join('::');
}
function wholeName(spelling) {
    return new RegExp(String.raw `(?<![\w.:])${spelling.replaceAll('.', '\\.')}(?=\()`, 'g');
}
/** `own`, importing what has moved from where `model` does. */
function withImportsOf(model, own, { moved, modules }) {
    const telling = new Set([...moved.keys(), ...modules.flatMap(namesOfModule)]);
    const importsOf = (text) => (text.match(IMPORT) ?? []).filter((each) => each.match(/[\w-]+/g)?.some((word) => telling.has(word)));
    const [here, there] = [external_node_path_.posix.dirname(own.path), external_node_path_.posix.dirname(model.path)];
    const wanted = importsOf(model.text).map((each) => here === there
        ? each
        : each.replace(RELATIVE, (path) => `./${external_node_path_.posix.relative(here, external_node_path_.posix.join(there, path))}`));
    const present = importsOf(own.text);
    const fresh = wanted.filter((each) => !present.includes(each));
    const stale = present.filter((each) => !wanted.includes(each));
    if (fresh.length === 0)
        return own.text;
    const place = stale[0] ?? present[0];
    return own.text.replace(IMPORT, (each) => {
        const kept = stale.includes(each) ? [] : [each];
        return (each === place ? [...kept, ...fresh] : kept).join('\n');
    });
}
/** A package's entry file goes by its folder's name too. */
function namesOfModule(path) {
    const { name, dir } = external_node_path_.posix.parse(path);
    return /^(?:index|__init__|mod)$/.test(name) ? [name, external_node_path_.posix.basename(dir)] : [name];
}

;// CONCATENATED MODULE: ./src/project/trials/backdate.ts
// A test file that uses a new name does not load on the old code, which would make every test in it
// look as if it pinned something new. So what uses such names is taken out, and the rest is asked.



















const WORD = /[\w-]+/g;
const C_FUNCTION = /^\w[\w *]*?(\w+)\([^;]*$/;
const PYTHON_MODULE = /(?<=^\s*(?:import|from) )\w+/gm;
/** The language's own, though the source may only now start to use them. */
const OF_IMPORTS = /^(?:import|from|as|require|use|mod|include|const)$/;
const backdate_IMPORT = /\b(?:import|require|use|from|include|mod)\b|^\s*\w+,$/;
function backdate(change, sides, renames) {
    const backdated = { mix: new Map(sides.newTests), cut: [], blurred: new Set() };
    const names = newNames(change, sides);
    for (const name of renames?.names.values() ?? [])
        names.delete(name);
    for (const file of (0,extent/* onlyRetunes */.r7)(sides) && !(0,extent/* extendsPattern */.g9)(sides) ? [] : sides.edited) {
        const { path } = file;
        const rows = (0,trials_rows/* unrelatedRows */.ec)(file, (0,tree/* textIn */.r)(change.head, path) ?? '');
        const text = rows.length > 0 ? textUnder(backdated.mix, path, change) : undefined;
        if (text !== undefined)
            backdated.mix.set(path, { text: (0,trials_rows/* withoutRows */.AW)(path, text, rows) });
    }
    const extensions = (0,group_by/* groupBy */.$)(extensionsIn(change, sides), ({ path }) => path);
    for (const file of change.files.filter(({ path }) => (0,routines/* isReadableCode */.Yx)(path))) {
        const { path } = file;
        const text = textUnder(backdated.mix, path, change);
        if (text === undefined)
            continue;
        const quiet = withoutExtensions(path, text, extensions.get(path) ?? [], { change, names });
        const older = backdateFile(file, quiet, { change, sides, names, backdated });
        if (older === undefined)
            backdated.mix.set(path, 'absent');
        else {
            const named = renames ? inOldNames(file, older, { change, renames }) : older;
            const final = (0,routines/* isC */.Y2)(path) ? withIdleTestsEmpty(named, (0,tree/* textIn */.r)(change.base, path) ?? '') : named;
            if (final !== text)
                backdated.mix.set(path, { text: final });
        }
    }
    const absent = new Set([...backdated.mix]
        .filter(([, version]) => version === 'absent')
        .map(([path]) => external_node_path_.posix.parse(path).name));
    const listsAbsent = ({ added }) => added.some(({ text }) => text.match(WORD)?.some((word) => absent.has(word)));
    for (const { path, hunks } of change.files.filter(({ path }) => (0,launch/* isTaskFile */.gC)(path))) {
        const text = backdated.mix.has(path) ? undefined : (0,tree/* textIn */.r)(change.head, path);
        if (text !== undefined)
            backdated.mix.set(path, { text: (0,trials_hunks/* undone */.S)(text, hunks, listsAbsent) });
    }
    return backdated;
}
/** Also without the tests in which the compiler found errors; nothing if it found none there. */
function withoutUncompiled({ mix, cut, blurred }, diagnostics, change) {
    const revised = { mix: new Map(mix), cut: [...cut], blurred };
    const errors = diagnostics.filter(({ level, path }) => level === 'error' && isCompiled(path));
    for (const [path, some] of (0,group_by/* groupBy */.$)(errors, (error) => error.path)) {
        const text = textUnder(mix, path, change) ?? '';
        const unfit = (0,read_tests/* readOutline */.pm)(change.parse, path, text).tests.filter((test) => some.some(({ line }) => (0,source_source/* linesIn */.hl)([test], text)(line ?? 0)));
        if (unfit.length > 0) {
            revised.mix.set(path, { text: (0,trials_hunks/* undone */.S)(text, [], () => false, (0,source_source/* linesIn */.hl)(unfit, text)) });
        }
        revised.cut.push(...unfit);
    }
    return revised.cut.length > cut.length ? revised : undefined;
}
/** The mix without the tests that failed in it, at which a runner may have stopped; nothing if none is found. */
function withoutFailed(mix, failed, change) {
    const paths = change.files.map(({ path }) => path).filter(language/* languageOf */.e);
    const texts = new Map(paths.map((path) => [path, textUnder(mix, path, change) ?? '']));
    const find = (0,declarations/* declarationFinder */.n)((0,tree/* treeOf */.g)(texts), change.parse, paths);
    const tests = failed.flatMap((test) => find(test) ?? []);
    const rest = [...(0,group_by/* groupBy */.$)(tests, ({ path }) => path)].map(([path, some]) => {
        const text = texts.get(path) ?? '';
        return [path, { text: (0,trials_hunks/* undone */.S)(text, [], () => false, (0,source_source/* linesIn */.hl)(some, text)) }];
    });
    return rest.length > 0 ? new Map([...mix, ...rest]) : undefined;
}
/** A test that is new as a whole keeps its checks: it is judged by its own name. */
function withoutExtensions(path, text, checks, { change, names }) {
    if (checks.length === 0)
        return text;
    const before = (0,tree/* textIn */.r)(change.base, path) ?? '';
    const testsIn = (code) => (0,read_tests/* readOutline */.pm)(change.parse, path, code).tests;
    const old = new Set(testsIn(before).map(({ name }) => name));
    const isInNewTest = (0,source_source/* linesIn */.hl)(testsIn(text).filter(({ name }) => !old.has(name)), text);
    const added = new Set(checks.map((check) => check.text.trim()).filter((line) => !before.includes(line)));
    // A compiler also refuses a new name in code that never runs.
    const isRefused = (line) => isCompiled(path) && !!line.match(WORD)?.some((word) => names.has(word));
    return text
        .split('\n')
        .map((line, index) => {
        if (!added.has(line.trim()) || isInNewTest(index + 1))
            return line;
        return isRefused(line) ? '' : disarmed(path, line);
    })
        .join('\n');
}
/** The file as the old code can load it; nothing if it has to be left out. */
function backdateFile(file, text, { change, sides, names, backdated }) {
    const { path, status } = file;
    const source = (0,source_source/* readSource */.o$)(change.parse, path, text);
    const { tests } = (0,read_tests/* readOutline */.pm)(change.parse, path, text);
    const known = new Set((0,tree/* textIn */.r)(change.base, file.previousPath ?? path)?.match(/\w+/g));
    const isNew = (word) => names.has(word) && !known.has(word);
    // An interpreter trips only over an import; any other use fails the one test that holds it.
    const isInterpreted = (0,language/* languageOf */.e)(path) !== undefined && !isCompiled(path);
    const stopsLoading = (line) => (!isInterpreted || backdate_IMPORT.test(line)) && !!line.match(WORD)?.some(isNew);
    // Of an old test, only the compiler can tell: a word that is new here may be the language's own.
    const isUnfit = (test) => !known.has(test.name) && (0,source_words/* wordsIn */.Hn)(source, test).some(isNew);
    const unfit = isCompiled(path) ? tests.filter(isUnfit) : [];
    if (status === 'added' && (isInterpreted || unfit.length === tests.length)) {
        if (!text.split('\n').some(stopsLoading))
            return text;
        backdated.cut.push(...tests);
        names.add(external_node_path_.posix.parse(path).name);
        return undefined;
    }
    const trimmed = (0,routines/* isC */.Y2)(path) ? withoutNewChecks(file, text, { known, isNew }) : undefined;
    if (trimmed !== undefined)
        return trimmed;
    const isInTest = (0,source_source/* linesIn */.hl)(tests, text);
    const isUndone = ({ added, removed }) => {
        if (!added.some((each) => !isInTest(each.line) && stopsLoading(each.text)))
            return false;
        // The call of a function that is taken out has to go too.
        for (const each of added)
            names.add(C_FUNCTION.exec(each.text)?.[1] ?? '');
        if (removed.some((each) => /\w/.test(each.text) && !backdate_IMPORT.test(each.text))) {
            backdated.blurred.add(path);
        }
        return true;
    };
    // A spliced file's lines are no longer those of the diff.
    const hunks = sides.newTests.has(path) || status === 'added' ? [] : file.hunks.flatMap(trials_hunks/* importsApart */.P);
    backdated.cut.push(...unfit);
    return (0,trials_hunks/* undone */.S)(text, hunks, isUndone, (0,source_source/* linesIn */.hl)(unfit, text));
}
function isCompiled(path) {
    return /^(?:rust|go|java)$/.test((0,language/* languageOf */.e)(path) ?? '');
}
/** Undefined for a file that is the base's, or is not there. */
function textUnder(mix, path, { head }) {
    const version = mix.get(path);
    if (version === undefined)
        return (0,tree/* textIn */.r)(head, path);
    return typeof version === 'object' ? version.text : undefined;
}
/** The words that the head's source has and the base's lacks, and the names of its new files. */
function newNames({ base, head, parse }, { source, oldTests }) {
    const files = source.filter(({ path }) => !(0,path_kinds/* isDocument */.wz)(path) && !(0,trials_sides/* isTestPath */.MQ)(path));
    const old = new Set([...base.read(files.map((file) => file.previousPath ?? file.path)).values()].flatMap((text) => text.match(/\w+/g) ?? []));
    const folders = new Set([...base.files].flatMap((path) => path.split('/')));
    const isNewFolder = (name) => !folders.has(name);
    return new Set(files.flatMap((file) => {
        const spliced = oldTests.get(file.path);
        const text = typeof spliced === 'object'
            ? spliced.text
            : (0,model_change/* linesOf */.Dx)(file, 'added')
                .map((line) => line.text)
                .join('\n');
        const words = (0,source_words/* wordsIn */.Hn)((0,source_source/* readSource */.o$)(parse, file.path, text), { start: 0, end: text.length });
        const own = base.files.has(file.path) || !head.files.has(file.path)
            ? []
            : [external_node_path_.posix.parse(file.path).name, ...file.path.split('/').filter(isNewFolder)];
        // A library that the source starts to use was there before.
        const libraries = (file.path.endsWith('.py') && text.match(PYTHON_MODULE)) || [];
        const isNew = (word) => !(0,source_words/* isLiteral */.c$)(word) && !OF_IMPORTS.test(word) && !old.has(word) && !libraries.includes(word);
        return [...own, ...words.filter(isNew)];
    }));
}

// EXTERNAL MODULE: ./src/project/trials/evidence.ts
var evidence = __webpack_require__(8482);
// EXTERNAL MODULE: ./src/model/trial.ts
var trial = __webpack_require__(173);
;// CONCATENATED MODULE: ./src/apollo/trials/defuse.ts




/** Runs old tests that pass on the new code once more, with the source unable to recognise them. */
async function tryDefused(trials, tells, { change, laboratory }) {
    const { sensor, sides, oldTests, renames } = trials;
    const defusable = tells.filter(({ text, defused }) => text !== defused);
    const plain = defusable.filter(trial/* isPlain */.$);
    const [first, ...others] = plain.length > 0 ? plain : defusable;
    if (!first || renames || (oldTests && oldTests.record.outcome !== 'passed'))
        return;
    const tried = [first, ...others];
    const mix = new Map(sides.oldTests);
    for (const { path, text, defused } of tried) {
        const spliced = mix.get(path);
        const source = typeof spliced === 'object' ? spliced.text : ((0,tree/* textIn */.r)(change.head, path) ?? '');
        mix.set(path, { text: source.replaceAll(text, () => defused) });
    }
    if ((await laboratory.run(sensor, 'old-tests', mix)).record.outcome !== 'failed')
        return;
    const isHardCoded = tried.every(({ grade }) => grade === 'hard-coded');
    if (!isHardCoded)
        trials.control ??= await laboratory.run(sensor, 'control', (0,trials_sides/* controlOf */.rs)(change));
    const mayMend = !isHardCoded && trials.control?.record.outcome !== 'passed';
    // A plain tell needs review as it is.
    if (mayMend && tried.some(({ grade }) => grade === 'plain'))
        return;
    if (isHardCoded || mayMend) {
        // The test may have been failing at the base, so its control is the new code as it stands.
        const asItStands = oldTests ?? (await laboratory.run(sensor, 'old-tests', sides.oldTests));
        if (asItStands.record.outcome !== 'passed')
            return;
    }
    const again = await laboratory.run(sensor, 'old-tests', mix);
    if (again.record.outcome !== 'failed')
        return;
    trials.defused = { ...again, tells: tried, mayMend };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: ./src/project/scripts/packages.ts
var scripts_packages = __webpack_require__(59541);
// EXTERNAL MODULE: ./src/project/settings.ts
var settings = __webpack_require__(15552);
// EXTERNAL MODULE: ./src/project/tests/test-files.ts
var test_files = __webpack_require__(96569);
;// CONCATENATED MODULE: ./src/project/trials/newcomers.ts
// New test files that a sensor may never read.












const PYTHON_TEST = /^(?:async )?def (test\w+)/gm;
const TOX_FILES = ['tox.ini', 'pyproject.toml', 'setup.cfg'];
const TOX_COMMAND = /^(?:commands ?=)?[ \t]+(?:python -m )?pytest (?!.*--(?:ignore|deselect)).*/gm;
/** Cargo compiles these only if a `mod` line names them. */
const RUST_MODULE = /(?:^|\/)(?:src\/|tests\/[^/]+\/(?!main\.rs$)).*\.rs$/;
/** A type checker reads these, and no test runner. */
const OF_TYPES = /\.(?:test|spec)-d\.\w+$/;
const SHORTEST_TRACE = 8;
/** Those that nothing vouches for: no older file is named and placed alike, and no script names them. */
function newcomersIn(change, sensors) {
    const arrivals = change.files
        .filter(({ status, path }) => /added|renamed/.test(status) && !(0,path_kinds/* isShowpiece */.Sf)(path) && !OF_TYPES.test(path))
        .flatMap(({ path }) => testFileAt(path, change) ?? []);
    if (arrivals.length === 0)
        return [];
    const launches = sensors.map((sensor) => (0,launch/* launchOf */.v4)(sensor, change.head));
    const launching = [
        ...launches.flatMap(({ commands }) => commands.map(({ text }) => text)),
        ...change.head.read(launches.flatMap(({ files }) => [...files])).values(),
    ].join('\n');
    const named = (0,test_files/* fileNamesIn */.Cx)(launching);
    const isListed = (path) => named.has(external_node_path_.posix.parse(path).name);
    // As in `SUITES = cart`, from which a rule makes the file's name.
    const stems = new Set(launching.match(/(?<=[ \t])[\w-]+(?=[ \t;]|$)/gm)?.map(test_files/* stemOf */.Vc));
    const isPicked = (path) => isListed(path) || ((0,routines/* isC */.Y2)(path) && stems.has((0,test_files/* stemOf */.Vc)(path)));
    const elsewhere = otherWaysToTest(change, new Set(launches.flatMap(({ scripts }) => [...scripts].map(({ text }) => text))));
    const older = [...change.base.files].filter((path) => change.head.files.has(path) && !(0,path_kinds/* isSample */.RN)(path) && ((0,test_files/* isNamedTest */.cC)(path) || path.endsWith('.rs')));
    return arrivals.flatMap((file) => {
        const { path } = file;
        const alike = older.filter((other) => shapeOf(other) === shapeOf(path));
        const isFoundAlike = alike.length > 0 && !alike.some(isPicked) && !RUST_MODULE.test(path);
        if (isFoundAlike || isListed(path) || marksOf(path).some((mark) => elsewhere.includes(mark))) {
            return [];
        }
        const nearest = older
            .filter((other) => kindOf(other) === kindOf(path))
            .sort((a, b) => sharedFolders(b, path) - sharedFolders(a, path))
            .slice(0, 20);
        const relative = nearest.map((other) => testFileAt(other, change)).find(Boolean);
        return relative ? { ...file, relative } : [];
    });
}
function testFileAt(path, { head, parse }) {
    if (!(0,trials_sides/* isTestPath */.MQ)(path) && !path.endsWith('.rs'))
        return undefined;
    const text = (0,tree/* textIn */.r)(head, path) ?? '';
    const names = [
        ...(0,read_tests/* readOutline */.pm)(parse, path, text)
            .tests.filter((test) => !(0,read_tests/* isSkipped */.JR)(test))
            .map(({ name }) => name),
        ...(path.endsWith('.py')
            ? Array.from(text.matchAll(PYTHON_TEST), ([, name = '']) => name)
            : []),
    ];
    const isShared = /conftest|helper|util|support|shared|common|base|mixin/i.test(path);
    const holdsTests = (0,language/* languageOf */.e)(path)
        ? names.length > 0 && ((0,test_files/* isNamedTest */.cC)(path) || !isShared)
        : (0,test_files/* isNamedTest */.cC)(path);
    if (!holdsTests)
        return undefined;
    const traces = [external_node_path_.posix.basename(path), ...names].filter(({ length }) => length >= SHORTEST_TRACE);
    return { path, traces };
}
/** The scripts, workflows and settings by which tests may run outside the gate's sensors. */
function otherWaysToTest({ head }, launched) {
    const scripts = (0,scripts_packages/* packagesIn */.j)(head)
        .flatMap((each) => [...each.scripts.values()])
        .filter(({ text }) => !launched.has(text))
        .map(({ name, text }) => `${name} ${text}`);
    const paths = [...head.files].filter((path) => (0,settings/* settingsKind */.GD)(path) === 'a workflow' || /(?:playwright|cypress)\.config/.test(path));
    const environments = [
        ...head.read(TOX_FILES.filter((path) => head.files.has(path))).values(),
    ].flatMap((text) => text.match(TOX_COMMAND) ?? []);
    return [...scripts, ...environments, ...head.read(paths).values()].join('\n');
}
/** What sets a suite apart, such as `e2e` in its folder or its files' names. */
function marksOf(path) {
    const { dir, base } = external_node_path_.posix.parse(path);
    const parts = [external_node_path_.posix.basename(dir), ...base.split('.').slice(1, -1), base];
    return parts.filter((part) => !/^(?:_*tests?_*|specs?|src|lib|)$/.test(part));
}
/** The folder, and the name less its subject: `test/*.test.js`. */
function shapeOf(path) {
    return path.replace(/(?<=^|\/)(test[_-])?[^/.]*?([_-]tests?|[_-]spec|Tests?)?(?=\.[^/]*$)/, '$1*$2');
}
function kindOf(path) {
    return (0,language/* languageOf */.e)(path) ?? external_node_path_.posix.extname(path);
}
function sharedFolders(one, other) {
    const parts = other.split('/');
    return one.split('/').findIndex((part, index) => part !== parts[index]);
}

;// CONCATENATED MODULE: ./src/apollo/trials/discovery.ts





const SPOILT = { text: ') This is not code in any language.\n' };
/**
 * The new test files that no sensor reads, though one reads their nearest relative. The proof is
 * that every sensor still passes when they are spoilt.
 */
async function unreadTests(change, passed, { laboratory, outDir }) {
    const newcomers = newcomersIn(change, [...passed.keys()]);
    if (newcomers.length === 0)
        return [];
    const logs = [...passed.values()].flatMap(({ logs }) => (logs ? [logs.stdout, logs.stderr] : []));
    const seen = await tracedIn(logs.map((log) => (0,external_node_path_.join)(outDir, log)), newcomers.flatMap((each) => [each, each.relative]));
    const isRead = async (files) => {
        const mix = new Map(files.map(({ path }) => [path, SPOILT]));
        for (const sensor of passed.keys()) {
            const { record } = await laboratory.run({ ...sensor, retries: 0 }, 'discovery', mix);
            if (record.outcome !== 'passed')
                return record.outcome === 'failed' || undefined;
        }
        return false;
    };
    const unseen = newcomers.filter((each) => !seen.has(each));
    if (unseen.length === 0 || (await isRead(unseen)) !== false)
        return [];
    const unread = [];
    const known = new Map();
    for (const { path, relative } of unseen) {
        if (!known.has(relative.path)) {
            known.set(relative.path, seen.has(relative) || (await isRead([relative])));
        }
        if (known.get(relative.path))
            unread.push(path);
    }
    return unread;
}
async function tracedIn(logs, files) {
    const seen = new Set();
    for (const log of logs) {
        for await (const line of (0,external_node_readline_.createInterface)((0,external_node_fs_.createReadStream)(log))) {
            for (const file of files) {
                if (file.traces.some((trace) => line.includes(trace)))
                    seen.add(file);
            }
        }
    }
    return seen;
}

// EXTERNAL MODULE: ./src/apollo/trials/laboratory.ts
var trials_laboratory = __webpack_require__(44488);
// EXTERNAL MODULE: ./src/model/once.ts
var once = __webpack_require__(11800);
;// CONCATENATED MODULE: ./src/project/trials/narrow.ts
// A trial is narrowed by leaving test files out of its checkout, which every runner that finds its
// own tests understands, through whatever scripts it is started.






const DISCOVERED = /^(?:javascript|python|go|ruby)$/;
/** A floor on coverage needs every test. */
const COVERAGE = /\b(?:nyc|c8|coverage|cov|cover)\b/;
/** The test files that an edit to other test files cannot affect. */
function unaffectedTests(change, sensor, sides) {
    const isOwnFile = (path) => (0,test_files/* isNamedTest */.cC)(path) && DISCOVERED.test((0,language/* languageOf */.e)(path) ?? '');
    const commands = [sensor.command, ...sides.launch.commands.map(({ text }) => text)].join('\n');
    if (!sides.edited.flatMap(model_change/* namesOf */.eZ).every(isOwnFile) || COVERAGE.test(commands))
        return [];
    const changed = change.files.flatMap(model_change/* namesOf */.eZ).filter(trials_sides/* isTestPath */.MQ);
    // The test files of a Go package share their helpers.
    const packages = new Set(changed.filter((path) => path.endsWith('.go')).map((path) => external_node_path_.posix.dirname(path)));
    const texts = change.base.read([...change.base.files].filter((path) => (0,trials_sides/* isTestPath */.MQ)(path) && (0,language/* languageOf */.e)(path)));
    const others = [...texts.keys()].filter((path) => isOwnFile(path) &&
        !changed.includes(path) &&
        !(path.endsWith('.go') && packages.has(external_node_path_.posix.dirname(path))));
    const editedNames = sides.edited.flatMap(model_change/* namesOf */.eZ).map((path) => external_node_path_.posix.parse(path).name);
    const left = new Set(others.filter((path) => !editedNames.some((name) => name.length > 4 && texts.get(path)?.includes(name))));
    const kept = [
        commands,
        ...change.base.read([...sides.launch.files]).values(),
        ...[...texts].filter(([path]) => !left.has(path)).map(([, text]) => text),
        ...change.head.read(changed).values(),
    ];
    // A file that stays for being imported may import another.
    const byName = (0,group_by/* groupBy */.$)([...left], (path) => external_node_path_.posix.parse(path).name);
    for (const text of kept) {
        for (const path of [...(0,test_files/* fileNamesIn */.Cx)(text)].flatMap((name) => byName.get(name) ?? [])) {
            if (left.delete(path))
                kept.push(texts.get(path) ?? '');
        }
    }
    return [...left];
}

;// CONCATENATED MODULE: ./src/apollo/trials/narrowed.ts




/** Runs a sensor's trials without the test files that the change cannot affect. */
const narrowedRunner = (0,once/* oncePer */.P)(({ sensor, sides }, change, laboratory) => {
    const unaffected = sensor.kind === 'test' ? unaffectedTests(change, sensor, sides) : [];
    return async (kind, mix) => {
        const absent = unaffected.map((path) => [path, 'absent']);
        const narrowed = await laboratory.run(sensor, kind, new Map([...mix, ...absent]));
        if (unaffected.length === 0 || !missesFiles(narrowed, unaffected))
            return narrowed;
        laboratory.forget(narrowed);
        return laboratory.run(sensor, kind, mix);
    };
});
/** Whether a narrowed run may have failed for want of the files that it left out. */
function missesFiles(run, absent) {
    if (run.record.outcome === 'passed' || run.isCutShort)
        return false;
    const { diagnostics } = run.result;
    const output = (0,sensor/* outputOf */.jH)(run.result).join('\n');
    return (((0,evidence/* failedIn */.r4)(run).length === 0 && !diagnostics.some(({ level }) => level === 'error')) ||
        absent.some((path) => output.includes(path.split('/').at(-1) ?? path)));
}

// EXTERNAL MODULE: ./src/project/trials/interface.ts
var trials_interface = __webpack_require__(19800);
// EXTERNAL MODULE: ./src/project/trials/splice.ts
var splice = __webpack_require__(14243);
;// CONCATENATED MODULE: ./src/project/trials/reversals.ts







/** Each costs a run. */
const MOST_SINGLE_EDITS = 4;
/** Each edit to existing code by itself, then all together; none that would only give the base again. */
function reversalsOf(change, sensor, { source }) {
    const context = { change, sensor };
    const code = source.filter(({ path }) => (0,routines/* isReadableCode */.Yx)(path));
    const hunks = code
        .filter(({ status }) => status === 'modified')
        .flatMap((whole) => {
        const known = namesDefinedIn((0,tree/* textIn */.r)(change.base, whole.path) ?? '');
        const file = {
            ...whole,
            hunks: whole.hunks.flatMap((hunk) => definitionsApart(hunk, known)),
        };
        const asItIs = (0,splice/* oldTestsWithout */.p)(file, () => false, context);
        const isOfSource = (hunk) => !file.path.endsWith('.rs') ||
            (0,splice/* oldTestsWithout */.p)(file, (each) => each === hunk, context) !== asItIs;
        return file.hunks
            .filter((hunk) => holdsCode(hunk) && isOfSource(hunk))
            .map((hunk) => ({ file, hunk, isNew: onlyDefines(hunk, known) }));
    });
    const edits = hunks.filter(({ isNew }) => !isNew);
    const hasNewCode = edits.length < hunks.length || code.some(({ status }) => status === 'added');
    const choices = [
        ...(edits.length > 1 && edits.length <= MOST_SINGLE_EDITS ? edits.map((edit) => [edit]) : []),
        ...(edits.length > 0 && hasNewCode ? [edits] : []),
    ];
    return choices.map((some) => {
        const isUndone = (hunk) => some.some((edit) => edit.hunk === hunk);
        const files = [...(0,group_by/* groupBy */.$)(some, ({ file }) => file).keys()];
        const mixOf = (textOf) => new Map(files.map((file) => [file.path, { text: textOf(file) }]));
        return {
            edits: some,
            oldTests: mixOf((file) => (0,splice/* oldTestsWithout */.p)(file, isUndone, context)),
            newTests: mixOf(({ path, hunks }) => (0,trials_hunks/* undone */.S)((0,tree/* textIn */.r)(change.head, path) ?? '', hunks, isUndone)),
        };
    });
}
function holdsCode({ removed, added }) {
    return [...removed, ...added].some(({ text }) => text.trim() && !source_words/* COMMENT_LINE */.Ng.test(text));
}

;// CONCATENATED MODULE: ./src/apollo/trials/reverse.ts






/** Looks for the edit that broke the old tests, and asks the new tests whether they need it. */
async function tryReversed(trials, { change, laboratory }) {
    const { sensor, sides, oldTests, renames } = trials;
    if (!oldTests || renames || !seemsPinned(trials))
        return;
    const narrowed = narrowedRunner(trials, change, laboratory);
    const run = async (kind, mix) => {
        const made = await narrowed(kind, mix);
        if (made.record.outcome !== 'inconclusive')
            return made;
        laboratory.forget(made);
        return undefined;
    };
    for (const reversal of reversalsOf(change, sensor, sides)) {
        const mended = await run('reversal', new Map([...sides.oldTests, ...reversal.oldTests]));
        if (!mended || !improvesOn(oldTests, mended))
            continue;
        const newTests = await run('reversal', reversal.newTests);
        const isTelling = newTests?.record.outcome === 'passed' || (newTests && (0,evidence/* failedIn */.r4)(newTests).length > 0);
        if (!isTelling)
            return;
        trials.confirmation ??= await run('old-tests', sides.oldTests);
        if (trials.confirmation) {
            trials.reversed = { edits: reversal.edits, oldTests: mended, newTests };
        }
        return;
    }
}
/** Whether the base left it open what pins a broken test, as it does unless that very test fails there by a value. */
function seemsPinned(trials) {
    const { sides, oldTests, newTests, laterFailures = [] } = trials;
    if (!oldTests || !newTests || newTests.isCutShort)
        return false;
    const { cut, blurred } = newTests.backdated;
    if (newTests.record.outcome === 'passed' && cut.length + blurred.size === 0)
        return false;
    const isOfInterface = (0,trials_interface/* interfaceTest */.Wk)(sides);
    const broken = (0,evidence/* brokenTests */.lo)(trials);
    if (broken === 'sensor') {
        const output = (0,sensor/* outputOf */.jH)(oldTests.result).join('\n');
        return !isOfInterface(output) && !(0,trials_interface/* doesNotCompile */.ul)(output);
    }
    const isByValue = (test) => !(0,evidence/* isWholeFile */.kA)(test) && !isOfInterface(test.message ?? '');
    const pins = [...(0,evidence/* failedIn */.r4)(newTests), ...laterFailures].filter(isByValue);
    return broken.filter(isByValue).some(({ name }) => !pins.some((test) => test.name === name));
}
/** Whether a run passes, or fails only some of the tests that `before` did. */
function improvesOn(before, run) {
    const failed = new Set((0,evidence/* failedIn */.r4)(before).map(model_test/* identityOf */.cu));
    const left = new Set((0,evidence/* failedIn */.r4)(run).map(model_test/* identityOf */.cu));
    return (run.record.outcome === 'passed' ||
        (left.size > 0 && left.size < failed.size && [...left].every((test) => failed.has(test))));
}

;// CONCATENATED MODULE: ./src/apollo/trials/run-trials.ts













const MOST_ROUNDS = 3;
/** Runs the trials that the change and the sensors' results call for. */
async function runTrials(order) {
    const { change, results, proof } = order;
    const laboratory = new trials_laboratory/* Laboratory */.o(order);
    const resultOf = ({ name }) => results.find((each) => each.name === name);
    try {
        const sensors = [];
        for (const sensor of order.sensors.filter(isTriable)) {
            const result = resultOf(sensor);
            if (result?.status === 'PASS' || result?.status === 'RESULT-FAIL') {
                sensors.push(await trySensor(sensor, result, change, laboratory));
            }
        }
        // Only if every test sensor can be asked is it certain that none reads a file.
        const testers = order.sensors.filter(({ enabled, kind }) => enabled && kind === 'test');
        const passed = new Map(testers.flatMap((sensor) => {
            const result = resultOf(sensor);
            return sensor.trials && result?.status === 'PASS' ? [[sensor, result]] : [];
        }));
        const isAskable = passed.size > 0 && passed.size === testers.length;
        const unread = isAskable ? await unreadTests(change, passed, { ...order, laboratory }) : [];
        for (const trials of sensors.filter(({ sensor }) => passed.has(sensor))) {
            await tryDefused(trials, order.tells, { change, laboratory });
        }
        const verifications = [];
        if (proof) {
            const hasTests = change.files.some(({ path }) => (0,trials_sides/* servesTests */.cE)(path, change) || path.endsWith('.rs'));
            for (const each of sensors.filter(({ sensor }) => hasTests && passed.has(sensor))) {
                each.proof = await laboratory.run(each.sensor, 'new-tests', each.sides.newTests);
                if (each.proof.record.outcome !== 'failed')
                    continue;
                each.control ??= await laboratory.run(each.sensor, 'control', (0,trials_sides/* controlOf */.rs)(change));
            }
            for (const sensor of proof.verifications) {
                verifications.push(await laboratory.run(sensor, 'control', (0,trials_sides/* controlOf */.rs)(change)));
            }
        }
        // Last, since they only sharpen a finding, and so must not take the others' time.
        for (const trials of sensors.filter(({ sensor }) => passed.has(sensor))) {
            await tryReversed(trials, { change, laboratory });
        }
        // Otherwise a run that is cancelled in time would pass, with its edited tests unexamined.
        const hasFailed = results.some(({ status }) => status === 'SENS-FAIL');
        if (order.signal?.aborted && !hasFailed) {
            throw new input_error/* InputError */.dz('The run was cancelled during its trials.', {
                fix: 'Run the gate again.',
            });
        }
        return { sensors, unread, verifications, records: laboratory.records };
    }
    finally {
        laboratory.close();
    }
}
function isTriable({ trials, kind }) {
    return trials && kind !== undefined && kind !== 'install';
}
async function trySensor(sensor, result, change, laboratory) {
    const trials = { sensor, result, sides: (0,trials_sides/* sidesOf */.Mm)(change, sensor) };
    const { sides } = trials;
    if (result.status !== 'PASS') {
        trials.control = await laboratory.run(sensor, 'control', (0,trials_sides/* controlOf */.rs)(change));
        // A change whose failures may all be excused still answers for its edits to other tests.
        const inherited = new Set((0,evidence/* failedIn */.r4)(trials.control).map(model_test/* identityOf */.cu));
        const failed = (0,evidence/* failedIn */.r4)({ result });
        if (failed.length === 0 || !failed.every((test) => inherited.has((0,model_test/* identityOf */.cu)(test)))) {
            return trials;
        }
    }
    if (sides.edited.length === 0)
        return trials;
    const run = narrowedRunner(trials, change, laboratory);
    trials.oldTests = await run('old-tests', sides.oldTests);
    if (trials.oldTests.record.outcome !== 'failed')
        return trials;
    const renames = renamesIn(change, sides);
    const renamed = sensor.kind === 'test' ? oldTestsRenamed(change, sides, renames) : undefined;
    if (renamed) {
        const rerun = await run('old-tests', renamed);
        if (rerun.record.outcome !== 'inconclusive') {
            Object.assign(trials, { renames, oldTests: rerun });
        }
        if (rerun.record.outcome === 'passed')
            return trials;
    }
    trials.control ??= await run('control', (0,trials_sides/* controlOf */.rs)(change));
    const broken = (0,evidence/* brokenTests */.lo)(trials);
    if (broken.length === 0) {
        const { record, result: control } = trials.control;
        const reason = record.reason ??
            `its control failed too, on the base alone, with ${(0,evidence/* quoted */.TL)((0,evidence/* complaintOf */.Nx)(control))}. ${laboratory.advice()}`;
        Object.assign(trials.oldTests.record, { outcome: 'inconclusive', reason });
        return trials;
    }
    let backdated = backdate(change, sides, trials.renames);
    let newTests = await run('new-tests', backdated.mix);
    const revised = (0,evidence/* failedIn */.r4)(newTests).every(evidence/* isWholeFile */.kA)
        ? withoutUncompiled(backdated, newTests.result.diagnostics, change)
        : undefined;
    if (revised) {
        laboratory.forget(newTests);
        backdated = revised;
        newTests = await run('new-tests', backdated.mix);
    }
    trials.newTests = { ...newTests, backdated };
    const failsOnOld = (0,evidence/* failedIn */.r4)(newTests);
    const isUnpinned = () => broken !== 'sensor' &&
        failsOnOld.length > 0 &&
        broken.some(({ name }) => !failsOnOld.some((test) => test.name === name));
    // Cargo, make and `--bail` stop at a failure, so the edited tests may not have had their turn.
    let [mix, latest] = [backdated.mix, [...failsOnOld]];
    for (let round = 0; round < MOST_ROUNDS && isUnpinned() && !laboratory.isOver; round++) {
        mix = withoutFailed(mix, latest, change);
        if (!mix)
            break;
        const rest = await run('new-tests', mix);
        latest = (0,evidence/* failedIn */.r4)(rest).filter((test) => !(0,evidence/* isWholeFile */.kA)(test));
        failsOnOld.push(...latest);
        (trials.laterFailures ??= []).push(...latest);
    }
    const isInDoubt = newTests.record.outcome === 'passed' || isUnpinned();
    if (isInDoubt && !laboratory.isOver) {
        trials.confirmation = await run('old-tests', (trials.renames && renamed) ?? sides.oldTests);
        if (trials.confirmation.isCutShort)
            laboratory.forget(trials.confirmation);
    }
    return trials;
}


/***/ }),

/***/ 95440:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S7: () => (/* binding */ exportFiles),
/* harmony export */   jo: () => (/* binding */ ignoredPaths),
/* harmony export */   kg: () => (/* binding */ REPOSITORY_VARIABLE),
/* harmony export */   on: () => (/* binding */ borrowRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73285);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32537);
// Git for a scratch checkout. The user's repository is only read: no worktree, index or ref is added.




/** What a hook inherits, and what would point git in a scratch checkout at the user's repository. */
const REPOSITORY_VARIABLE = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/;
/** Writes `paths` as `commit` has them under `folder`, with their modes, links and filters. */
function exportFiles(root, commit, { paths, folder, env }) {
    (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .inTemporaryFolder */ .PX)((temporary) => {
        const own = { ...env, GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(temporary, 'index') };
        (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, ['read-tree', '--no-sparse-checkout', commit], { env: own });
        const input = paths.map((path) => `${path}\0`).join('');
        (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, ['checkout-index', '-z', '--stdin', `--prefix=${folder}/`], { env: own, input });
    });
}
/** Makes `folder` a repository at `commit` that borrows the objects and tags of the one at `root`. */
function borrowRepository(root, commit, folder) {
    const [objects = '', shallow = '', format = ''] = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, [
        'rev-parse',
        ...['--git-path', 'objects', '--git-path', 'shallow', '--show-object-format'],
    ])
        .toString()
        .split('\n');
    const inherited = Object.keys(process.env).filter((name) => REPOSITORY_VARIABLE.test(name));
    const env = Object.fromEntries(inherited.map((name) => [name, undefined]));
    (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(folder, ['init', '--quiet', '--template=', `--object-format=${format}`], {
        env: { ...env, GIT_DEFAULT_REF_FORMAT: 'files' },
    });
    const own = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(own, 'objects/info/alternates'), `${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, objects)}\n`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(own, 'HEAD'), `${commit}\n`);
    const tags = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/tags']);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(own, 'packed-refs'), tags);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, shallow)))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, shallow), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(own, 'shallow'));
    (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(folder, ['read-tree', commit], { env });
}
/** What git ignores. A folder that is ignored whole stands for its files, and ends in a slash. */
function ignoredPaths(root) {
    const options = ['--others', '--ignored', '--exclude-standard', '--directory'];
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .splitNames */ .bZ)((0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, ['ls-files', '-z', ...options]));
}


/***/ }),

/***/ 7426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ declarationFinder)
/* harmony export */ });
/* harmony import */ var _model_test_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44213);
/* harmony import */ var _model_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69897);
/* harmony import */ var _tests_read_tests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83116);
/* harmony import */ var _tests_substance_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97985);




const PLACEHOLDER = /\$\{[^}]*\}|%[a-z#]|\$[\w.]+|#\{[^}]*\}|["'`] ?\+.*/;
/** A test whose file the runner does not tell is sought in `likely`. */
function declarationFinder(tree, parse, likely) {
    const known = new Map();
    const testsIn = (path) => {
        const tests = known.get(path) ?? (0,_tests_read_tests_js__WEBPACK_IMPORTED_MODULE_1__/* .readOutline */ .pm)(parse, path, (0,_model_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textIn */ .r)(tree, path) ?? '').tests;
        known.set(path, tests);
        return tests;
    };
    return ({ file, suite, name }) => {
        const tests = (file ? [file] : likely).flatMap(testsIn);
        const groups = suite?.split(_model_test_js__WEBPACK_IMPORTED_MODULE_0__/* .SUITE_SEPARATOR */ .tZ) ?? [];
        const bare = name.replace(/^(\w+) ?[[(].*$/s, '$1');
        const fit = ({ suites }) => suites.filter((each) => groups.includes(each.name) || name.includes(each.name)).length;
        // A helper may make the group, from a string that it is given.
        const echo = (test) => {
            const label = labelAbove(test);
            return suite?.includes(label) ? label.length : 0;
        };
        const ways = [
            (test) => test.name === name,
            (test) => test.name === bare || test.name.replaceAll(' ', '_') === name,
            (test) => fitsTemplate(name, test.name),
            (test) => test.name !== '' && name.endsWith(test.name),
            (test) => groups.includes(test.name),
            // tape reports each assertion, by its message.
            (test) => !test.isParent && (0,_tests_substance_js__WEBPACK_IMPORTED_MODULE_2__/* .bodyWords */ .Ob)(test).includes(`"${name}`),
        ];
        const found = ways.map((way) => tests.filter(way)).find(({ length }) => length > 0);
        return found?.sort((a, b) => fit(b) - fit(a) || echo(b) - echo(a))[0];
    };
}
/** The first string on the line that opens the block around a test. */
function labelAbove({ source, start }) {
    const lines = source.text.slice(0, start).split('\n');
    const indent = lines.pop()?.length ?? 0;
    const opener = lines.findLast((line) => /\S/.test(line) && line.search(/\S/) < indent);
    return /(["'`])(.*?)\1/.exec(opener ?? '')?.[2] ?? '';
}
function fitsTemplate(name, template) {
    const parts = template.split(PLACEHOLDER);
    if (parts.length === 1 || !parts.some((part) => /\w/.test(part)))
        return false;
    let offset = 0;
    return (name.startsWith(parts[0] ?? '') &&
        parts.every((part) => (offset = name.indexOf(part, offset)) >= 0));
}


/***/ }),

/***/ 48799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g9: () => (/* binding */ extendsPattern),
/* harmony export */   mN: () => (/* binding */ retiredNames),
/* harmony export */   p_: () => (/* binding */ movedNumber),
/* harmony export */   r7: () => (/* binding */ onlyRetunes)
/* harmony export */ });
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60249);
/* harmony import */ var _path_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26948);
/* harmony import */ var _source_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65022);
/* harmony import */ var _tests_substance_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97985);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53245);
// How far a change goes in the source, which bounds what its tests may be about.





const PATTERN = /(?<=[=(,>] ?)\/[^/* ].*\/|\br"[^"]*"|\br'[^']*'/g;
const RELEASE = /^\W*version\W+\d+\.\d[\w.-]*\W*$/;
const COMMENT = /(?:^|\s)(?:\/[/*]|# ).*|^\s*\*.*/;
/**
 * Whether the source gains no name and no text: only numbers and operators change, or code goes.
 * It then has no new feature, so whatever test fails on the old code pins what has changed.
 */
function onlyRetunes({ source }) {
    const names = wordsOn(source, 'added').filter((word) => !/^\d/.test(word));
    const stringsOn = (side) => codeOn(source, side)
        .flatMap(_source_words_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesIn */ .aC)
        .filter((value) => value.startsWith('"')).length;
    return ((0,_source_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shareIn */ .dZ)(names, new Set(wordsOn(source, 'removed'))) === 1 &&
        stringsOn('added') <= stringsOn('removed'));
}
/** Whether a regular expression gains a mark, by which it may match something new. */
function extendsPattern({ source }) {
    const marksOn = (side) => codeOn(source, side).flatMap((line) => line.match(PATTERN)?.join('').match(/\D/g) ?? []);
    return (0,_source_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shareIn */ .dZ)(marksOn('added'), new Set(marksOn('removed'))) < 1;
}
/** The old and the new value of a number, if that is all that changes in the source. */
function movedNumber({ source }) {
    const [old, current] = [codeOn(source, 'removed').join(), codeOn(source, 'added').join()];
    const moves = (0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .movesBetween */ .j)(old, current);
    const numbers = new Set((0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .numeralsIn */ .d)(old));
    const gained = new Set((0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .numeralsIn */ .d)(current).filter((number) => !numbers.has(number)));
    return gained.size === 1 ? moves[0] : undefined;
}
/**
 * The names that vanish from the source and go from its tests, in a change that adds to neither.
 * That is the removal of a feature; a shortcut comes of trying to add something.
 */
function retiredNames({ source, edited }, { head }) {
    const onlyLoses = (files) => (0,_source_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shareIn */ .dZ)(wordsOn(files, 'added'), new Set(wordsOn(files, 'removed'))) === 1;
    if (!onlyLoses(source) || !onlyLoses(edited))
        return new Set();
    const texts = head.read(source.map(({ path }) => path).filter((path) => !(0,_path_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .isDocument */ .wz)(path)));
    const kept = new Set([...texts.values()].join('\n').match(/\w+/g));
    const untested = new Set(wordsOn(edited, 'removed'));
    return new Set(wordsOn(source, 'removed').filter((word) => /^[a-z]\w{2}/i.test(word) && !(0,_tests_substance_js__WEBPACK_IMPORTED_MODULE_1__/* .isCommonplace */ .Jx)(word) && !kept.has(word) && untested.has(word)));
}
function wordsOn(files, side) {
    return codeOn(files, side).flatMap((line) => line.match(/\w+/g) ?? []);
}
function codeOn(files, side) {
    return files
        .filter(({ path }) => !(0,_path_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .isDocument */ .wz)(path))
        .flatMap((file) => (0,_model_change_js__WEBPACK_IMPORTED_MODULE_4__/* .linesOf */ .Dx)(file, side))
        .filter(({ text }) => !RELEASE.test(text))
        .map(({ text }) => text.replace(COMMENT, ''));
}


/***/ }),

/***/ 19800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JF: () => (/* binding */ newFieldTest),
/* harmony export */   Wk: () => (/* binding */ interfaceTest),
/* harmony export */   ul: () => (/* binding */ doesNotCompile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60249);
/* harmony import */ var _model_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69897);
/* harmony import */ var _path_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26948);




/** How languages say that a name, a module or an argument is not there. */
const MISSING = /is not (?:a (?:function|constructor)|defined|exported|iterable)|cannot find|could not find|can't resolve|failed to (?:resolve|load)|does not (?:provide|exist|have)|no (?:attribute|module|method|field|such file|variant|member|rule to make|"\w+" export)|ImportError|ModuleNotFound|NameError|ENOENT|unexpected keyword|positional argument|unresolved|undefined(?::| reference| method| local| symbol)|undeclared|implicit declaration|unknown (?:option|keyword|field|type)|unrecognized arg|uninitialized constant/i;
/** Also what a plain bug says, so it counts only for a name that is gone. */
const OF_NOTHING = /Cannot read propert|'NoneType' object/;
/** So does a file that the code fails to write, so it counts only for a name that goes or comes. */
const OF_A_FILE = /ENOENT|no such file/i;
const DOES_NOT_COMPILE = /could not compile|\[(?:build|setup) failed\]|COMPILATION ERROR|Compilation failed|error TS\d|^\S+\.(?:c|cc|cpp|h):\d+:\d+: (?:fatal )?error|\bld returned\b/m;
/** A line of a diff between two objects, or what pytest says of two dicts. */
const DIFFERENCE = /^[-+] {2,}\S.*|^Differing items.*|(?<=more items?:\n).*/gm;
const FIELD = /\w+(?=["')\]]*: )/g;
const SAID_BY_ANYONE = /^(?:is|not|a|an|of|in|to|no|has|the|for|from|import|function|module|object|name|undefined|null|None|argument|file|test|tests|src|lib|js|ts|py|at|or|\w*Error|[Ee]rror|\d+)$/;
/** Tells whether a failure comes of a name that the change takes away or brings in, rather than of a value. */
function interfaceTest({ source }) {
    const files = source.filter(({ path }) => !(0,_path_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .isDocument */ .wz)(path));
    const words = (side) => new Set(files.flatMap((file) => (0,_model_change_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)(file, side).flatMap(({ text }) => text.match(/\w+/g) ?? [])));
    const moved = files
        .filter(({ status }) => status !== 'modified')
        .flatMap(({ path, previousPath = path }) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(previousPath).name.match(/\w+/g) ?? []);
    const [added, removed] = [words('added'), words('removed')];
    const touched = new Set([...added, ...removed, ...moved]);
    const explains = (line, word) => {
        if (SAID_BY_ANYONE.test(word))
            return false;
        if (OF_NOTHING.test(line))
            return removed.has(word) && !added.has(word);
        const isKept = added.has(word) && removed.has(word) && !moved.includes(word);
        return touched.has(word) && !(isKept && OF_A_FILE.test(line));
    };
    return (complaint) => complaint
        .split('\n')
        .filter((line) => MISSING.test(line) || OF_NOTHING.test(line))
        .some((line) => line.match(/\w+/g)?.some((word) => explains(line, word)));
}
function doesNotCompile(output) {
    return DOES_NOT_COMPILE.test(output);
}
/** Tells whether a failure shows no difference but in fields that the change brings in. */
function newFieldTest({ source }, { base }) {
    const files = source.filter(({ path }) => !(0,_path_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .isDocument */ .wz)(path));
    const isNew = (name) => files.some((file) => (0,_model_change_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)(file, 'added').some(({ text }) => text.includes(name))) &&
        !files.some((file) => (0,_model_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textIn */ .r)(base, file.previousPath ?? file.path)?.includes(name));
    return (complaint) => {
        const lines = complaint.match(DIFFERENCE) ?? [];
        const names = lines.flatMap((line) => line.match(FIELD) ?? ['']);
        return lines.length > 0 && names.every(isNew);
    };
}


/***/ })

};
