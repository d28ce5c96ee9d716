export const id = 1707;
export const ids = [1707];
export const modules = {

/***/ 691:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ isDemanded)
/* harmony export */ });
/** By giving a rule a severity, a team demands it of every format. */
function isDemanded(rule, { rules }) {
    return rules[rule] !== undefined && rules[rule] !== 'off';
}


/***/ }),

/***/ 1707:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ CONDITIONS)
});

// EXTERNAL MODULE: ./src/plan/markdown/inline.ts
var inline = __webpack_require__(5628);
// EXTERNAL MODULE: ./src/athena/fast-track.ts
var fast_track = __webpack_require__(1607);
;// CONCATENATED MODULE: ./src/athena/conditions/circuit-breaker.ts


const NUMBER_WORDS = [
    'one|once|single|first|uma?|primeira',
    'two|twice|second|duas|dois|segunda',
    'three|thrice|third|tres|terceira',
    'four|fourth|quatro|quarta',
    'five|fifth|cinco|quinta',
    'six|seis',
    'seven|sete',
    'eight|oito',
    'nine|nove',
    'ten|dez',
].map((words) => `(?:${words})`);
const NUMBER = `(\\d{1,4}(?:st|nd|rd|th|x|a|ª)?|${NUMBER_WORDS.join('|')}|unlimited|infinite)`;
const TRY = '(?:(?:re ?)?tr(?:y|ies)|(?:re)?attempts?|times|failures?|fails|strikes?|corrections?|' +
    '(?:re)?tentativas?|vezes|falhas?|correcoes)';
const KIND = '(?:consecutive|successive|straight|failed|unsuccessful|correction|corrective|fix|repair|' +
    'verification|automatic|more|further|total|max|maximum|three|3|novas)';
const COUNT = new RegExp([
    String.raw `(?<!\b(?:task|tarefa|t|section|phase|step) )\b${NUMBER}(?: ${KIND}){0,4} ${TRY}\b`,
    String.raw `\b${TRY}(?: (?:limit(?:ed)?|max(?:imum)?|cap(?:ped)?|count|is|are|of|at|to|up|most|per task)){0,4} ${NUMBER}\b`,
    String.raw `\b(?:breaker|limit|threshold|max(?:imum)?|limite|maximo)(?: (?:rule|is|of|at|de))? ${NUMBER}$`,
    String.raw `\b(twice|thrice)\b`,
].join('|'), 'g');
const BREAKER = /\b(?:circuit ?breaker|disjuntor|(?:retry|strikes?) (?:rule|limit|policy)|max retries)\b/;
const ORDINAL = /(?:st|nd|rd|th|eira|nda|rta|nta|ª)$/;
const BARE_THREE = /(?<!\b(?:task|tarefa|t|section|phase|step|rule|wave|\d) )\b(?:3|three|tres)\b(?! tasks?\b)/;
const GIVING_UP = /\b(?:escala\w+|halt\w*|stop\w*|abort\w*|gives? up|yield\w*|interromp\w+|parar?|pare)\b/;
const ABOUT_WORK = /\b(?:tasks?|verifications?|builder|agent|hephaestus|tarefas?|verificacao|escala\w+)\b/;
const DISOWNED = /\b(?:no|without(?: a| the)?|ignore the|sem) circuit ?breaker(?:$| (?:is|for|in|here|applies|needed|rule)\b)|\bbreaker(?: rule)? (?:none|n a|tbd|todo|off|(?:is )?disabled|does not apply|not applicable)\b/;
const ACTION = 'Above the tasks, write: `After 3 failed attempts at a task, stop and escalate.`';
const circuitBreaker = {
    number: 11,
    name: 'circuit-breaker',
    title: 'No Circuit Breaker Reference',
    severity: 'MAJOR',
    summary: 'The plan acknowledges that work on a task stops after three failed attempts.',
    reason: 'An agent that is never told to stop retries until it has done damage. The rule may be in any ' +
        'words, English or Portuguese, but its number must be three. A task that merely builds retries ' +
        'or a circuit breaker into the product does not state it.',
    example: {
        language: 'markdown',
        failing: 'Work follows GLOBAL_RULES.md.\nCircuit breaker: stop after 5 failed attempts.',
        mended: 'Work follows GLOBAL_RULES.md.\nCircuit breaker: stop after 3 failed attempts.',
    },
    check(plan, { config }) {
        if (plan.tasks.length === 0)
            return { notApplicable: 'The plan has no tasks.' };
        const statements = statementsOf(plan);
        const counted = statements.filter((statement) => statement.counts.length > 0);
        const explicit = counted.filter((statement) => statement.explicit);
        const counts = (explicit.length > 0 ? explicit : counted).flatMap((statement) => statement.counts.slice(0, 1));
        const three = counts.find(({ value }) => value === 3);
        if (three) {
            return { problems: [], evidence: `Line ${three.line} stops work after 3 attempts.` };
        }
        const [count] = counts;
        if (count) {
            const allowed = Number.isFinite(count.value) ? count.value : 'any number of';
            const message = `The circuit breaker allows ${allowed} attempt${allowed === 1 ? '' : 's'}; the rule is 3.`;
            return failure(count.line, message, 'Make it 3.');
        }
        if ((0,fast_track/* isFastTrack */.u5)(plan, config))
            return fast_track/* LEFT_OUT */.Pk;
        const [mention] = statements;
        return mention
            ? failure(mention.line, 'The plan names the circuit breaker, but not its limit of 3 attempts.', ACTION)
            : failure(plan.headerLine, 'The plan does not acknowledge the 3-retry circuit breaker.', ACTION);
    },
};
function failure(line, message, action) {
    return { problems: [{ line, message, action }], evidence: '' };
}
/** The passages that speak of the rule. Those outside the tasks overrule those inside. */
function statementsOf({ prose, tasks }) {
    const [outside, inside] = [[], []];
    let task = 0;
    for (const passage of prose) {
        while ((tasks[task]?.endLine ?? Infinity) < passage.line)
            task++;
        (passage.line < (tasks[task]?.line ?? Infinity) ? outside : inside).push(passage);
    }
    const general = generalStatements(outside);
    if (general.some(({ counts }) => counts.length > 0))
        return general;
    const particular = inside
        .filter(({ value }) => isAboutTheBuilder((0,inline/* folded */.TM)(value)))
        .map(({ value, line }) => ({ line, counts: countsIn(value, line), explicit: true }));
    return [...general, ...particular.filter(({ counts }) => counts.length > 0)];
}
function generalStatements(passages) {
    const statements = [];
    // A heading, a label or a table's cell may name the rule, and what follows state it.
    let caption;
    for (const [index, { value, line }] of passages.entries()) {
        const words = (0,inline/* folded */.TM)(value);
        const named = BREAKER.test(words);
        if (caption && index > caption.reach)
            caption = undefined;
        const relevant = named || caption || ABOUT_WORK.test(words) || GIVING_UP.test(words);
        if (!relevant || DISOWNED.test(words))
            continue;
        const counts = countsIn(caption && /^\w+$/.test(words) ? `limit ${words}` : value, line);
        // Beside the rule's name, a three counts whatever it is a three of.
        if (named && counts.length === 0 && BARE_THREE.test(words))
            counts.push({ value: 3, line });
        const statement = {
            line,
            counts,
            explicit: named || caption !== undefined || /\bescala/.test(words),
        };
        if (named || counts.length > 0)
            statements.push(statement);
        if (caption && counts.length > 0) {
            caption.statement.counts = [];
            caption = undefined;
        }
        const isComplete = /[.!]$/.test(value) || (counts.length > 0 && value.includes(':'));
        if (named && words.length < 40 && !isComplete)
            caption = { statement, reach: index + 3 };
    }
    return statements;
}
/** In a task, retries and breakers are more often something to build. */
function isAboutTheBuilder(words) {
    if (DISOWNED.test(words))
        return false;
    if (/\bescala/.test(words))
        return true;
    return BREAKER.test(words) && (ABOUT_WORK.test(words) || /^(?:circuit|mitiga)/.test(words));
}
/** The numbers of attempts in a passage, the likeliest to be its limit first. */
function countsIn(text, firstLine) {
    const lines = text.split('\n', 200).map(inline/* folded */.TM);
    const words = lines.join(' ');
    const name = words.search(BREAKER);
    const counts = [...words.matchAll(COUNT)].slice(0, 20).map((match) => {
        const word = match.slice(1).find(Boolean) ?? '';
        const value = numberOf(word);
        let end = 0;
        const offset = lines.findIndex((line) => (end += line.length + 1) > match.index);
        // In "after the first failure, retry up to three times", the limit is the plain number.
        const isAside = value === 1 || ORDINAL.test(word);
        const isBeforeName = match.index + match[0].length + 1 < name;
        return { value, line: firstLine + offset, doubt: 2 * Number(isAside) + Number(isBeforeName) };
    });
    return counts.toSorted((a, b) => a.doubt - b.doubt);
}
function numberOf(word) {
    if (/^\d/.test(word))
        return parseInt(word, 10);
    return NUMBER_WORDS.findIndex((words) => new RegExp(`^${words}$`).test(word)) + 1 || Infinity;
}

// EXTERNAL MODULE: ./src/model/words.ts
var model_words = __webpack_require__(6768);
;// CONCATENATED MODULE: ./src/athena/criteria/tokens.ts
const CODE = /``.{1,300}?``|`[^`]+`/u;
const QUOTATION = /"[^"]*"|“[^“”]*”|«[^«»]*»|‘[^‘’]*’|'[^']{1,200}'(?![\p{L}\d])/u;
const TAG = /<\/?\p{L}[^<>]{0,80}>/u;
const SYMBOL = /[<>=≤≥]=?|[-=]>|→|[,;:()—–.!?]|-(?=\s)/u;
/** Anything up to a space; punctuation belongs to it only when more follows, as in `a.ts`. */
const CHUNK = /(?:[\p{L}\p{M}\d_/\\@#$%~+-]|[.:=](?=[\p{L}\d/\\])|['’](?=\p{L})|,(?=\d))+/u;
const TOKEN = new RegExp(`(${CODE.source})|(${QUOTATION.source}|${TAG.source})|(->|-(?=\\s))|(${CHUNK.source})|${SYMBOL.source}`, 'gu');
const PLAIN_WORD = /^\p{L}[\p{L}\p{M}'’-]*$/u;
const CAMEL_CASE = /\p{Ll}\p{Lu}/u;
const tokens_NUMBER = /^(?:R?\$|[~+-])?\d/;
const ITALIC = /^_(\p{L}+)_$/u;
const SENTENCE_STARTS_AFTER = /^[.!?:;—–-]$/;
/** Without their accents, these Portuguese verbs would be other common words. */
const KEEPS_ACCENT = new Set(['é', 'está', 'dá']);
/** Lower case and no accents, since people often leave them out. */
function keyOf(word) {
    const lower = word.toLowerCase();
    if (!/[^ -~]/.test(lower) || KEEPS_ACCENT.has(lower))
        return lower;
    return lower.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'");
}
function tokenize(text) {
    const tokens = [];
    for (const { 0: written, 1: code, 2: quoted, 4: chunk, index } of text.matchAll(TOKEN)) {
        const word = chunk?.replace(ITALIC, '$1');
        let kind = 'mark';
        if (code !== undefined)
            kind = /^`+[\w./-]+ /.test(code) ? 'command' : 'literal';
        else if (quoted !== undefined)
            kind = 'literal';
        else if (word !== undefined)
            kind = kindOf(word, tokens.at(-1));
        tokens.push({ kind, key: keyOf(word ?? written), start: index, end: index + written.length });
    }
    return capitalsMarkNames(tokens) ? tokens : tokens.map(asWord);
}
function kindOf(chunk, previous) {
    if (tokens_NUMBER.test(chunk))
        return 'number';
    if (!PLAIN_WORD.test(chunk) || CAMEL_CASE.test(chunk))
        return 'literal';
    const startsSentence = previous === undefined || SENTENCE_STARTS_AFTER.test(previous.key);
    return !startsSentence && /^\p{Lu}/u.test(chunk) ? 'name' : 'word';
}
/** In Title Case or in capitals, a capital letter says nothing. */
function capitalsMarkNames(tokens) {
    return tokens.some(({ kind }, index) => kind === 'word' && index > 0);
}
function asWord(token) {
    return token.kind === 'name' ? { ...token, kind: 'word' } : token;
}

;// CONCATENATED MODULE: ./src/athena/criteria/lexicon.ts

const ACCENTED_WORD = /(?<![a-z])[a-z]*[à-ü][a-zà-ü]*/g;
const GAP = '*';
const LONGEST_GAP = 3;
/** These keep their role in capitals, as in "WHEN … THEN it SHALL". */
const NEVER_NAMES = [
    'setup',
    'outcome',
    'auxiliary',
    'negation',
    'conjunction',
    'aspect',
    'impression',
    'unit',
    'state',
];
function compile(language) {
    const phrasesByFirstWord = new Map();
    for (const [role, list] of Object.entries(language.vocabulary)) {
        for (const places of entriesOf(list, language)) {
            const phrase = { role, rest: places.slice(1) };
            for (const form of places[0] ?? []) {
                const phrases = phrasesByFirstWord.get(form);
                if (phrases)
                    phrases.push(phrase);
                else
                    phrasesByFirstWord.set(form, [phrase]);
            }
        }
    }
    const companionsByWord = new Map();
    for (const [words, list] of Object.entries(language.senses)) {
        const companions = new Set(entriesOf(list, language).flat(2));
        for (const word of entriesOf(words, language).flat(2))
            companionsByWord.set(word, companions);
    }
    return { language, phrasesByFirstWord, companionsByWord };
}
/** For each entry of a list, the forms allowed at each of its places. */
function entriesOf(list, language) {
    return list
        .replace(ACCENTED_WORD, keyOf)
        .split(/,\s*/)
        .map((entry) => entry.split(' ').map((place) => formsOf(place, language)));
}
function formsOf(place, language) {
    if (place.includes('|'))
        return place.split('|').flatMap((word) => formsOf(word, language));
    return place.endsWith('+') ? language.inflect(place.slice(0, -1)) : [place];
}
function is(term, ...roles) {
    for (const role of term?.roles ?? [])
        if (roles.includes(role))
            return true;
    return false;
}
/** Groups tokens into the longest phrases that the lexicon knows. */
function termsOf(tokens, lexicon) {
    const keys = tokens.map(({ key }) => key);
    const terms = [];
    let next = 0;
    for (const [index, token] of tokens.entries()) {
        if (index < next)
            continue;
        const { length, roles } = longestMatch(keys, index, lexicon);
        next = index + length;
        if (length === 1) {
            terms.push(singleTerm(token, roles, lexicon));
        }
        else {
            const key = keys.slice(index, next).join(' ');
            const end = tokens[next - 1]?.end ?? token.end;
            terms.push(termOf({ kind: 'word', key, start: token.start, end }, roles));
        }
    }
    return terms;
}
function singleTerm(token, roles, lexicon) {
    if (token.kind === 'name') {
        const kept = roles.filter((role) => NEVER_NAMES.includes(role));
        return termOf(kept.length > 0 ? { ...token, kind: 'word' } : token, kept);
    }
    const isUnlisted = token.kind === 'word' && roles.length === 0;
    return termOf(token, isUnlisted ? derivedRoles(token.key, lexicon) : roles);
}
/** Spelled out, since spreading the token doubles the time that a sentence takes. */
function termOf({ kind, key, start, end }, roles) {
    return { kind, key, start, end, roles, isAdverb: roles.includes('adverb') };
}
/** In a clause about a working tree, "clean" is a state like any other. */
function withTechnicalSenses(terms, lexicon) {
    return terms.map((term, index) => {
        const companions = lexicon.companionsByWord.get(term.key);
        const isTechnical = companions !== undefined &&
            !is(terms[index - 1], 'aspect') &&
            !is(terms[index + 1], 'aspect') &&
            terms.some(({ key, kind }) => companions.has(kind === 'command' ? '$command' : key));
        return isTechnical ? { ...term, roles: ['state'] } : term;
    });
}
function longestMatch(keys, index, lexicon) {
    let best = { length: 1, roles: [] };
    for (const { role, rest } of lexicon.phrasesByFirstWord.get(keys[index] ?? '') ?? []) {
        const length = endOfMatch(keys, index + 1, rest) - index;
        if (length > best.length)
            best = { length, roles: [role] };
        else if (length === best.length)
            best.roles.push(role);
    }
    return best;
}
/** The index after `places`, when they match from `index` on; else -1. */
function endOfMatch(keys, index, places, at = 0) {
    const forms = places[at];
    if (forms === undefined)
        return index;
    if (forms[0] !== GAP) {
        return forms.includes(keys[index] ?? '') ? endOfMatch(keys, index + 1, places, at + 1) : -1;
    }
    for (let skipped = 0; skipped <= LONGEST_GAP; skipped++) {
        const end = endOfMatch(keys, index + skipped, places, at + 1);
        if (end >= 0)
            return end;
    }
    return -1;
}
/** Reads an unlisted word as a hyphenated phrase, as an adverb, or by its form. */
function derivedRoles(key, lexicon) {
    if (key.includes('-')) {
        const parts = key.split('-');
        const { length, roles } = longestMatch(parts, 0, lexicon);
        if (length === parts.length)
            return roles;
    }
    const roles = lexicon.language
        .adjectivesOf(key)
        .flatMap((adjective) => longestMatch([adjective], 0, lexicon).roles)
        .filter((role) => role === 'taste' || role === 'quality');
    if (roles.length > 0)
        return [...roles, 'adverb'];
    const role = lexicon.language.roleByForm(key);
    return role ? [role] : [];
}

;// CONCATENATED MODULE: ./src/athena/criteria/clauses.ts

/** A longer run is cut, so that the work on each term is bounded. */
const LONGEST_CLAUSE = 40;
const FULL_STOP = /^[.!?;]$/;
const PAUSE = /^[,)]$/;
function clausesOf(terms) {
    let current = { kind: 'claim', terms: [] };
    const all = [current];
    for (const [index, term] of terms.entries()) {
        const kind = joinsAdjectives(terms, index) ? undefined : kindOpenedBy(term, current);
        if (kind === undefined)
            current.terms.push(term);
        if (kind !== undefined || current.terms.length === LONGEST_CLAUSE) {
            current = { kind: kind ?? current.kind, terms: [] };
            all.push(current);
        }
    }
    const clauses = all.filter((clause) => clause.terms.length > 0);
    // "When saving the form shows a tick" has a claim, though no comma says where it starts.
    return clauses.some(({ kind }) => kind === 'claim')
        ? clauses
        : clauses.map((clause) => ({ ...clause, kind: 'claim' }));
}
function kindOpenedBy(term, current) {
    if (is(term, 'setup'))
        return 'setup';
    if (is(term, 'purpose'))
        return 'purpose';
    if (is(term, 'gloss'))
        return 'gloss';
    if (is(term, 'conjunction'))
        return current.kind;
    if (is(term, 'outcome') || FULL_STOP.test(term.key) || PAUSE.test(term.key))
        return 'claim';
    return undefined;
}
/** "A modern, professional look" is one clause. */
function joinsAdjectives(terms, index) {
    return ((terms[index]?.key === ',' || is(terms[index], 'conjunction')) &&
        is(terms[index - 1], 'taste', 'quality', 'magnitude') &&
        is(terms[index + 1], 'taste', 'quality', 'magnitude'));
}

;// CONCATENATED MODULE: ./src/athena/criteria/evidence.ts

const USUAL_SUBJECT_LENGTH = 3;
const MEASURE = /\d(?:%|x|ms|s|min|h|[kmg]i?b|px|fps|:1)$/;
function evidenceIn(terms, from = 0) {
    const found = { event: false, value: false, threshold: false, artifact: false };
    for (let index = from; index < terms.length; index++) {
        found.event ||= isEvent(terms, index);
        found.value ||= isStatedValue(terms, index);
        found.threshold ||= isThreshold(terms, index);
        found.artifact ||= isStatedArtifact(terms, index);
    }
    return found;
}
function combine(all) {
    return {
        event: all.some(({ event }) => event),
        value: all.some(({ value }) => value),
        threshold: all.some(({ threshold }) => threshold),
        artifact: all.some(({ artifact }) => artifact),
    };
}
function isObservable({ event, value, threshold }) {
    return event || value || threshold;
}
function isNumber(term) {
    return term?.kind === 'number' || is(term, 'numeral');
}
function isValue(term) {
    return term !== undefined && (isNumber(term) || (term.kind !== 'word' && term.kind !== 'mark'));
}
function isConcrete(term) {
    return is(term, 'artifact', 'label', 'signal') && !is(term, 'person', 'aspect');
}
function isEvent(terms, index) {
    const [before, term, after] = [terms[index - 1], terms[index], terms[index + 1]];
    if (is(term, 'state'))
        return !is(before, 'determiner') || is(terms[index - 2], 'action');
    if (!is(term, 'action') || is(term, 'quality'))
        return false;
    // Many verbs are nouns too: "the build", "of imports", "Reports are".
    if (is(before, 'determiner', 'preposition'))
        return false;
    if (opensNounPhrase(terms, index - 1))
        return false;
    if (is(after, 'copula', 'auxiliary', 'lightVerb', 'perception', 'idiom'))
        return false;
    return before !== undefined || !(is(after, 'action', 'aspect') || after?.key === 'of');
}
/** An adjective with no noun before it, as in "gives useful reports". */
function opensNounPhrase(terms, index) {
    const [before, term] = [terms[index - 1], terms[index]];
    if (!is(term, 'taste', 'quality') || term?.isAdverb)
        return false;
    return (before === undefined ||
        before.kind === 'mark' ||
        is(before, 'determiner', 'preposition', 'conjunction', 'lightVerb', 'action', 'taste', 'quality'));
}
function isStatedValue(terms, index) {
    // "The 3 messages" only says which ones.
    if (isNumber(terms[index]) && is(terms[index - 1], 'definite'))
        return false;
    return isValue(terms[index]) && (index === terms.length - 1 || isPastSubject(terms, index));
}
function isStatedArtifact(terms, index) {
    if (is(terms[index], 'participle'))
        return is(terms[index - 1], 'copula');
    return isConcrete(terms[index]) && isPastSubject(terms, index);
}
/** The verb may be unknown, so distance from the start counts too. */
function isPastSubject(terms, index) {
    return (index >= USUAL_SUBJECT_LENGTH ||
        terms
            .slice(0, index)
            .some((term) => is(term, 'copula', 'lightVerb', 'action', 'state', 'preposition', 'bound')));
}
function isThreshold(terms, index) {
    const term = terms[index];
    if (term === undefined || !isNumber(term))
        return false;
    return (MEASURE.test(term.key) || is(terms[index + 1], 'unit', 'bound') || is(terms[index - 1], 'bound'));
}

;// CONCATENATED MODULE: ./src/athena/criteria/english/facts.ts
const RUNNING = `pass+, fail+, succeed+, exit+, return+, print+, output+, emit+, log+, throw+,
  thrown, raise+, report+, run|runs|ran, execute+, start+, stop+, restart+, finish+, complete+,
  terminate+, abort+, crash+, panic+, hang|hangs, compile+, build+, built, install+, uninstall+,
  launch+, boot+, spawn+, kill+, call+, invoke+, trigger+, fire+, retry+, resume+, pause+, cancel+,
  skip+, wait+, time+ out, expire+, schedule+, deploy+, publish+, release+, typecheck+, assert+,
  warn+, flag+, detect+, catch+, caught, resolve+, evaluate+, halt+, shut+ down, roll+ back,
  fall+ back, poll+, produce+, preview+, drain+, flush+, recover+, reboot+, pull+,
  clone|clones|cloned, restrict+, limit|limits, mount+, unmount+, scale|scales to|down|out|from,
  break|breaks, work|works offline, lint+, reproduce+, provision+, destroy+, allocate+,
  free|frees|freed, acquire+, elapse+, last|lasts, repeat+, occur+, happen+, result|results in,
  back+ off, is|are used, limited to|by, cause|causes, fall|falls, promote+, demote+, elect+,
  replicate+, rebalance+, resend+, requeue+, replay+, rerun+, rebuild+, acknowledge+, consume+,
  subscribe+, unsubscribe+, broadcast+, intercept+, proxy+, bypass+, suppress+, silence+, defer+,
  delay|delays|delayed, debounce+, batch|batches|batched, suspend+, wake+, sleep|sleeps, activate+,
  deactivate+, invalidate+, renew+, unlocks, forbid+, permit+, ban+, quarantine+, escalate+,
  interrupt+, attempt|attempts, probe|probes, ping|pings, watch|watches, observe+, instantiate+,
  upgrade|upgrades|upgraded, downgrade+, fail+ fast|safe|secure, remember|remembers,
  advance|advances, is|are on|off by default`;
const DATA = `exist+, contain+, include+, exclude+, omit+, list+, match+, equal+, differ+, create+,
  delete+, remove+, add+, append+, prepend+, insert+, update+, replace+, rename+, move+,
  copies|copied, write+, wrote, written to, read|reads, save+, store+, persist+, load+, reload+,
  import+, export+, parse+, serialize+, serialise+, encode+, decode+, encrypt+, decrypt+, hash+,
  sign+, escape+, sanitize+, sanitise+, redact+, mask+, strip+, trim+, truncate+, round+, sort+,
  filter+, group+, merge+, split+, convert+, map+, generate+, compute+, calculate+, count+, sum+,
  increment+, decrement+, reset+, restore+, revert+, preserve+, retain+, discard+, drop+, purge+,
  evict+, cache+, clears|cleared, cleans|cleaned, empties|emptied, fill+, populate+, set|sets,
  define+, declare+, record+, track+, index+, migrate+, commit+, push+, tag+, pin+, extract+,
  overwrite+, overwritten, override+, ignore+, end|ends, begin+, point|points, reference+, mention+,
  link+, named, names the, document|documents|documented, state|states, specify+, register+,
  expose+, implement+, extend+, inherit+, depend+, default|defaults to, weigh+, measure+, exceed+,
  reach+, cost|costs, total|totals, change|changes|changed, survive+, archive+, compress+,
  normalize+, normalise+, deduplicate+, hold|holds, find|finds|found, identify+, assign+, attach+,
  wire+, configure+, initialize+, initialise+, wrap+, carry+, apply+, modify+, sync+, rotate+,
  round trip+, consist+, translate+, formatted as, cover|covers, indent+, pad+,
  prefix|prefixes|prefixed, increase|increases, decrease|decreases, double|doubles, halve+,
  multiply+, divide+, subtract+, deduct+, cascade+, own|owns, transfer+, swap+, shuffle+, scan+,
  query|queries|queried, inject+, embed+, bundled, minify+, anonymize+, anonymise+, expired, seed+,
  lose|loses, gain|gains, go|goes up|down, rise|rises, can|must|should|to clear|clean, corresponds,
  conform+, ranked, paste+, undo+, redo+, crop+, measured, integrate+, capitalize+, capitalise+,
  align|aligns|aligned with, yield|yields the|exactly, approved, reviewed, belong|belongs to, rated,
  voted, graded, cut off, turned on|off, pop|pops the|a|an, kick+ in,
  fit|fits in|into|on|within|inside, unzip+, unpack+, decompress+, deserialize+, deserialise+,
  flatten+, concatenate+, join|joins|joined, reverse|reverses|reversed, reorder+, dedupe+, clamp+,
  coerce+, cast|casts, substitute+, interpolate+, prune+, erase+, wipe+, unlink+, detach+,
  unassign+, backfill+, upsert+, aggregate|aggregates, derive+, classify+, reserve+, bump+,
  touch|touches, target|targets, comply+, obey+, satisfies, spell+, quote|quotes|quoted, cite+,
  enumerate+, mirror|mirrors, precede+, span|spans, occupy+, reside+, live|lives in|under|at,
  share|shares the|a|no, drop|drops, shrink+, grow|grows by|to, leave|leaves`;
const NETWORK = `respond+, reply+, answer|answered, send+, sent, receive+, redirect+, reject+, refuse+,
  accept+, deny+, allow+, block+, prevent+, require+, validate+, verify+, check+, confirm+, grant+,
  revoke+, authenticate+, lock+, unlock+, connect+, disconnect+, reconnect+, listen+, serve+, route+,
  forward+, upload+, download+, fetch+, request|requests|requested, post+, submit+, queue+, enqueue+,
  notify+, email+, arrive+, delivered, charge+, refund+, bill+, debit+, credit+, throttle+, cap+,
  enforce+, bind+, bound, paginate+, stream+, dispatch+, propagate+, issue|issues|issued, land|lands`;
const SCREEN = `show+, shown, display+, render+, appear+, disappear+, hide+, open+, close+, expand+,
  collapse+, toggle+, switch+, enable+, disable+, select+, highlight+, mark+, label+, focus|focuses,
  scroll+, navigate+, click+, tap+, press+, enter+, see|sees, prompt|prompts|prompted, ask+,
  announce+, play|plays, turn|turns, resize+, stack|stacks, dismiss+, refresh+, draw|draws|drawn,
  say|says, deal|deals, award+, go|goes to|back, edit+, choose+, pick+, view|views, mute+, blink+,
  vibrate+, beep+, flash|flashes, slide|slides, fade|fades, snap|snaps, zoom+, jump|jumps, respawn+,
  greyed|grayed out, underlined, centered, centred, truncated, overlap+, overflow+, reveal+,
  unhide+, uncheck+, deselect+, prefill+, autofill+, autocomplete|autocompletes, reflow+, rotates,
  animate+, plot|plots, dim|dims|dimmed, light|lights up, ring|rings, alert|alerts the, remind+,
  redirects, dragged|dragging`;
const FACTS = {
    action: [RUNNING, DATA, NETWORK, SCREEN].join(),
    state: `empty, blank, null, nil, undefined, true, false, present, absent, missing, gone,
    identical, unchanged, untouched, unmodified, intact, same, equivalent, unique, distinct,
    duplicate+, valid, invalid, malformed, visible, invisible, hidden, inactive, active, offline,
    online, available, unavailable, reachable, unreachable, green, red, executable, writable,
    nullable, optional, mandatory, immutable, idempotent, deterministic, atomic, ascending,
    descending, alphabetical, chronological, lowercase, uppercase, lower|upper case, positive,
    negative, exactly, only, nothing, none, left out, up to date, in sync|order, consistent with,
    well formed, thread|type|null|memory|url|timing safe, machine|world readable, focusable,
    clickable, deprecated,
    no|without * error|errors|warning|warnings|failures|matches|output|violations|diff|changes,
    no|without * dependency|dependencies|file|files|requests|calls|references|findings|cycles|entries,
    has|have a|an * entry|key|column|field|header|attribute|section|heading|test|index|row|button|link,
    safe to call|run|retry|rerun|re-run|repeat|delete, accessible at|from|via|through|only|by,
    case sensitive|insensitive, public, private, pending, anonymous, backwards|backward compatible,
    no|without * regression|regressions|crash|crashes|leak|leaks|duplicates|effects,
    keyboard|publicly accessible|navigable,
    lower|higher|smaller|larger|bigger|shorter|longer|greater|fewer|older|newer|earlier|later|wider|narrower than,
    look+ identical|unchanged, look+ the same, reversible, irreversible, reproducible, repeatable,
    editable, selectable, searchable, sortable, draggable, resizable, scrollable, downloadable,
    installable, importable, callable, configurable, parseable, parsable, serializable,
    serialisable, cacheable, persistent, monotonic, contiguous, sequential, consecutive, symmetric,
    asynchronous, synchronous, stateless, numeric, prime, italic, transparent, opaque, black, blue,
    grey, gray, yellow, orange, silent, idle, unset, unread, acyclic, disjoint, in place of,
    at the top|bottom|end|start, is|are first|last, ship+ without,
    keep|keeps the|its|their original|same|last|latest|first|previous, has|have a|an * test|tests,
    is|are|turns white|bold|full|square`,
    numeral: `zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, twenty,
    thirty, sixty, hundred, thousand, once, twice, half`,
    bound: `under, below, above, over, within, at least|most, up to, exactly, than, <, >, <=, >=, ≤,
    ≥, =, ==, or more|less|fewer|higher|lower|better, maximum|minimum of, max, min, exceed+,
    lower|higher|smaller|larger|bigger|shorter|longer|greater|fewer|older|newer|earlier|later|wider|narrower than`,
    unit: `ms, s, millisecond+, second+, sec, minute+, hour+, day+, kb, mb, gb, kib, mib, gib, byte+,
    px, pixel+, fps, rps, hz, percent, %, line|lines, character+, chars, word|words, click|clicks`,
    label: `mode+, flag+, option+, setting+, preset+, profile+, tier+, plan|plans, level+, theme+,
    variant+, button+, tab|tabs, toggle+, checkbox+, menu+, label+, tag+, badge+, column+, field+,
    key|keys, value|values, command+, subcommand+, target+, branch+, channel+, queue+, lane+,
    path|paths, group+, suite+, checkout+, clone+, install+, build|builds, database+, container+,
    environment+, directory+, folder+, release+, version+, account+, subscription+, subscriber+,
    member+, user|users, customer+, filter+, search, reply+, action|actions, link|links, cookie+,
    password+, connection+, context+, query+, sort, shutdown, exit, restart, type|types,
    number|numbers, score+, rating+, balance due, invoice+, range+, zone+, area, list, bucket+,
    device+, storage, difficulty, match, machine+, image+, vm, runner+, host+, session+, gate+`,
    signal: `error|errors, message|messages, warning+, exception+, status, notice, hint+, alert+,
    toast+, diagnostic+, response, header+`,
    artifact: `file+, endpoint+, route+, url+, request+, row+, record+, table+, schema+, index,
    indexes, migration+, token+, session+, job+, event+, metric+, line+, entry+, item+, element+,
    attribute+, property+, parameter+, argument+, variable+, constant+, string+, integer+, boolean+,
    array+, object+, timestamp+, date+, id+, checksum+, port+, socket+, process+, thread+, package+,
    dependency+, commit+, script+, section+, heading+, title+, text, image+, icon, dialog+, modal+,
    tooltip+, spinner+, banner+, form+, input+, dropdown+, sidebar+, footer+, cursor+, keyboard+,
    email+, address+, permission+, role+, certificate+, snapshot+, fixture+, test case+, docstring+,
    doc comment+, payload+, body, json, yaml, csv, stdout, stderr, disk, server+, pipeline+,
    workflow+, hook+, plugin+, locale+, license+, licence+, manifest+, lockfile+, config, price+,
    order+, payment+, cart+, counter+, timeout+, parser+, handler+, registry+, prefix+, suffix+,
    frame+, font+, thumbnail+, ratio+, width+, height+, pixel+, cell+, node+, edge+, pod+, replica+,
    cluster+, shard+, partition+, topic+, volume+, binary+, archive+, backup+, log+, trace+, span+,
    secret+, credential+, signature+, digest+, extension+, scope+, claim+, policy+, rule+,
    constraint+, trigger+, view+, window+, panel+, slider+, link+, caption+, placeholder+, avatar+,
    notification+, receipt+, transaction+, category+, currency+, timezone+, offset+, buffer+,
    packet+, sensor+, pin+, coordinate+, name of, copy of`,
    participle: 'withheld, withdrawn, frozen, chosen, held, paid, sold, spun, torn, undone, rebuilt',
    plain: `fast forward+|refresh|track|follow, best effort|match|score|fit|seller, happy path|paths,
    as well, as well as, pretty print+, clean+ up, quick start|fix|view|add,
    smart quote|quotes|contract|contracts|card|tv, rich text,
    natural language|key|sort|order|join|log, strong consistency|etag,
    consistent hashing|read|reads, eventually consistent, bad request|gateway|credentials|input,
    not acceptable, acceptable use, too many requests|attempts, too large|long|short|big error,
    entity|payload too large, rather than, good first issue, known|last good,
    perfect square|squares|number|hash|score, great circle, friendly name|url|urls|fire,
    logical or|and|operator|replication|name|delete, fine grained|tuned, lazy load+, smooth scroll+,
    solid color|colour|line|border|fill|background, fair queue|use,
    accessible name|names|label|description, human readable, look+ up|for|ahead,
    light|dark mode|theme, outstanding balance|invoice|invoices|requests|amount|orders|items,
    confidence score|interval|level, insufficient funds|balance|permissions|stock|scope|privileges,
    sufficient funds|balance|stock, brand new|name|logo|color|colour, dial|ring tone,
    most relevant|recent, the very first|last|next|same|end, hold+ up to,
    easy to medium|hard|normal, go mod tidy, sound effect|effects|file|files,
    decreased|reduced|increased by, pops up|open|off, pretty url|urls, handled, addressed, managed,
    considered, designed, treated, tackled, solved, crafted, structured, needed, expected, intended,
    desired, respected, valued, well known`,
};
/** `$command` stands for any command in backticks. */
const SENSES = {
    'clean, cleanly': `$command, tree, worktree, status, git, checkout, repository, repo, directory,
    lint+, linter, eslint, tsc, typecheck, mypy, clippy, ruff, build+, compile+, audit, scan, run+,
    check+, diff, test+, suite, valgrind, report+, migration+, database, slate, state,
    exit+, apply+, merge+, rebase+, install+, shut+, pass+, ci, console, log+, close+, stop+, unmount+`,
    stable: `sort+, order+, id+, identifier+, key+, hash+, across, between, tag+, channel, version, rust,
    toolchain, release+`,
    'secure, safe': 'cookie+, flag+, attribute, marked',
    clear: 'bit, flag+, cache+, queue',
    'readable, usable': 'owner, root, group, permission+, stream+, process, only, once, after',
    consistent: 'replica+, database, checksum+, ledger, transaction+',
    'high, low, light, higher, lower': 'priority, severity, pin, signal, theme, level, gpio',
    responsive: 'breakpoint+, column+, ping+, probe+',
    'balanced, tidy': 'tree, parentheses, brackets, braces, ledger, debits, go.mod, mod',
    accessible: 'port+, localhost, url+, route+, endpoint+, keyboard, network, internet, login, admin+',
    healthy: `$command, container+, service+, pod+, node+, replica+, cluster+, probe+, check+, status,
    endpoint+, target+, instance+, database, server+, report+, become+, all`,
    nice: 'process, priority, cpu',
    'minimized, minimised, maximized, maximised': 'window+, panel+, player, app',
};

;// CONCATENATED MODULE: ./src/athena/criteria/english/grammar.ts
const GRAMMAR = {
    determiner: `a, an, the, this, these, those, its, their, our, your, his, her, each, every, any,
    some, all, both, no, another, most of`,
    definite: 'the',
    quantifier: 'each, every, all, both',
    accompaniment: 'with',
    preposition: `of, in, on, at, to, for, from, with, without, by, as, into, onto, across, through,
    via, per, between, among, during, about, around, against, along, inside, outside, over, under,
    throughout, up, out, off, upon, using, within, after, before, everywhere, overall, again,
    than before|ever|today|previously, than it was|is, than they were|are, than the old|previous,
    easy|easier|simple|simpler|hard|difficult|trivial to`,
    assignment: 'to, as, from, marked, rated, labelled, labeled, tagged, flagged, voted, graded',
    adverb: 'well, poorly, badly, promptly, responsibly',
    negation: `not, never, no longer, still, always, now, also, already, more, less, most, much, far,
    generally, mostly`,
    copula: `is, are, was, were, be, been, being, isn't, aren't, it's, stay+, remain+, become+,
    became, get|gets|got, kept, made, prove|proves`,
    auxiliary: `must, should, shall, will, would, can, cannot, can't, could, may, do, does, did,
    don't, doesn't, won't, shouldn't, wouldn't`,
    lightVerb: `has, have, had, give+, gave, provide+, offer+, deliver|delivers, yield+,
    use|uses|used, follow+, ship+, make|makes, keep|keeps, achieve+, maintain+, ensure+, bring+,
    present|presents, strike+, adopt+, exhibit+, demonstrate+, produce+, take|takes, tell+`,
    relative: 'that, which, who, whose, what, how, where, why',
    conjunction: 'and, but, or, nor, yet, whereas',
    setup: 'given, when, whenever, if, unless, while, until, even when|if, as long|soon as',
    outcome: 'then, otherwise, done|complete|finished when',
    purpose: `so, so that, because, in order to, to make|keep|improve|avoid|ensure|simplify|reduce,
    for readability|clarity|simplicity|maintainability|consistency|better|easier|easy|faster`,
    gloss: `:, (, —, –, -, ->, →, meaning, i.e, e.g, namely, such as, defined as, in that,
    as measured|shown|verified|checked|reported|defined by|in, measured|verified by|as|with`,
    baseline: 'than, compared to|with, relative to',
};

;// CONCATENATED MODULE: ./src/athena/criteria/english/idioms.ts
const APPROVAL = `make+|made * sense, do+ * justice, do+ the job|trick, get+ the job done,
  hit+ the mark|spot, hit+|strike+ the right, fit+ the bill, pass+ muster,
  pass+ the smell|sniff|eye, up to scratch|par|snuff|standard|standards, up to the task|job|mark,
  fit for purpose, live+ up to, measure+ up, stand+ the test, hold+ up, hold+|hang+ together,
  come+ together, meet+|exceed+ * expectations|needs, meet+|raise+|clear+ * bar,
  pull+ its|their weight, earn+ its|their keep|place, second to none, a cut above, spot on,
  on point, just right, go+ the extra mile, leave+ * to be desired, ready for prime time,
  in good|better|great shape, worth the|it|reading|using, worthy of,
  add+|deliver+|provide+|bring+ real|genuine value, nail+ it|the, age+ well|gracefully,
  the right level|amount|balance|tone|place|abstraction|size|length,
  the right granularity|depth|note|moment|things|questions|call, high standard|standards,
  best|good|modern|sound practice|practices, industry standards, solid|dry|kiss principles,
  clean code, common sense, good taste, done right, get+ * right, is|are ok|okay|alright|sound|dry,
  add|adds|adding value, in a good|healthy|better|decent|sorry state|place, fit+ right in,
  at home in|on|with, in good hands, on the right track, on par, hold+ its|their own, punch+ above,
  tick+|check+ * boxes, stand+ up to, up there with, ahead of the curve, gold standard,
  head and shoulders, a step up|forward, raise+ the game, move+ the needle, make+ a difference,
  go+ a long way, do+ wonders, take+|taken seriously, with * in mind, stand+ * scrutiny,
  cover+ * bases|essentials|basics, the way * should|expect+, what matters, where it matters|counts,
  sweet spot, play+ nice|nicely|well, sit+ well|right|comfortably,
  the right places|spots|levels|abstractions|words|balance|trade-offs|tradeoffs, do+ * proud,
  due consideration|care|attention|regard, strike+|struck a|the balance,
  match+|meet+|reflect+|anticipate+ * intent|expectations|needs|taste,
  ready for real|production|primetime, room to|for grow|growth|improvement, least astonishment,
  soften+ the blow, on * toes, little|minimal|no * disruption|distraction|annoyance|frustration,
  written|designed|made|built for humans|people, fit+ in with, within reason, a * step forward|up,
  the right notes|time|buttons|people|audience|direction|questions|way,
  might|may|could need|want|expect|wish, nothing to be desired, where it should be,
  what it should|ought, good to go, more than enough, leaps and bounds, night and day,
  in line with expectations, just enough, hold+ * hand, match+ the spirit`;
const EFFECT_ON_PEOPLE = `a joy|pleasure|breeze|delight|treat|pain|chore|mess|nightmare|cinch|snap,
  a piece of cake, second nature, like a charm|dream|glove|pro, like magic|butter|clockwork,
  easy on the eye|eyes, out of * way, get+ in * way, at a glance, with ease|confidence|care|grace,
  no|without|little|minimal * trouble|difficulty|fuss|hassle|friction|confusion|surprises|guesswork,
  find+ their|your|his|her way, inspire+, instil+|instill+, delight|delights, wow+, impress+,
  resonate+, evoke+, exude+, radiate+, captivate+, entice+, overwhelm|overwhelms, confuse|confuses,
  frustrate|frustrates, annoy|annoys, distract|distracts, reassure|reassures, empower+,
  build+|earn+|win+|convey+ * trust|confidence|credibility, make+|leave+ * impression,
  peace of mind, catch+|draw+|guide+|please+|lead+ the eye, grab+|hold+|capture+ * attention,
  turn+ heads, draw+|pull+ * reader|readers|people|players|users|visitors in,
  come|comes|coming back for more, keep+ * engaged|hooked|interested, put+ * at ease,
  speak+ for itself|themselves, speak+ to * audience, speak+ * user's|users|customer's language,
  respect+ * time|intelligence, cognitive load, learning curve, mental model, least surprise,
  sense of, scratch+ * head|heads, hand holding, a walk in the park, child's play,
  plain|smooth sailing, a no-brainer, like a champ|breeze|boss|native|human, up to speed,
  trip+ * up, hit+ the ground running, head|heads around, make+ life easier|easy, spark+ joy,
  win+ * over, strike+ a chord, on * nerves, put+ * off, bog+ * down,
  leave+ * guessing|wondering|wanting, second guess+, think+ twice,
  a headache|burden|hassle|slog|struggle|maze|hit, go+ down well, blow+|blown * away, feast for,
  breath of fresh air, sight for, keep+ * on the edge, need+ no explanation|manual|introduction,
  need+ a manual, grab+|hook+|draw+|move+ you, when|where you need,
  without thinking|effort|guessing|strain|squinting, fight+|compete+|vie+ for attention,
  respect+ * attention, you'd expect, as * as it|they need+|can|should,
  minimal|little|no|without * effort|fuss|friction|training|explanation|ceremony`;
const STYLE = `pops, make+ * pop|shine|sing, shine|shines, sing|sings, sparkle|sparkles, stand+ out,
  blend+ in, room to breathe, breathe|breathes, come+ alive|to life, bring+ * to life,
  tie+ * together, wow factor, attention to detail, rough edges, work of art,
  read|reads|flow|flows well|cleanly|naturally|smoothly|nicely|easily, tell+ a|the * story,
  capture+|convey+|reflect+|embody+|honour+|honor+ * spirit|essence|gist|personality|values|intent|vision,
  true to, in keeping|harmony|tune with, get+ * across, to the point, paint+ * picture,
  code smell|smells, spaghetti, technical|tech debt is, reinvent+ the wheel, do+ one thing well,
  unnecessary complexity|abstraction|abstractions|indirection|clutter|detail|steps, where * expect+,
  as * would expect, where it|they belong|belongs, break+ a sweat, miss+|skip+ a beat, in stride,
  in no time, in a flash|snap, blink of an eye, as * as possible, to a minimum, under control,
  as if written|designed|made|built, as though, of a piece, part of the same family, look+ the part,
  bells and whistles, cut+ corners, cut+ through the noise, house of cards, ball of mud, duct tape,
  out of place, all over the place, sore thumb, pack+ a punch, set+ the right|mood|tone,
  ring|rings true, roll+ off the tongue, scream|screams, ooze+, purr|purrs, hum|hums along,
  fly|flies through, glide|glides, a nice|good|personal|human touch, short and sweet, is|are right`;
const IDIOMS = [APPROVAL, EFFECT_ON_PEOPLE, STYLE].join();

;// CONCATENATED MODULE: ./src/athena/criteria/english/opinions.ts
const BEAUTY = `elegant, inelegant, beautiful, pretty, ugly, gorgeous, stunning, attractive,
  appealing, pleasing, pleasant, unpleasant, lovely, handsome, stylish, sleek, slick, classy,
  tasteful, harmonious, aesthetic, polished, unpolished, sophisticated, luxurious, striking,
  eye catching, cluttered, uncluttered, airy, cramped, garish, gaudy, tacky, timeless, trendy,
  contemporary, minimalist, minimalistic, cohesive, coherent, incoherent, crisp, vibrant, cinematic,
  neat, tidy, messy, on brand, pixel perfect, photogenic, understated, spacious, glossy, chic,
  eyesore, serene, tranquil, drab, dreary, gloomy, fussy, flashy, glamorous, graceless, exquisite,
  majestic, breathtaking, dazzling, posh, upscale, high end, cosy, cozy, homely, quirky, cute,
  adorable, amateurish, unprofessional, clutter free, evocative, atmospheric, tastier, tasty, showy,
  well judged|proportioned, crowded, overcrowded, washed out, disjointed, disorganised,
  disorganized, muddled, jumbled, inspired, uninspired, well rounded, recognisable, recognizable,
  likeable, likable`;
const FEELING = `delightful, enjoyable, fun, engaging, exciting, boring, dull, bland, inviting,
  welcoming, friendly, unfriendly, reassuring, comforting, comfortable, uncomfortable, calming,
  calm, soothing, satisfying, rewarding, motivating, inspiring, encouraging, charming, playful,
  witty, memorable, immersive, compelling, captivating, convincing, persuasive, believable,
  lifelike, annoying, irritating, frustrating, confusing, surprising, unsurprising, distracting,
  jarring, overwhelming, intimidating, daunting, tedious, painful, painless, effortless,
  frictionless, seamless, intrusive, unobtrusive, obtrusive, awkward, clunky, clumsy, janky,
  sluggish, laggy, snappy, zippy, buttery, silky, lively, catchy, punchy, polite, courteous,
  respectful, empathetic, thoughtful, considerate, approachable, trustworthy, credible, interesting,
  entertaining, addictive, magical, joyful, cheerful, robotic, condescending, off putting,
  hassle free, enticing, tactful, spammy, naggy, pushy, preachy, creepy, scary, stressful, relaxing,
  refreshing, uplifting, heartfelt, sincere, personable, relatable, humane, gratifying, thrilling,
  gripping, riveting, intriguing, fascinating, funny, humorous, amusing, tiresome, tiring,
  bothersome, cumbersome, burdensome, onerous, fiddly, finicky, frantic, choppy, jerky, jittery,
  glitchy, breezy, nimble, brisk, disorienting, bewildering, baffling, puzzling, patronising,
  patronizing, upbeat, conversational, supportive, enjoyment, handy, nifty`;
const CRAFT = `idiomatic, pythonic, maintainable, unmaintainable, understandable, comprehensible,
  intelligible, digestible, intuitive, unintuitive, counterintuitive, ergonomic, learnable,
  discoverable, self explanatory|documenting|evident, straightforward, obvious, expressive, concise,
  succinct, terse, wordy, clever, hacky, kludgy, sloppy, convoluted, cryptic, bloated, brittle,
  overengineered, overcomplicated, complicated, principled, disciplined, pragmatic, judicious,
  insightful, informative, helpful, unhelpful, useful, useless, valuable, worthwhile, meaningful,
  actionable, instructive, lucid, skimmable, scannable, user friendly, future proof, bulletproof,
  production ready|grade|quality, battle tested, rock solid, performant, streamlined, unclear,
  high|good|top|low|poor|great|professional quality, state of the art, cutting edge, top notch,
  first rate, best in class, blazing|lightning fast, easy|easier|simple|simpler|hard|difficult to,
  well organised|organized|structured|written|designed|documented|tested|named|factored|thought,
  well architected|balanced|crafted|commented|explained|chosen|placed|paced|presented|separated,
  tangle, tangled, untangled, unwieldy, gnarly, crufty, cruft, flimsy, shoddy, foolproof, airtight,
  watertight, bombproof, artful, skilful, skillful, masterful, competent, articulate, eloquent,
  illuminating, enlightening, educational, accessible to beginners|newcomers|everyone|all,
  on topic|message, jargon free, free of jargon|clutter|surprises|fluff,
  sound engineering|design|architecture, trivial to, opinionated, overkill, nuanced, befitting`;
const ADEQUACY = `adequate, inadequate, acceptable, unacceptable, satisfactory, reasonable,
  unreasonable, sensible, sane, decent, appropriate, inappropriate, suitable, tolerable, passable,
  respectable, sufficient, insufficient, thorough, comprehensive, relevant, plausible, realistic,
  optimal, ideal, excellent, great, superb, exceptional, exemplary, impressive, amazing, awesome,
  fantastic, wonderful, brilliant, terrific, perfect, flawless, impeccable, superior, terrible,
  awful, mediocre, excessive, negligible, noticeable, imperceptible, manageable, timely, generous,
  ample, presentable, commendable, admirable, wise, needless, undue, stellar, splendid, marvellous,
  marvelous, phenomenal, remarkable, noteworthy, subpar, substandard, lacklustre, lackluster,
  serviceable, workable, viable, agreeable, palatable, bearable, desirable, favourable, favorable,
  beneficial, worthy, prudent, proportionate, defensible, substantial, considerable, insignificant,
  unnoticeable, the important|essential, really|truly needed|matters|necessary, challenging,
  responsibly, unnecessary, superfluous, gratuitous, first class, about|just right, an improvement,
  representative of, sweet, most important|useful|valuable`;
const OPINIONS = {
    taste: [BEAUTY, FEELING, CRAFT, ADEQUACY].join(),
    quality: `good, better, best, bad, worse, poor, nice, nicer, fine, clean, cleaner, clear, clearer,
    simple, simpler, easy, easier, fast, faster, quick, quicker, speedy, swift, rapid, slow, slower,
    smooth, smoother, fluid, responsive, efficient, inefficient, effective, robust, resilient,
    reliable, dependable, solid, sturdy, stable, strong, stronger, safe, safer, secure, scalable,
    flexible, extensible, adaptable, modular, reusable, testable, portable, readable, legible,
    usable, accessible, navigable, predictable, consistent, uniform, logical, natural, modern,
    fresh, professional, premium, rich, richer, smart, smarter, intelligent, powerful, lean, leaner,
    lightweight, balanced, fair, accurate, precise, descriptive, detailed, focused, subtle,
    prominent, distinctive, familiar, convenient, practical, sharp, gentle, careful, rigorous,
    faithful, authentic, fluent, organised, organized, decoupled, loosely coupled, tidier, neater,
    friendlier, snappier, cheap, affordable, sustainable, inclusive, forgiving, unambiguous,
    complex, noisy, well, poorly, badly, promptly, instantaneous, mobile friendly, healthy,
    healthier, mature, agile, versatile, capable, transparent to|about, honest, tolerant, sleeker,
    slicker, crisper, sharper, sturdier, smoothest, cleanest, simplest, easiest, dated, refined,
    fragile, orthogonal, outstanding, competitive`,
    magnitude: `small, smaller, tiny, large, larger, big, bigger, short, shorter, long, longer, low,
    lower, high, higher, light, lighter, heavy, thin, minimal, modest, moderate, compact, brief,
    few, fewer, rare, reduced, increased, decreased, lowered, tight, broad, deep, shallow`,
    betterment: `improve+, improvement+, enhance+, optimize+, optimise+, simplify+, modernize+,
    modernise+, streamline|streamlines, minimize+, minimise+, maximize+, maximise+, boost+, elevate+,
    strengthen+, hardened, tuned, speed+ up, sped up, tidied,
    reduce+ * complexity|friction|confusion|clutter|debt|noise|duplication|coupling`,
    hedge: `correctly, properly, proper, gracefully, graceful, cleanly, accordingly,
    as expected|intended|designed|needed|necessary|required|appropriate|desired, as it|they should,
    where|when|if appropriate|necessary|needed|possible|relevant, etc, and so on, the right thing,
    just works, everything works, handle+ * edge cases, edge cases are handled, safely`,
    degree: `very, really, too, overly, enough, quite, fairly, rather, highly, extremely, truly,
    genuinely, super, somewhat, relatively, incredibly, remarkably, unnecessarily, unduly,
    significantly, substantially, considerably, dramatically, vastly, markedly`,
    perception: `feel|feels|felt, look|looks|looked, seem+, sound|sounds, smell|smells,
    come|comes across|off as, appear|appears to, read|reads like`,
    person: `user+, people, customer+, client+, developer+, dev+, engineer+, reader+, reviewer+,
    stakeholder+, player+, visitor+, team+, newcomer+, beginner+, contributor+, maintainer+,
    operator+, designer+, tester+, student+, learner+, shopper+, audience, everyone, everybody,
    anyone, nobody, someone, no one, we, you, they, owner+, manager+, management, staff, hire+,
    patient+, author+, analyst+, admin+, agent+, buyer+, guest+, subscriber+, member+, human+`,
    attitude: `happy, happier, satisfied, pleased, delighted, impressed, confident, confused,
    frustrated, annoyed, surprised, overwhelmed, excited, engaged, proud, at ease|home, love+,
    like|likes, enjoy+, prefer+, appreciate+, trust|trusts, understand+, grasp+, struggle+, hate+,
    complain+, want|wants, think|thinks, believe+, consider|considers, perceive+, wonder+, worry+,
    get|gets lost|stuck|it, figure+ out, know|knows what|where|how|why|exactly, find|finds it,
    can tell, recommend|recommends, productive, mind|minds, notice|notices, reassured, feeling,
    comfortable, rave+, praise+, value|values the, admire+, dread+, hesitate+, stumble+,
    get|gets the hang, pick+ * up quickly|easily,
    would expect|agree|approve|choose|want|recognise|recognize`,
    aspect: `design+, code, codebase, architecture, structure+, implementation+, solution+, approach+,
    abstraction+, interface+, ui, api+, layout+, style+, styling, appearance, typography, spacing,
    name|names, naming, way|ways, manner, fashion, shape, foundation+, basis, pattern+, practice+,
    performance, speed, latency, throughput, quality, coverage, security, accessibility,
    reliability, usage, footprint, overhead, complexity, coupling, cohesion, impact, cost+, effort,
    time|times, handling, separation, boundary+, hierarchy, flow|flows, navigation, animation+,
    transition+, documentation, docs, explanation+, overview, guidance, instructions, example+,
    comment+, wording, language, copy, prose, feedback, results, answers, suggestions,
    recommendations, insight+, defaults, behaviour, behavior, logic, function+, method+, class+,
    module+, component+, job, balance, contrast, sense, picture, idea, understanding, story, fit,
    choice+, bundle, diff, memory, size, duplication, downtime, support, logging, validation, tests,
    visuals, graphics, output, outputs, summaries, translations, responses, advice, ranking,
    tradeoff+, trade-off+, decisions, hygiene, drain, startup, rate`,
    soft: `design, architecture, codebase, copy, wording, prose, typography, palette, colours, colors,
    icons, imagery, artwork, illustrations, visuals, graphics, styling, spacing, whitespace, naming,
    onboarding, layout, ui, animations, music, voice, pacing, gameplay, story, narrative, writing,
    abstractions, identity, character, jargon, noise, fluff, magic, mess, anyone, everyone, nobody,
    newcomer+, beginner+, novice+, stakeholder+, audience, reader+, reviewer+, maintainer+,
    contributor+, developers, teammate+, mind, eye|eyes, heart, important, essential, stuff, little,
    plenty, lot|lots, mostly, generally, throughout, overall, everyday, real world, future, growth,
    long term, seriously, care, effort, help|helps, suit|suits, complement+, encourage+,
    guide|guides the, worth, deserve+, kind|sort of, like a|an, more, less, better off, quality,
    disruption, surprise+, hassle, compete|competes, convey+, speak|speaks, pairing, humans,
    principle+, philosophy, sell|sells the, human, warm, drag|drags, reason, big, huge, microcopy,
    bit of`,
    impression: `tone, vibe+, mood, personality, charm, aesthetics, atmosphere, ux, experience,
    impression+, look and feel, feeling, elegance, beauty, polish, flair, delight, joy, readability,
    maintainability, usability, clarity, simplicity, craftsmanship, spirit, essence, soul, gist,
    confidence, professionalism, warmth, harmony, friction, satisfaction, brand, code quality,
    ergonomics, taste, pride, clutter, appeal, finesse, intent, intention, value proposition,
    balance between, consideration, scrutiny, relevance, intuition, immersion, engagement,
    enthusiasm, excitement, emotion+, sophistication, coherence, cleanliness, robustness, ease,
    comfort, charisma, actually, tough, people, you, matter|matters, everything, things, wit,
    humour, humor, smile+, whimsy, swagger, gravitas, panache`,
};

;// CONCATENATED MODULE: ./src/athena/criteria/english/language.ts




const english = {
    vocabulary: { ...GRAMMAR, ...OPINIONS, ...FACTS, idiom: IDIOMS },
    senses: SENSES,
    adjectiveFollowsNoun: false,
    inflect,
    adjectivesOf,
    roleByForm,
};
/** Makes some forms that are not words, which is harmless. Irregular forms are listed. */
function inflect(word) {
    if (word.endsWith('e'))
        return [word, `${word}s`, `${word}d`, `${word.slice(0, -1)}ing`];
    if (/[^aeiou]y$/.test(word)) {
        return [word, `${word.slice(0, -1)}ies`, `${word.slice(0, -1)}ied`, `${word}ing`];
    }
    const plural = /(?:[sxzo]|[cs]h)$/.test(word) ? `${word}es` : `${word}s`;
    const doubled = /[^aeiou][aeiou][bgmnptlr]$/.test(word) ? [`${word}${word.at(-1)}ed`] : [];
    return [word, plural, `${word}ed`, `${word}ing`, ...doubled];
}
function adjectivesOf(word) {
    if (!word.endsWith('ly'))
        return [];
    const stem = word.slice(0, -2);
    return [stem, `${stem}le`, stem.replace(/i$/, 'y'), stem.replace(/al$/, '')];
}
function roleByForm(word) {
    if (/^(?:well|poorly|nicely|badly|ill|over)-|-(?:looking|feeling|worthy|grade|class|smooth|simple|clear|clean|solid|tested|hardened|notch|rate)$/.test(word)) {
        return 'taste';
    }
    if (/-(?:friendly|proof|ready)$/.test(word))
        return 'quality';
    if (/^[a-z]{3,}ed$/.test(word))
        return 'participle';
    return /^(?:non|un|re)-|-(?:only|identical|encoded|separated|sensitive|insensitive)$/.test(word)
        ? 'state'
        : undefined;
}

;// CONCATENATED MODULE: ./src/athena/criteria/portuguese/facts.ts
const facts_RUNNING = `passar+, falhar+, retornar+, devolver+, imprimir+, impresso+, emitir+, registrar+,
  registar+, lançar+, reportar+, rodar+, executar+, iniciar+, parado+, reiniciar+, terminar+,
  encerrar+, concluir+, conclui, finalizar+, abortar+, compilar+, instalar+, chamar+, disparar+,
  repetir+, cancelar+, pular+, aguardar+, expirar+, agendar+, publicar+, detectar+, acusar+,
  apontar+, sai, saem, sobe, interromper+, ocorrer+, resultar+ em, demorar+, durar+, vencer+,
  entrar+, produzir+, cair, cai, caem, aumenta, diminui, perder+, recuperar+, drenar+, acionar+,
  trava, travam, deixa|deixam de, processar+`;
const facts_DATA = `existir+, contém, conter, incluir+, inclui, excluir+, exclui, omitir+, listar+,
  corresponder+, coincidir+, criar+, apagar+, deletar+, remover+, adicionar+, acrescentar+,
  inserir+, atualizar+, substituir+, substitui, renomear+, mover+, copiar+, gravar+, escrever+,
  salvar+, salvo+, guardar+, armazenar+, persistir+, carregar+, importar+, exportar+, converter+,
  criptografar+, assinar+, escapar+, mascarar+, truncar+, arredondar+, ordenar+, filtrar+, agrupar+,
  gerar+, calcular+, contar+, somar+, incrementar+, zerar+, restaurar+, reverter+, preservar+,
  descartar+, esvaziar+, preencher+, definir+, declarar+, migrar+, ignorar+, começar+, referenciar+,
  mencionar+, citar+, documentar+, expõe, implementar+, pesar+, ocupar+, ultrapassar+, exceder+,
  atingir+, custar+, mudar+, alterar+, arquivar+, encontrar+, configurar+, aplicar+, lê, lido+,
  constar+, cobre, limpar, limpam, pertencer+, sobreviver+, rotacionar+, descontar+, subtrair+,
  multiplicar+, dividir+, transferir+, duplicar, dobra, comprimir+, compactar+, extrair+, extrai,
  formatar+, traduzido+, anexar+, vincular+, associar+, cadastrar+, sincronizar+, reservar+,
  recalcular+, recarregar+, anonimizar+, cifrar+, herdar+, depender+, coincide, bate|batem com,
  cabe|cabem em, trocar+, desfaz, obter, obtém, consultar, consultado+, buscar, identificar+,
  atribuir+, atribui`;
const facts_NETWORK = `responder+, enviar+, reenviar+, receber+, redirecionar+, rejeitar+, recusar+, aceitar+,
  aceito+, negar+, permitir+, bloquear+, impedir+, exigir+, validar+, verificar+, confirmar+, revogar+,
  autenticar+, conectar+, desconectar+, escutar+, baixar, baixado+, notificar+, chegar+, entregue+,
  cobrar+, estornar+, debitar+, creditar+, limitar+, paginar, paginado+, invalidar+, liberar+`;
const facts_SCREEN = `mostrar+, exibir+, renderizar+, aparecer+, desaparecer+, some, somem, ocultar+,
  esconder+, abrir+, aberto+, fechar+, expandir+, alternar+, habilitar+, desabilitar+, ativar+,
  desativar+, selecionar+, marcar+, navegar+, clicar+, vê, pedir+, solicitar+, informar+, indicar+,
  voltar+, editar+, revelar+, destacado+, recolher+, deslogar+, acessar+, aceder+, vibrar+, tocar+,
  piscar+, avisar+, perguntar+, redimensionar+, visualizar+, digitar+, escolher+, acende, desliga,
  liga`;
const facts_FACTS = {
    action: [facts_RUNNING, facts_DATA, facts_NETWORK, facts_SCREEN].join(),
    state: `vazio+, em branco, nulo+, verdadeiro+, falso+, presente+, ausente+, idêntico+, igual+,
    inalterado+, intacto+, mesmo+, único+, duplicado+, válido+, inválido+, visível+, oculto+,
    ativo+, inativo+, disponível+, indisponível+, verde+, vermelho+, executável+, opcional+,
    obrigatório+, imutável+, idempotente+, determinístico+, crescente+, decrescente+, alfabético+,
    minúsculo+, maiúsculo+, exatamente, apenas, somente, só, nada, com sucesso,
    bem sucedido+|formado+,
    sem|nenhum|nenhuma * erro|erros|aviso|avisos|falha|falhas|alterações|dependência|ocorrência,
    acessível+ em|via|pelo+|apenas|somente, consistente+ com, offline, sem internet|conexão|rede,
    aceso+, apagado+, ligado+, desligado+, no topo|fim|início|final|rodapé,
    maior|menor|maiores|menores que, reversível+, editável+, clicável+, privado+, pendente+,
    numérico+, sequencial+, diariamente, automaticamente`,
    numeral: 'zero, dois, duas, três, quatro, cinco, seis, sete, oito, dez, vinte, cem, mil, uma vez',
    bound: `até, abaixo|acima|menos|mais|dentro de, pelo|ao menos, no máximo|mínimo,
    inferior|superior a, exatamente, que, <, >, <=, >=, ≤, ≥, =, ou mais|menos,
    maior|menor|maiores|menores que`,
    unit: `ms, s, milissegundo+, segundos, segundo, minuto+, hora+, dia+, kb, mb, gb, byte+, px, pixels,
    fps, por cento, %, linhas, caracteres, palavras, cliques`,
    label: `modo, flag+, opção+, perfil+, plano+, nível+, tema+, botão+, aba+, menu+, rótulo+,
    coluna+, campo+, chave+, valor, comando+, branch, canal+, fila+, grupo+, suíte+, checkout,
    clone, instalação, build, banco, ambiente+, diretório+, pasta+, versão+, conta, assinatura+,
    filtro+, busca, ação+, link+, cookie+, senha+, conexão+, consulta+, tipo+, número+, saldo,
    acesso, área, dificuldade, máquina+, juros`,
    signal: 'erro+, mensagem+, aviso+, exceção+, status, alerta+, cabeçalho+, motivo',
    artifact: `arquivo+, ficheiro+, endpoint+, rota+, url+, requisição+, linha+, registro+, tabela+,
    índice+, migração+, token+, sessão+, evento+, métrica+, item+, atributo+, parâmetro+, variável+,
    data+, id+, porta+, processo+, pacote+, dependência+, commit+, script+, seção+, título+, ícone,
    modal, formulário+, rodapé+, teclado, e-mail+, endereço+, permissão+, certificado+, disco,
    servidor+, preço+, pedido+, pagamento+, carrinho+, contador+, boleto+, fatura+, dígito+, lista+,
    categoria+, coluna+, nota fiscal, cabeçalho+, notificação+, transação+, backup+, log+,
    miniatura+, janela+, formato+, total, frete+, cupom+`,
    participle: 'pago+, suspenso+, desfeito+, refeito+, posto+, exposto+, extinto+',
    plain: `bem como, melhor esforço, caminho feliz, linguagem natural, texto simples|rico|claro,
    aspas simples, chave natural, boas vindas, dia|dias útil+, carga|vida útil, simples nacional,
    exclusão lógica, saldo|estoque suficiente, mais relevante+|recente+,
    lado|canto|botão|menu direito, quadrado perfeito, nome amigável, url|urls amigável+,
    mal formado+, tratado+, resolvido+, pensado+, considerado+, preparado+, abordado+, esperado+`,
};
/** `$command` stands for any command in backticks. */
const facts_SENSES = {
    'limpo+': `$command, árvore, status, git, repositório, diretório, pasta, lint, linter, build, cache,
    campo+, formulário+, carrinho, sessão, fila, tabela, banco, filtro+, histórico, console, log+`,
    'estável+': 'ordenação, ordem, id+, chave+, hash, entre, versão, canal',
    'seguro+': 'cookie+, flag, atributo, apólice',
    'alto+, baixo+, claro+': 'prioridade, severidade, tema, fundo',
    'legível+': 'dono, root, grupo, permissão+, máquina',
};

;// CONCATENATED MODULE: ./src/athena/criteria/portuguese/grammar.ts
const grammar_GRAMMAR = {
    determiner: `o, a, os, as, um, uma, uns, umas, este, esta, estes, estas, esse, essa, seu, sua, seus,
    suas, cada, todo+, qualquer, nenhum, nenhuma, algum, alguma`,
    definite: 'o, a, os, as',
    quantifier: 'cada, todo+',
    accompaniment: 'com',
    preposition: `de, do, da, dos, das, em, no, na, nos, nas, num, numa, para, pra, por, pelo+, com,
    sem, ao, aos, entre, sobre, sob, até, após, antes, depois, durante, como, via, contra, desde,
    que antes, do que antes, fácil+|simples|difícil+ de`,
    assignment: 'para, como, em, de',
    adverb: 'bem, mal, depressa',
    negation: 'não, nunca, ainda, sempre, já, também, agora, mais, menos',
    copula: `é, são, está, estão, ser, estar, seja, sejam, esteja, foi, foram, será, serão, ficar+,
    fique, permanecer+, continuar+, tornar+`,
    auxiliary: 'deve, devem, deverá, pode, podem, precisa, precisam, vai, vão, consegue, conseguem',
    lightVerb: `tem, ter, há, possui, possuem, dá, dão, oferecer+, fornecer+, proporcionar+, trazer,
    traz, trazem, usa, usam, utiliza, utilizam, segue, seguem, seguir, mantém, deixa, deixam,
    garantir+, apresenta, apresentam, faz, fazem, entrega, adota, produz, produzem, leva, levam`,
    relative: 'que, qual, cujo+, onde',
    conjunction: 'e, mas, ou, nem, porém',
    setup: 'dado|dada que|um|uma|o|a, quando, caso o|a|um|uma, se o|a|os|as|um|uma|não|houver, enquanto',
    outcome: 'então, senão, caso contrário, pronto|concluído quando',
    purpose: 'para que, porque, pois, de modo|forma que, a fim de, para facilitar|melhorar|evitar|manter',
    gloss: ':, (, —, –, -, ->, →, ou seja, isto é, por exemplo, medido+ por|pelo+',
    baseline: 'do que, que o|a anterior, em relação|comparação',
};

;// CONCATENATED MODULE: ./src/athena/criteria/portuguese/idioms.ts
const idioms_APPROVAL = `faz|fazem|fazer|faça * sentido, faz|fazem|fazer jus|justiça|bonito,
  à altura de|do|da|dos|das, dá|dão|dar conta, cumprir+ * papel,
  atender+|superar+|corresponder+ * expectativas|necessidades, deixar+ a desejar, na medida certa,
  no ponto, a contento, de bom tamanho|gosto, vale|valem a pena, boa|boas|melhores prática|práticas,
  bom senso, código limpo, princípios solid, agregar+ valor,
  nível|tom|lugar|dose|equilíbrio|tamanho certo|certa, alto nível|padrão, em bom|melhor estado,
  tirar+ de letra, em tempo hábil, está|ficou|fica ok|legal|redondo|redonda|show|top,
  aguentar+ * tranco, de verdade, segurar+ a onda|barra, fazer|faz|fazem a diferença,
  dá|dão pro gasto, quebrar+ o galho, nos trinques|conformes, de primeira, nota dez,
  acertar+ * tom|mão|cheio, levado+ a sério, como manda,
  hora|momento|medida|dose|quantidade|direção certo|certa, preparado+ para crescer|escalar,
  preparado+ para o futuro, dentro do razoável|aceitável, um salto|avanço,
  o necessário|essencial|básico|que deveria, dá|dão segurança|confiança|tranquilidade`;
const idioms_EFFECT_ON_PEOPLE = `inspirar+, encantar+, agradar+, impressionar+, cativar+, confunde,
  confundem, atrapalhar+, incomodar+, cansa, cansam,
  transmitir+|passar+|gerar+ * confiança|credibilidade|seriedade,
  transmitir+|passar+ segurança|profissionalismo, causar+|deixar+|passar+ * impressão, à vontade,
  sem|nenhuma|pouco|pouca * esforço|dificuldade|dificuldades|atrito|complicação|sustos|surpresas,
  dor|dores de cabeça, com facilidade|clareza|elegância|cuidado|rapidez|fluidez|tranquilidade,
  dá|dão gosto|prazer|vontade|orgulho, um prazer, chamar+|prender+ * atenção, saltar+ aos olhos,
  encher+ os olhos, de relance, curva de aprendizado|aprendizagem, carga cognitiva,
  fala|falam por si, fala|falam a língua, sem ajuda|treinamento|manual, mamão com açúcar,
  uma mão na roda, facilitar+ a vida, cair|cai|caem bem, conquistar+,
  passar+ uma imagem|ideia|sensação, sem dor|pensar|sofrimento|drama|estresse|enrolação|firulas,
  o que procura|precisa|importa`;
const idioms_STYLE = `a cara de|do|da, com cara de, se destaca|destacam, brilha, respira, ganhar+ vida,
  flui, fluem, gambiarra+, direto ao ponto, contar+ uma história, como uma luva,
  num piscar de olhos, capturar+|captar+|refletir+|traduzir+ * essência|espírito|identidade|valores,
  o mais * possível, roda|rodam liso|lisa|redondo, sob controle, complexidade desnecessária,
  combina|combinam com, conversa|conversam com a|o identidade|marca|resto|restante,
  em harmonia|sintonia, uma bagunça|beleza|delícia|maravilha`;
const idioms_IDIOMS = [idioms_APPROVAL, idioms_EFFECT_ON_PEOPLE, idioms_STYLE].join();

;// CONCATENATED MODULE: ./src/athena/criteria/portuguese/opinions.ts
const opinions_BEAUTY = `elegante+, bonito+, belo+, lindo+, feio+, atraente+, atrativo+, agradável+,
  desagradável+, harmonioso+, harmônico+, estético+, polido+, refinado+, sofisticado+, caprichado+,
  charmoso+, estiloso+, poluído+, despoluído+, minimalista+, coeso+, coerente+, marcante+, vibrante+,
  arrumado+, bagunçado+, apelativo+, chamativo+, deslumbrante+, arejado+, datado+`;
const opinions_FEELING = `amigável+, acolhedor+, convidativo+, envolvente+, cativante+, divertido+,
  prazeroso+, confortável+, encantador+, empolgante+, motivador+, inspirador+, tranquilizador+,
  memorável+, imersivo+, convincente+, persuasivo+, interessante+, irritante+, frustrante+,
  confuso+, cansativo+, chato+, intrusivo+, invasivo+, simpático+, educado+, cordial+, empático+,
  respeitoso+, gostoso+, fluido+, gratificante+, incômodo+, engessado+, jovem, descontraído+,
  descolado+, aconchegante+, maçante+, monótono+, estressante+, desajeitado+, amador+, instigante+,
  humanizado+, tranquilo+, emocionante+, surpreendente+`;
const opinions_CRAFT = `idiomático+, manutenível+, compreensível+, entendível+, inteligível+, intuitivo+,
  ergonômico+, autoexplicativo+, óbvio+, expressivo+, conciso+, sucinto+, enxuto+, didático+, útil+,
  inútil+, informativo+, significativo+, valioso+, esclarecedor+, complicado+, descomplicado+,
  performático+, rebuscado+, de alta|boa|ótima|baixa qualidade, de qualidade, de ponta,
  de primeira linha, pronto+ para produção, fácil+|simples|difícil+ de, de fácil,
  bem organizado+|estruturado+|escrito+|feito+|documentado+|testado+|projetado+|pensado+|definido+,
  bem explicado+|resolvido+|acabado+|dividido+|nomeado+|desenhado+|distribuído+|separado+|cuidado+,
  bem escolhido+|construído+|elaborado+|planejado+|arquitetado+|implementado+|redigido+`;
const opinions_ADEQUACY = `adequado+, inadequado+, aceitável+, inaceitável+, satisfatório+, razoável+, sensato+,
  decente+, apropriado+, tolerável+, suficiente+, abrangente+, relevante+, pertinente+, plausível+,
  realista+, ótimo+, ideal+, excelente+, excepcional+, impressionante+, incrível+, fantástico+,
  maravilhoso+, perfeito+, impecável+, péssimo+, excessivo+, exagerado+, perceptível+,
  imperceptível+, desprezível+, condizente+, bacana+, primoroso+`;
const opinions_OPINIONS = {
    taste: [opinions_BEAUTY, opinions_FEELING, opinions_CRAFT, opinions_ADEQUACY].join(),
    quality: `bom, boa, bons, boas, melhor, melhores, ruim+, pior, limpo+, claro+, simples, fácil+,
    rápido+, veloz+, ágil+, lento+, suave+, responsivo+, eficiente+, eficaz+, robusto+, resiliente+,
    confiável+, fiável+, sólido+, estável+, forte+, seguro+, escalável+, flexível+, extensível+,
    modular, modulares, reutilizável+, testável+, legível+, usável+, acessível+, previsível+,
    consistente+, uniforme+, lógico, natural+, moderno+, profissional+, premium, rico+,
    inteligente+, poderoso+, leve+, equilibrado+, justo+, preciso, descritivo+, detalhado+, sutil+,
    discreto+, familiar, conveniente+, prático, nítido+, fiel, organizado+, desacoplado+, complexo+,
    objetivo, objetivas, cuidadoso+, bem, mal, depressa, direito, saudável+, maduro+, versátil+,
    direto, transparente para`,
    magnitude: `pequeno+, grande+, curto+, longo+, baixo+, alto+, menor, menores, maior, maiores, mínimo+,
    pesado+, moderado+, compacto+, breve+, raro+, reduzido+`,
    betterment: `melhorar+, melhoria+, aprimorar+, otimizar+, simplificar+, modernizar+, facilitar+,
    aperfeiçoar+, agilizar+, enriquecer+, valorizar+`,
    hedge: `corretamente, correctamente, devidamente, graciosamente, normalmente, etc, tudo funciona,
    como esperado|deveria|deveriam|deve|previsto, conforme esperado|necessário|previsto,
    conforme|como o esperado, quando|se|onde necessário|possível|apropriado, sem problemas,
    de forma|maneira|modo correto+|gracioso+`,
    degree: `muito, bastante, demais, demasiado, bem mais, tão, realmente, extremamente, altamente,
    super, o suficiente|bastante, pouco, relativamente, consideravelmente`,
    perception: 'parecer+, pareça, soa, soam, aparenta, aparentam, se sente|sentem, sente-se, sentem-se',
    person: `usuário+, utilizador+, pessoa+, cliente+, desenvolvedor+, dev+, programador+, leitor+,
    revisor+, jogador+, visitante+, equipe+, equipa+, time, novato+, iniciante+, aluno+, público,
    ninguém, alguém, todos, quem, operador+, gestor+, paciente+, colaborador+, qualquer um`,
    attitude: `feliz+, satisfeito+, contente+, confiante+, encantado+, perdido+, frustrado+, gostar+,
    adorar+, amar+, preferir+, apreciar+, confiar+, entender+, compreender+, acha, acham, considera,
    consideram, reclamar+, perceber+, se perde|perdem, sabe|sabem o|onde|como`,
    aspect: `design, código, arquitetura, estrutura+, implementação, solução, abordagem, abstração+,
    interface+, api, layout, estilo, visual, aparência, aspecto, tipografia, nome+, forma, maneira,
    jeito, base, padrão+, desempenho, performance, velocidade, latência, qualidade, cobertura,
    segurança, acessibilidade, consumo, uso, complexidade, acoplamento, impacto, custo, tempo+,
    tratamento, separação, hierarquia, fluxo+, navegação, animação+, transição+, documentação,
    explicação+, visão, instrução+, exemplo+, comentário+, texto+, linguagem, resultado+, respostas,
    sugestão+, recomendação+, comportamento, lógica, função+, método+, classe+, módulo+,
    componente+, contraste, ideia, noção, leitura, manutenção, memória, tamanho, carregamento,
    testes, de modo|forma|maneira`,
    soft: `design, arquitetura, visual, layout, interface, tipografia, paleta, cores, logo, ícones,
    ilustrações, redação, escrita, narrativa, trilha, ritmo, jogabilidade, produto, identidade,
    marca, jargão, ruído, pessoa+, ninguém, qualquer um, novato+, iniciante+, leigo+, leitor+,
    público, olhos, importa, importante+, essencial+, coisas, tudo, no geral, dia a dia, futuro+,
    longo prazo, a sério, cuidado, esforço, ajudar+, incentivar+, convidar+, respeitar+, merecer+,
    qualidade, jeito, ar, mais, menos, brigar+, entre si, dor`,
    impression: `tom, clima, personalidade, charme, experiência, impressão de, sensação, elegância,
    beleza, legibilidade, manutenibilidade, usabilidade, clareza, simplicidade, espírito, essência,
    confiança, credibilidade, profissionalismo, harmonia, satisfação, fluidez, leveza, capricho, ux,
    pegada, imagem profissional, atmosfera, encanto, conforto, requinte`,
};

;// CONCATENATED MODULE: ./src/athena/criteria/portuguese/language.ts




const portuguese = {
    vocabulary: { ...grammar_GRAMMAR, ...opinions_OPINIONS, ...facts_FACTS, idiom: idioms_IDIOMS },
    senses: facts_SENSES,
    adjectiveFollowsNoun: true,
    inflect: language_inflect,
    adjectivesOf: language_adjectivesOf,
    roleByForm: language_roleByForm,
};
/** What replaces a word's ending: the third person and participles of verbs, gender and number. */
const ENDINGS = Object.entries({
    ar: 'ar a am ou ado ada ados adas ando',
    er: 'er e em eu ido ida idos idas endo',
    ir: 'ir e em iu ido ida idos idas indo',
    ao: 'ao oes',
    or: 'or ora ores oras',
    vel: 'vel veis',
    il: 'il eis is',
    al: 'al ais',
    o: 'o a os as',
    m: 'm ns',
    z: 'z zes',
}).map(([ending, forms]) => ({ ending, forms: forms.split(' ') }));
function language_inflect(word) {
    const rule = ENDINGS.find(({ ending }) => word.endsWith(ending));
    if (rule === undefined)
        return [word, `${word}s`];
    const stem = word.slice(0, -rule.ending.length);
    return rule.forms.map((form) => stem + form);
}
function language_adjectivesOf(word) {
    return word.endsWith('mente') ? [word.slice(0, -'mente'.length)] : [];
}
function language_roleByForm(word) {
    if (/[ai]d[oa]s?$/.test(word))
        return 'participle';
    return /^bem-(?!suced|vind|formad)|issim[oa]s?$/.test(word) ? 'taste' : undefined;
}

;// CONCATENATED MODULE: ./src/athena/criteria/language.ts




const englishLexicon = compiledOnFirstUse(english);
const portugueseLexicon = compiledOnFirstUse(portuguese);
/** Common words that belong to no neighbouring language. */
const ENGLISH_MARKERS = (0,model_words/* wordSet */.dD)('the is are and with of that it be has when not from');
const PORTUGUESE_MARKERS = (0,model_words/* wordSet */.dD)('o os é sao nao com um uma em ao da dos das na fica tem pelo');
/** Spanish, French, Italian, German and Dutch share words such as "elegante" with those two. */
const FOREIGN_MARKERS = (0,model_words/* wordSet */.dD)(`el la los las es y con del una muy debe son le les est et une des
  du sont avec pour doit il di che sono della gli molto der die ist und sind nicht mit ein eine wird
  het een zijn van niet`);
/** Below this share of known words, a sentence is taken to be in another language. */
const LEAST_KNOWN_SHARE = 0.2;
const FEWEST_WORDS = 3;
/** The lexicon of the sentence's language, if that is English or Portuguese. */
function lexiconFor(tokens) {
    const words = tokens.filter(({ kind }) => kind === 'word').map(({ key }) => key);
    const count = (known) => words.filter((word) => known.has(word) || known.has(word.split('-')[0] ?? '')).length;
    const [englishMarkers, portugueseMarkers] = [count(ENGLISH_MARKERS), count(PORTUGUESE_MARKERS)];
    if (count(FOREIGN_MARKERS) > Math.max(englishMarkers, portugueseMarkers))
        return undefined;
    if (englishMarkers > 0 && portugueseMarkers === 0)
        return englishLexicon();
    const englishScore = count(englishLexicon().phrasesByFirstWord) + englishMarkers;
    const portugueseScore = count(portugueseLexicon().phrasesByFirstWord) + portugueseMarkers;
    const isTooShortToTell = words.length < FEWEST_WORDS && words.every((word) => /^[ -~]+$/.test(word));
    const isKnown = Math.max(englishScore, portugueseScore) >= words.length * LEAST_KNOWN_SHARE;
    if (!isKnown && !isTooShortToTell)
        return undefined;
    return portugueseScore > englishScore ? portugueseLexicon() : englishLexicon();
}
function compiledOnFirstUse(language) {
    let lexicon;
    return () => (lexicon ??= compile(language));
}

;// CONCATENATED MODULE: ./src/athena/criteria/position.ts

const ADJECTIVES = ['taste', 'quality', 'magnitude'];
const VERBS = ['copula', 'auxiliary', 'lightVerb', 'perception'];
const FUNCTION_WORDS = [
    ...VERBS,
    'determiner',
    'preposition',
    'relative',
    'baseline',
    'negation',
    'degree',
    'bound',
];
const LONGEST_NOUN_PHRASE = 3;
/** Whether the adjective at `index` is what the clause asserts, rather than part of a noun phrase. */
function isPredicate(terms, index, lexicon) {
    // An adjective that governs a verb, as in "makes it easy to add", describes no noun.
    if (terms[index]?.isAdverb || is(terms[index], 'preposition'))
        return true;
    const head = terms[indexBeforeModifiers(terms, index)];
    // After an article or before the verb, the word is a noun or describes one: "the light is on".
    if (is(head, 'determiner') || (head === undefined && is(terms[index + 1], 'copula'))) {
        return false;
    }
    return is(head, 'copula', 'perception') || nounsOf(terms, index, lexicon).length === 0;
}
/** "Queries that are slow" picks out some queries, and asserts nothing of them. */
function isRestrictive(terms, index) {
    const head = indexBeforeModifiers(terms, index);
    return is(terms[head], 'copula') && is(terms[head - 1], 'relative');
}
/** "The pretty printer indents" takes the adjective for granted, as part of a name. */
function isPresupposed(terms, index) {
    return (is(terms[0], 'definite') &&
        index <= 2 &&
        index < subjectOf(terms).length &&
        index < terms.length - 1);
}
/** The nouns that the adjective at `index` describes, nearest first. */
function nounsOf(terms, index, { language }) {
    const usual = nounsFrom(terms, index, language.adjectiveFollowsNoun ? -1 : 1);
    if (!language.adjectiveFollowsNoun)
        return usual;
    const followsVerb = is(usual[0], 'action') && usual.length > 1;
    return usual.length > 0 && !followsVerb
        ? usual.slice(0, 1)
        : nounsFrom(terms, index, 1).slice(0, 1);
}
function nounsFrom(terms, index, step) {
    const nouns = [];
    let at = index + step;
    while (isListedAdjective(terms[at]))
        at += step;
    for (; nouns.length < LONGEST_NOUN_PHRASE; at += step) {
        const term = terms[at];
        if (term === undefined || term.kind === 'mark')
            break;
        if (is(term, ...FUNCTION_WORDS) && !is(term, 'impression', 'aspect'))
            break;
        nouns.push(term);
    }
    return nouns;
}
/** The terms before the clause's verb. */
function subjectOf(terms) {
    const verb = terms.findIndex((term, index) => is(term, ...VERBS) ||
        (index > 0 && is(term, 'action') && !is(terms[index - 1], 'determiner', 'preposition')));
    return verb < 0 ? terms : terms.slice(0, verb);
}
/** Where the words to quote start and end: "too long", "feels natural", "flexible enough". */
function spanOf(terms, index) {
    const term = terms[index];
    const next = terms[index + 1];
    const needsNext = is(term, 'degree', 'perception') && next?.kind === 'word';
    const leansBack = is(term, 'degree') && (next === undefined || is(next, 'preposition'));
    const first = leansBack ? (terms[index - 1] ?? term) : term;
    const last = needsNext && !leansBack ? next : term;
    return { start: first?.start ?? 0, end: last?.end ?? 0 };
}
function isListedAdjective(term) {
    return term?.key === ',' || is(term, 'conjunction', ...ADJECTIVES);
}
function indexBeforeModifiers(terms, index) {
    let at = index - 1;
    while (isListedAdjective(terms[at]) || is(terms[at], 'degree', 'negation'))
        at--;
    return at;
}

;// CONCATENATED MODULE: ./src/athena/criteria/place.ts
/** An outright verdict stands unless the sentence goes on to define it. */
function weighVerdict({ rest, gloss, clause }) {
    const isDefined = gloss.event || gloss.threshold || (clause.event && rest.threshold);
    return isDefined ? 'doubtful' : 'subjective';
}

;// CONCATENATED MODULE: ./src/athena/criteria/weigh-adjectives.ts




function weighTaste(place) {
    const { terms, index, lexicon, clause, rest, later, sentence, term } = place;
    if (is(term, 'preposition') && isNumber(terms[index + 1]))
        return undefined;
    if (isRestrictive(terms, index) && rest.event)
        return 'doubtful';
    if (isPredicate(terms, index, lexicon)) {
        if (isUsedAsValue(place))
            return undefined;
        return term.isAdverb && clause.event && rest.value ? 'doubtful' : weighVerdict(place);
    }
    const nouns = nounsOf(terms, index, lexicon);
    if (is(nouns[0], 'label') && isObservable(sentence))
        return undefined;
    if (isPresupposed(terms, index))
        return isObservable(rest) ? undefined : 'doubtful';
    if (nouns.some((noun) => is(noun, 'signal')) && sentence.event)
        return 'doubtful';
    if (isConcrete(nouns.at(-1)) && clause.event)
        return 'doubtful';
    const isInSubject = subjectOf(terms).includes(term) && rest.event;
    const isSpelledOut = clause.event && (rest.value || rest.event || later.value);
    return isInSubject || isSpelledOut ? 'doubtful' : weighVerdict(place);
}
function weighQuality(place) {
    const { terms, index, lexicon, rest, gloss } = place;
    if (rest.threshold || gloss.threshold)
        return undefined;
    if (isRestrictive(terms, index) && rest.event)
        return undefined;
    return isPredicate(terms, index, lexicon) ? weighPredicate(place) : weighAttribute(place);
}
function weighMagnitude({ terms, index, lexicon, rest, gloss, later, }) {
    const hasMeasure = isNumber(terms[index - 1]) || is(terms[index - 1], 'unit');
    const hasBaseline = terms.slice(index).some((term) => is(term, 'baseline'));
    if (hasMeasure || hasBaseline || rest.value || rest.event || isObservable(gloss)) {
        return undefined;
    }
    const before = terms.slice(0, index);
    if (!isPredicate(terms, index, lexicon)) {
        const isTheClaim = is(before.at(-1), 'lightVerb') || is(before.at(-2), 'lightVerb');
        return isTheClaim && is(nounsOf(terms, index, lexicon).at(-1), 'aspect')
            ? 'subjective'
            : undefined;
    }
    if (!before.some((term) => is(term, 'copula')) || evidenceIn(before).event)
        return undefined;
    const isBareClaim = index === terms.length - 1 && !before.some(isConcrete);
    const isVague = isBareClaim || before.some((term) => is(term, 'aspect'));
    return isVague && !isObservable(later) ? 'subjective' : 'doubtful';
}
/** "The page is fast", "loads quickly". */
function weighPredicate(place) {
    const { term, clause, rest, later, gloss } = place;
    if (isUsedAsValue(place))
        return undefined;
    const isSpelledOut = (clause.event && rest.value) || (term.isAdverb && rest.event) || gloss.value;
    return isSpelledOut || later.event || later.threshold ? 'doubtful' : 'subjective';
}
/** "A clean design" judges; "a clean checkout builds" only says which checkout. */
function weighAttribute(place) {
    const { term, terms, index, lexicon, clause, rest, later, sentence } = place;
    const nouns = nounsOf(terms, index, lexicon);
    if (is(nouns[0], 'label') || isValue(nouns[0]))
        return undefined;
    if (isPresupposed(terms, index))
        return undefined;
    if (subjectOf(terms).includes(term) && isObservable(rest))
        return undefined;
    if (nouns.some((noun) => is(noun, 'signal')) && sentence.event) {
        return sentence.value ? undefined : 'doubtful';
    }
    if (is(nouns.at(-1), 'aspect', 'impression')) {
        const isSpelledOut = rest.event || (clause.event && rest.value) || later.event;
        return isSpelledOut ? 'doubtful' : 'subjective';
    }
    if (is(terms[index - 1], 'definite') && isObservable(sentence))
        return undefined;
    if (clause.event)
        return sentence.value || nouns.some(isConcrete) ? undefined : 'doubtful';
    const isTheClaim = terms.slice(0, index).some((other) => is(other, 'lightVerb', 'copula'));
    if (isTheClaim && !isObservable(rest) && !later.event)
        return 'subjective';
    return isObservable(sentence) ? undefined : 'doubtful';
}
/** "Set to easy" and "marked as helpful" use the word as a value. */
function isUsedAsValue({ term, terms, index, clause }) {
    return (!term.isAdverb && clause.event && is(terms[indexBeforeModifiers(terms, index)], 'assignment'));
}

;// CONCATENATED MODULE: ./src/athena/criteria/weigh-phrases.ts




/** With a concrete object, the words may be meant literally: "fits in 512 KB". */
function weighIdiom(place) {
    const { terms, index, rest } = place;
    if (isNumber(terms[index + 1]))
        return undefined;
    const object = terms.slice(index + 1, index + 4);
    const end = object.findIndex((term) => is(term, 'preposition'));
    const isLiteral = object
        .slice(0, end < 0 ? undefined : end)
        .some((term) => isConcrete(term) || isValue(term));
    return isLiteral || rest.threshold ? 'doubtful' : weighVerdict(place);
}
function weighBetterment({ term, terms, index, rest, gloss, later, clause, }) {
    const isMeasured = terms.slice(index).some(isNumber) || gloss.threshold;
    if (isMeasured ||
        (subjectOf(terms).includes(term) && rest.event) ||
        (isPresupposed(terms, index) && isObservable(rest))) {
        return undefined;
    }
    return clause.event || isObservable(later) ? 'doubtful' : 'subjective';
}
function weighHedge({ terms, index, rest, later, sentence }) {
    if (isPresupposed(terms, index) && isObservable(rest))
        return undefined;
    if (sentence.event && (rest.value || later.value))
        return undefined;
    if (isObservable(sentence) || terms.some(isValue))
        return 'doubtful';
    // "Works correctly for empty input" names a case that can be tried.
    return terms.slice(index).some((term) => is(term, 'state')) ? 'doubtful' : 'subjective';
}
function weighDegree(place) {
    const { terms, index, clause, rest } = place;
    const next = terms[index + 1];
    if (rest.threshold || isValue(next) || is(next, 'state', 'action'))
        return undefined;
    if (is(terms[index - 1], 'quality', 'taste'))
        return weighVerdict(place);
    if (clause.event)
        return is(next, 'taste', 'quality') ? 'doubtful' : undefined;
    return place.later.event ? 'doubtful' : weighVerdict(place);
}
function weighPerception(place) {
    const { terms, index, rest } = place;
    const next = terms[index + 1];
    if (next === undefined || index === 0 || is(next, 'preposition', 'copula'))
        return undefined;
    if (is(terms[index - 1], 'determiner') || isValue(next))
        return undefined;
    return rest.value && !is(next, 'taste', 'quality', 'degree') ? 'doubtful' : weighVerdict(place);
}
function weighAttitude(place) {
    const before = place.terms.slice(0, place.index);
    if (!before.some((term) => is(term, 'person')))
        return undefined;
    if (is(before.at(-1), 'determiner', 'relative') || evidenceIn(before).event)
        return undefined;
    // "8 of 10 testers prefer it" is a count.
    if (evidenceIn(before).threshold || before.filter(isNumber).length > 1)
        return undefined;
    if (place.later.event && place.later.value)
        return undefined;
    return place.rest.event || place.later.event ? 'doubtful' : weighVerdict(place);
}
function weighImpression({ sentence }) {
    if (!isObservable(sentence))
        return 'subjective';
    return sentence.value || sentence.artifact ? undefined : 'doubtful';
}
function weighSoft({ sentence, terms, index }) {
    if (is(terms[0], 'quantifier') || is(terms[index + 1], 'label'))
        return undefined;
    if (isObservable(sentence))
        return undefined;
    return sentence.artifact ? 'doubtful' : 'subjective';
}

;// CONCATENATED MODULE: ./src/athena/criteria/opinions.ts





const WEIGHERS = {
    taste: weighTaste,
    quality: weighQuality,
    magnitude: weighMagnitude,
    betterment: weighBetterment,
    hedge: weighHedge,
    degree: weighDegree,
    perception: weighPerception,
    idiom: weighIdiom,
    attitude: weighAttitude,
    impression: weighImpression,
    soft: weighSoft,
};
/** How many of the following clauses may explain an opinion. */
const REACH = 3;
function opinionsIn(clauses, lexicon) {
    const sentence = evidenceOfClaims(clauses);
    const isChecklist = listsObservations(clauses);
    return clauses.flatMap(({ kind, terms, evidence }, number) => {
        const following = clauses.slice(number + 1, number + 1 + REACH);
        const [next] = following;
        return opinionsInClause(kind, {
            terms,
            lexicon,
            clause: evidence,
            later: evidenceOfClaims(following),
            gloss: evidenceOfClaims(next?.kind === 'gloss' ? following : []),
            sentence,
            isChecklist,
            hasTrigger: next?.kind === 'setup' && next.evidence.event,
        });
    });
}
function evidenceOfClaims(clauses) {
    return combine(clauses.filter(({ kind }) => kind !== 'setup').map(({ evidence }) => evidence));
}
function opinionsInClause(kind, around) {
    const { terms } = around;
    const opinions = [];
    for (const [index, term] of terms.entries()) {
        if (!term.roles.some((role) => role in WEIGHERS))
            continue;
        const place = { term, index, rest: evidenceIn(terms, index + 1), ...around };
        const alone = term.roles.map((role) => WEIGHERS[role]?.(place)).find(Boolean);
        const weight = alone && weightInClause(alone, kind, place);
        if (weight)
            opinions.push({ weight, ...spanOf(terms, index) });
    }
    return opinions;
}
/** "When the network is slow" and "so that it is easy to find" are not what must hold. */
function weightInClause(weight, kind, place) {
    if (kind === 'setup')
        return is(place.term, 'taste', 'idiom') ? 'doubtful' : undefined;
    return (kind === 'purpose' && place.sentence.event) || isAside(place) ? 'doubtful' : weight;
}
/** One loose word does not sink a sentence that says what to do and what to see. */
function isAside({ term, terms, index, lexicon, clause, isChecklist, hasTrigger }) {
    const isAsserted = terms.slice(0, index + 1).some((other) => is(other, 'copula', 'perception'));
    if (isChecklist && (!isAsserted || clause.event))
        return true;
    if (!is(term, 'taste', 'quality'))
        return false;
    if (!term.isAdverb && isPredicate(terms, index, lexicon))
        return false;
    const lead = terms.slice(Math.max(0, index - 2), index);
    return clause.event && (hasTrigger || lead.some((other) => is(other, 'accompaniment')));
}
function listsObservations(clauses) {
    const claims = clauses.filter(({ kind }) => kind !== 'setup');
    return claims.length >= 3 && claims.filter(({ evidence }) => evidence.event).length >= 2;
}

;// CONCATENATED MODULE: ./src/athena/criteria/judge.ts






const WHOLLY_QUOTED = /^["“]([^"“”]+)["”]$/;
function judgeCriterion(criterion) {
    const text = criterion.normalize('NFC').trim().replace(WHOLLY_QUOTED, '$1');
    const tokens = tokenize(text);
    const lexicon = lexiconFor(tokens);
    if (lexicon === undefined)
        return { verdict: 'unread', words: [] };
    const clauses = clausesOf(termsOf(tokens, lexicon)).map(({ kind, terms: written }) => {
        const meant = withTechnicalSenses(written, lexicon);
        return { kind, terms: meant, evidence: evidenceIn(meant) };
    });
    const opinions = opinionsIn(clauses, lexicon);
    for (const verdict of ['subjective', 'doubtful']) {
        const found = opinions.filter(({ weight }) => weight === verdict);
        if (found.length > 0)
            return { verdict, words: quote(text, found) };
    }
    return { verdict: isCheckable(clauses) ? 'measurable' : 'doubtful', words: [] };
}
/** Whether any part of a criterion can be observed, whatever opinion stands beside it. */
function namesObservable(criterion) {
    const tokens = tokenize(criterion.normalize('NFC'));
    const lexicon = lexiconFor(tokens);
    if (lexicon === undefined)
        return true;
    return clausesOf(termsOf(tokens, lexicon)).some(({ terms }) => isObservable(evidenceIn(withTechnicalSenses(terms, lexicon))));
}
/** With no opinion against it, a hint is enough: a thing, a trigger, or two values to compare. */
function isCheckable(clauses) {
    return (clauses.some(({ evidence }) => isObservable(evidence) || evidence.artifact) ||
        clauses.flatMap(({ terms }) => terms.filter(isValue)).length > 1);
}
/** The words of each opinion, with neighbouring opinions as one phrase. */
function quote(text, opinions) {
    const spans = [];
    for (const { start, end } of opinions) {
        const last = spans.at(-1);
        if (last && start <= last.end + 1)
            last.end = Math.max(last.end, end);
        else
            spans.push({ start, end });
    }
    return [...new Set(spans.map(({ start, end }) => text.slice(start, end)))];
}

// EXTERNAL MODULE: ./src/shell/cannot-fail.ts
var cannot_fail = __webpack_require__(9792);
// EXTERNAL MODULE: ./src/shell/prose.ts
var prose = __webpack_require__(1409);
// EXTERNAL MODULE: ./src/shell/read-script.ts + 1 modules
var read_script = __webpack_require__(3970);
// EXTERNAL MODULE: ./src/athena/checks/tools.ts
var tools = __webpack_require__(2590);
// EXTERNAL MODULE: ./src/athena/checks/why-not-run.ts + 1 modules
var why_not_run = __webpack_require__(4009);
;// CONCATENATED MODULE: ./src/athena/conditions/verification.ts






const CONSTANT = /^(?:echo|printf|true|:|exit|sleep|cd)$/;
const DISCARDS = /(?:\|\| ?(?:true|:|exit 0)|; ?(?:true|exit 0))$/;
const BY_HAND = /\b(?:manual|human|visual|checkpoint|review|covered|verified|see|skip|n\/a)/i;
/** In words. A longer `echo` is a note on how the task is checked. */
const LONGEST_FILLER = 6;
const MEANT_TO_FAIL = /\bRED\b|\b(?:[Ff]ail|[Ee]rror message|skip|pending)/;
const USE_A_CHECK = 'Use a command that exits with an error when the task is not done, such as its tests.';
function verificationProblems(task, { contract }) {
    const all = task.verification?.items ?? [];
    if (!contract) {
        const checks = all.filter((check) => !(0,why_not_run/* whyNoCheck */.s)(check, task));
        // The other steps, or the words beside them, may be what verifies the task.
        const isAll = checks.length === all.length || all.every(({ expects }) => expects !== 'output');
        return cannotFail(task, checks, isAll && checks.every((check) => tellsNothing(check, task)));
    }
    const inWords = all.filter(({ value }) => (0,prose/* isProse */.y6)(value));
    return [
        ...inWords.map(({ value, line }) => ({
            line,
            severity: 'MINOR',
            subject: `${task.id}: ${value}`,
            message: `The verification ${verification_quote(value)} of ${task.id} is prose, so it is not run.`,
            action: USE_A_CHECK,
        })),
        ...cannotFail(task, all.filter((check) => !inWords.includes(check)), true),
    ];
}
/** One command that can fail is enough: the others may only prepare or report. */
function cannotFail({ id }, checks, isVacuous) {
    const [first, ...others] = checks;
    const why = first && (0,cannot_fail/* whyCannotFail */.k)(first.value);
    if (!why || others.some(({ value }) => (0,cannot_fail/* whyCannotFail */.k)(value) === undefined))
        return [];
    const rest = others.length > 0 ? ' Its other commands cannot fail either.' : '';
    const reader = isVacuous ? '' : ' Only someone who reads its output can judge it.';
    return [
        {
            line: first.line,
            subject: `${id}: verification`,
            message: `The verification ${verification_quote(first.value)} of ${id} cannot fail: ${why}.${rest}${reader}`,
            action: USE_A_CHECK,
            ...(!isVacuous && { severity: 'MINOR' }),
        },
    ];
}
/** `echo done` and `npm test || true` tell an agent no more than a gate; `… || echo FAIL` does. */
function tellsNothing({ value, expects }, { description, criteria }) {
    const { commands } = (0,read_script/* readScript */.U)(value);
    if (commands.every(({ name }) => CONSTANT.test(name))) {
        return (!BY_HAND.test(value) && !value.includes('$') && value.split(' ').length <= LONGEST_FILLER);
    }
    const shows = commands.some((command) => tools/* SEARCHES */.vF.has(command.name) || ((0,tools/* onlyPrints */.FH)(command) && command.name !== 'cd'));
    const words = [description, ...(criteria?.items ?? [])].map((text) => text?.value).join('\n');
    return DISCARDS.test(value) && expects === 'success' && !shows && !MEANT_TO_FAIL.test(words);
}
function verification_quote(text) {
    return (0,model_words/* code */.aY)((0,model_words/* shorten */.ml)(text, 80));
}

;// CONCATENATED MODULE: ./src/athena/conditions/criteria.ts



const LONGEST_QUOTE = 80;
const OBSERVABLES = 'an output, an exit code, the content of a file, or a number with its limit';
const criteria = {
    number: 7,
    name: 'criteria',
    title: 'Ambiguous Acceptance Criteria',
    severity: 'MAJOR',
    summary: 'Every acceptance criterion names something observable, and every verification can fail.',
    reason: 'A task is done when its criteria hold, so two people must be able to agree on whether they do. ' +
        'A criterion in English or Portuguese that rests on an opinion is MAJOR, and a doubtful one is MINOR. ' +
        'Code, quotations, names and technical terms such as "clean checkout" are not opinions, and no ' +
        'criterion is rejected for being in another language. A task whose verification commands all ' +
        'succeed whatever happens, such as `echo done` or `npm test || true`, is MAJOR; a verification in ' +
        'prose is MINOR, and is not run. In the formats that are written for an agent, who reads the output, ' +
        'only criteria and commands that leave nothing at all to observe are MAJOR.',
    example: {
        language: 'markdown',
        failing: '- **Acceptance Criteria:** The code looks clean.',
        mended: '- **Acceptance Criteria:** `npm run lint` reports 0 errors.',
    },
    check,
};
function check({ tasks, criteria: general = [], unknownRequirements = [], traits }) {
    const judge = (owner, items) => items.map((item) => ({ owner, ...item, ...judgeCriterion(item.value) }));
    const groups = [
        ...tasks.map(({ id, criteria, manual }) => judge(id, manual ? [] : (criteria?.items ?? []))),
        judge('the plan', general),
    ];
    const judged = groups.flat();
    const verified = tasks.filter((task) => task.verification?.items.length);
    if (judged.length + verified.length + unknownRequirements.length === 0) {
        return { notApplicable: 'No task has an acceptance criterion or a verification command.' };
    }
    const problems = [
        ...(traits.contract ? judged.flatMap(criterionProblems) : groups.flatMap(opinionsAmong)),
        ...verified.flatMap((task) => verificationProblems(task, traits)),
        ...unknownRequirements.map(unknownRequirement),
    ];
    return {
        problems: problems.sort((a, b) => a.line - b.line),
        evidence: evidenceOf(judged, verified.length),
    };
}
/** For an agent, criteria add up to one description, which fails only if none of it can be observed. */
function opinionsAmong(group) {
    const opinions = group.filter(({ verdict }) => verdict === 'subjective');
    const isAllOpinion = opinions.length === group.length &&
        opinions.every(({ value, path }) => path === undefined && !namesObservable(value));
    return opinions
        .flatMap(criterionProblems)
        .map((problem) => (isAllOpinion ? problem : { ...problem, severity: 'MINOR' }));
}
function unknownRequirement({ value, line }) {
    return {
        line,
        severity: 'MINOR',
        message: `A task refers to requirement ${(0,model_words/* code */.aY)(value)}, which the requirements do not have.`,
        action: 'Correct the number, or add the requirement.',
    };
}
function evidenceOf(judged, verifiedTasks) {
    const unread = judged.filter(({ verdict }) => verdict === 'unread').length;
    const read = (0,model_words/* plural */.LS)(judged.length - unread, 'criterion', 'criteria');
    const examined = `Examined ${read} and the verification of ${(0,model_words/* plural */.LS)(verifiedTasks, 'task')}.`;
    if (unread === 0)
        return examined;
    return `${examined} Did not judge ${(0,model_words/* plural */.LS)(unread, 'criterion', 'criteria')} in a language other than English or Portuguese.`;
}
function criterionProblems({ owner, value, line, path, verdict, words, }) {
    if (verdict === 'measurable' || verdict === 'unread')
        return [];
    const criterion = `The criterion ${criteria_quote(value)} of ${owner}`;
    const quoted = (0,model_words/* listOf */.c3)(words.map(criteria_quote));
    const problem = { line, path, subject: `${owner}: ${value}` };
    if (verdict === 'subjective') {
        return [
            {
                ...problem,
                message: `${criterion} is subjective: it rests on ${quoted}, which two people may judge differently.`,
                action: `Replace ${quoted} with what can be observed: ${OBSERVABLES}.`,
            },
        ];
    }
    const doubt = words.length > 0 ? `it leaves ${quoted} undefined` : 'it seems to name nothing observable';
    return [
        {
            ...problem,
            severity: 'MINOR',
            message: `${criterion} may not be measurable: ${doubt}.`,
            action: `Say what will be observed when it holds: ${OBSERVABLES}.`,
        },
    ];
}
function criteria_quote(text) {
    return (0,model_words/* code */.aY)((0,model_words/* shorten */.ml)(text, LONGEST_QUOTE));
}

// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(7978);
// EXTERNAL MODULE: ./src/athena/packages/ecosystem.ts
var packages_ecosystem = __webpack_require__(413);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(9452);
// EXTERNAL MODULE: ./src/athena/packages/allowed.ts
var allowed = __webpack_require__(5797);
// EXTERNAL MODULE: ./src/athena/packages/declared.ts + 3 modules
var declared = __webpack_require__(2267);
;// CONCATENATED MODULE: ./src/athena/packages/providers.ts

/** Reads lines of `name: package package…`. */
function table(text) {
    return new Map(text
        .trim()
        .split(/\s*[\n|]\s*/)
        .map((row) => {
        const [name = '', packages = ''] = row.split(': ');
        return [name, packages.split(' ')];
    }));
}
const NPM_PROGRAMS = table(`
  tsc: typescript | tsserver: typescript | playwright: playwright @playwright/test | ng: @angular/cli
  nest: @nestjs/cli | biome: @biomejs/biome | ncc: @vercel/ncc | swc: @swc/cli | babel: @babel/cli
  changeset: @changesets/cli | commitlint: @commitlint/cli | svelte-kit: @sveltejs/kit | cdk: aws-cdk
  run-s: npm-run-all npm-run-all2 | run-p: npm-run-all npm-run-all2 | sequelize: sequelize-cli
  depcruise: dependency-cruiser | lhci: @lhci/cli | vsce: @vscode/vsce | firebase: firebase-tools
  graphql-codegen: @graphql-codegen/cli | cucumber-js: @cucumber/cucumber | sls: serverless
  vue-cli-service: @vue/cli-service | nuxi: nuxt | attw: @arethetypeswrong/cli | cap: @capacitor/cli`);
const PYTHON_MODULES = table(`
  yaml: pyyaml | PIL: pillow | bs4: beautifulsoup4 | sklearn: scikit-learn | skimage: scikit-image
  cv2: opencv-python opencv-python-headless opencv-contrib-python | dateutil: python-dateutil
  dotenv: python-dotenv | jwt: pyjwt | jose: python-jose | attr: attrs | git: gitpython
  Crypto: pycryptodome pycrypto | OpenSSL: pyopenssl | serial: pyserial | usb: pyusb | zmq: pyzmq
  MySQLdb: mysqlclient | fitz: pymupdf | docx: python-docx | pptx: python-pptx | magic: python-magic
  rest_framework: djangorestframework | rest_framework_simplejwt: djangorestframework-simplejwt
  corsheaders: django-cors-headers | django_filters: django-filter | grpc: grpcio | dns: dnspython
  bson: pymongo | gridfs: pymongo | pkg_resources: setuptools | mpl_toolkits: matplotlib
  github: pygithub | nacl: pynacl | wx: wxpython | gi: pygobject | win32api: pywin32 | win32com: pywin32
  googleapiclient: google-api-python-client | websocket: websocket-client | multipart: python-multipart
  telegram: python-telegram-bot | slugify: python-slugify | kafka: kafka-python | factory: factory-boy`);
/** Modules that arrive with another package, though the project does not declare them. */
const CARRIERS = table(`
  pydantic: fastapi pydantic-settings sqlmodel | starlette: fastapi | sqlalchemy: flask-sqlalchemy sqlmodel alembic
  werkzeug: flask | jinja2: flask | click: flask typer | botocore: boto3 | urllib3: requests
  numpy: pandas scipy matplotlib scikit-learn | typing-extensions: pydantic fastapi | rack: rails sinatra
  active_support: rails | active_record: rails | action_controller: rails | @jest/globals: jest`);
const GO_MODULE = /^(?:(?:github\.com|gitlab\.com|bitbucket\.org|golang\.org)\/[^/]+\/[^/]+|[^/]+\/[^/]+)(?:\/v\d+(?=\/|$))?/;
/** The packages that may provide an imported module, the likeliest first. */
function providersOfModule(ecosystem, module) {
    const segments = module.split('/');
    const [root = ''] = ecosystem === 'pypi' ? module.split('.') : segments;
    switch (ecosystem) {
        case 'npm': {
            const name = segments.slice(0, module.startsWith('@') ? 2 : 1).join('/');
            return [name, `@types/${name.replace('@', '').replace('/', '__')}`];
        }
        case 'pypi':
            return [
                ...(PYTHON_MODULES.get(root) ?? []),
                root,
                `py${root}`,
                `python-${root}`,
                `django-${root}`,
            ];
        case 'go':
            return [
                GO_MODULE.exec(module)?.[0] ?? module,
                ...segments.map((_, index) => segments.slice(0, index + 1).join('/')),
            ];
        case 'gem':
            return [root, segments.join('-'), root.replaceAll('_', ''), root.replaceAll('_', '-')];
        default:
            return [module];
    }
}
/** The packages that may provide a program that `npx` runs, the likeliest first. */
function providersOfProgram(program) {
    return [...(NPM_PROGRAMS.get(program) ?? []), program, `${program}-cli`, `@${program}/cli`];
}
function carriersOf(ecosystem, name) {
    return CARRIERS.get((0,packages_ecosystem/* normaliseName */.GX)(ecosystem, name)) ?? [];
}

// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(8995);
;// CONCATENATED MODULE: ./src/athena/packages/standard-library.ts


const NODE = new Set([...external_node_module_.builtinModules, 'bun']);
const PYTHON = (0,model_words/* wordSet */.dD)(`
  abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit audioop
  base64 bdb binascii bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs
  codeop collections colorsys compileall compression concurrent configparser contextlib
  contextvars copy copyreg crypt csv ctypes curses dataclasses datetime dbm decimal difflib dis
  distutils doctest email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput
  fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib grp gzip
  hashlib heapq hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress
  itertools json keyword lib2to3 linecache locale logging lzma mailbox mailcap marshal math
  mimetypes mmap modulefinder msilib msvcrt multiprocessing netrc nis nntplib nt ntpath
  nturl2path numbers opcode operator optparse os ossaudiodev pathlib pdb pickle pickletools pipes
  pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile
  pyclbr pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource rlcompleter
  runpy sched secrets select selectors shelve shlex shutil signal site smtpd smtplib sndhdr
  socket socketserver spwd sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string
  stringprep struct subprocess sunau symtable sys sysconfig syslog tabnanny tarfile telnetlib
  tempfile termios textwrap this threading time timeit tkinter token tokenize tomllib trace
  traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib uu uuid
  venv warnings wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile
  zipimport zlib zoneinfo`);
const RUST = (0,model_words/* wordSet */.dD)('std core alloc proc_macro test crate self super');
const RUBY = (0,model_words/* wordSet */.dD)(`
  English abbrev base64 benchmark bigdecimal bundler cgi coverage csv date delegate digest drb erb etc
  fcntl fiber fiddle fileutils find forwardable getoptlong io ipaddr irb json logger matrix minitest
  mkmf monitor mutex_m net nkf objspace observer open-uri open3 openssl optparse ostruct pathname pp
  prettyprint prime prism pstore psych pty racc rake random rbconfig rdoc readline reline resolv rexml
  ripper rss rubygems securerandom set shellwords singleton socket stringio strscan syslog tempfile
  test thread time timeout tmpdir tsort un uri weakref yaml zlib`);
/** Whether an imported module comes with the language. */
function isStandardModule(ecosystem, module) {
    const [root = ''] = module.split(ecosystem === 'pypi' ? '.' : '/');
    if (ecosystem === 'npm')
        return NODE.has(root);
    if (ecosystem === 'pypi')
        return PYTHON.has(root) || root.startsWith('_');
    if (ecosystem === 'cargo')
        return RUST.has(root);
    return ecosystem === 'gem' && RUBY.has(root);
}

;// CONCATENATED MODULE: ./src/athena/packages/inventory.ts







const NPM_NAME = /^(@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*(\/|$)/;
const USUAL_ALIAS = /^@?(src|app|lib|libs|core|shared|common|components|utils|hooks|services|features|modules|server|test|tests)\//;
/** Ecosystems in which a module need not bear its package's whole name. */
const LOOSELY_NAMED = ['pypi', 'gem'];
const EXTENSIONS = { pypi: '.py', cargo: '.rs', gem: '.rb' };
function inventoryOf(project, plannedFiles, allowed) {
    const packages = project.manifests.flatMap(declared/* providedPackages */.jw);
    const folders = new Set();
    const pathEndings = new Set();
    for (const file of [...project.files, ...plannedFiles]) {
        const segments = file.split('/');
        pathEndings.add(segments.at(-1) ?? '');
        for (const [index, segment] of segments.entries()) {
            if (index < segments.length - 1)
                folders.add(segment);
            if (index > 0)
                pathEndings.add(`${segments[index - 1]}/${segment.replace(/\.\w+$/, '')}`);
        }
    }
    return {
        packages: new Set(packages.map(packages_ecosystem/* packageKey */.MO)),
        ecosystems: [...new Set(packages.map(({ ecosystem }) => ecosystem))],
        nameParts: keysOf(packages, (name) => name.split(/[-/]/)),
        nameBeginnings: keysOf(packages, (name) => [1, 2].map((count) => name.split('-', count).join('-'))),
        allowed,
        plannedPackages: new Set(plannedFiles.filter(manifest/* isManifest */.Y).map((file) => external_node_path_.posix.basename(external_node_path_.posix.dirname(file)))),
        folders,
        pathEndings,
    };
}
function keysOf(packages, partsOf) {
    return new Set(packages.flatMap(({ ecosystem, name }) => partsOf(name).map((part) => (0,packages_ecosystem/* packageKey */.MO)({ ecosystem, name: part }))));
}
/** The third-party package that a use would bring in; undefined when the project has it. */
function newPackageOf(use, inventory) {
    if (use.how !== 'asks for')
        return unlessPresent(use, inventory);
    const candidates = inventory.ecosystems.map((ecosystem) => unlessPresent({ ...use, ecosystem }, inventory));
    return candidates.every(Boolean) && !inventory.folders.has(use.name) ? candidates[0] : undefined;
}
function unlessPresent(use, inventory) {
    const { ecosystem, how } = use;
    const locality = how === 'imports' ? localityOf(use, inventory) : 'foreign';
    if (locality === 'local')
        return undefined;
    const has = (name) => {
        const named = (0,packages_ecosystem/* packageNamed */.Oc)(ecosystem, name);
        return inventory.packages.has((0,packages_ecosystem/* packageKey */.MO)(named)) || (0,allowed/* isAllowedPackage */.P)(named, inventory.allowed);
    };
    const providers = providersOf(use);
    const [name = use.name] = providers;
    if (providers.some(has) || inventory.plannedPackages.has(external_node_path_.posix.basename(name)))
        return undefined;
    const found = (0,packages_ecosystem/* packageNamed */.Oc)(ecosystem, name);
    const key = (0,packages_ecosystem/* packageKey */.MO)(found);
    // Only an installer names the package itself; a module or program may be named after part of one.
    if (how === 'runs' && !use.certain && inventory.nameParts.has(key))
        return undefined;
    if (how !== 'imports')
        return { ...found, certain: use.certain };
    if (LOOSELY_NAMED.includes(ecosystem) && inventory.nameBeginnings.has(key))
        return undefined;
    const mayBeCarried = carriersOf(ecosystem, name).some(has) || (ecosystem !== 'npm' && inventory.nameParts.has(key));
    return { ...found, certain: use.certain && locality === 'foreign' && !mayBeCarried };
}
function providersOf({ ecosystem, name, how }) {
    if (how === 'imports' || ecosystem === 'go')
        return providersOfModule(ecosystem, name);
    return how === 'runs' && ecosystem === 'npm' ? providersOfProgram(name) : [name];
}
function localityOf({ ecosystem, name }, { folders, pathEndings, ecosystems }) {
    if (isStandardModule(ecosystem, name))
        return 'local';
    const segments = name.replace(/^@/, '').split(ecosystem === 'pypi' ? '.' : '/');
    const [root = ''] = segments;
    const endsLikeAFile = segments.length > 1 &&
        pathEndings.has(segments
            .slice(-2)
            .join('/')
            .replace(/\.\w+$/, ''));
    if (ecosystem === 'go') {
        // Without a go.mod, the project's own module path is unknown.
        return !ecosystems.includes('go') && folders.has(segments.at(-1) ?? '') ? 'unclear' : 'foreign';
    }
    if (ecosystem === 'npm') {
        if (!NPM_NAME.test(name) || endsLikeAFile || USUAL_ALIAS.test(name))
            return 'local';
        return folders.has(root) && (segments.length === 1 || !name.startsWith('@'))
            ? 'unclear'
            : 'foreign';
    }
    const file = `${ecosystem === 'gem' ? segments.at(-1) : root}${EXTENSIONS[ecosystem]}`;
    const isLocal = pathEndings.has(file) || folders.has(root) || folders.has((0,packages_ecosystem/* normaliseName */.GX)(ecosystem, root));
    return isLocal || root === 'src' || root === 'app' ? 'local' : 'foreign';
}

// EXTERNAL MODULE: ./src/model/lines.ts
var lines = __webpack_require__(4050);
// EXTERNAL MODULE: ./src/shell/wrappers.ts
var wrappers = __webpack_require__(9496);
;// CONCATENATED MODULE: ./src/athena/packages/imports.ts
const SCRIPT_MODULE = String.raw `["']([^"'\s]+)["']`;
const SCRIPT_STATEMENT = new RegExp(String.raw `^(?:import ?|(?:import\b|export\b|\})[^"'=()]{0,500}\bfrom ?)${SCRIPT_MODULE}`);
const SCRIPT_CALL = new RegExp(String.raw `^[^"']*?(?<![\w.])(?:require|import)\(${SCRIPT_MODULE}\)`);
const GO_IMPORT = /^(?:import )?(?:[\w.]+ )?"([\w-]+\.[\w.-]+\/[\w./~-]+)"$/;
const PYTHON_FROM = /^from (\w[\w.]*) import [\w(*]/;
const PYTHON_IMPORT = /^import (?!(?:type|meta)$)([\w.]+(?: as \w+)?(?:, ?[\w.]+(?: as \w+)?)*)$/;
/** In code of no stated language, these may be shorthand (`import Button`), Kotlin or SQL. */
const LOOKALIKE = /^\s*(?:import (?:[A-Z]|(?:javax?|kotlinx?|scala|androidx?|com|org)\.)[\w., ]*$|use \w+;)/;
const RUST_USE = /^(?:pub(?:\(\w+\))? )?(?:use (?:::)?([a-z]\w*)(?:::|;| as )|extern crate (\w+))/;
const RUBY_REQUIRE = /^require ["'](\w[\w/-]*)["']$/;
const C_COMMENTS = /(?<=^|\s)\/\/.*|(?<=^|\s)\/\*[^]*?(?:\*\/|$)|`[^`]*`/g;
function captured(pattern, line) {
    return pattern.exec(line)?.slice(1).filter(Boolean) ?? [];
}
const SYNTAXES = [
    {
        ecosystem: 'go',
        languages: /^(go|golang)$/,
        // Only import declarations are kept, since any other line may hold a bare string.
        inert: /(?<=^|\s)\/\/.*|\n(?:func|var|const|type) [^]*/g,
        modulesOn: (line, code) => (code.includes('import') ? captured(GO_IMPORT, line) : []),
    },
    {
        ecosystem: 'npm',
        languages: /^([cm]?[jt]sx?|javascript|typescript|node|vue|svelte|astro)$/,
        inert: C_COMMENTS,
        modulesOn: (line) => GO_IMPORT.test(line)
            ? []
            : line
                .split(/; ?/)
                .flatMap((part) => [
                ...captured(SCRIPT_STATEMENT, part),
                ...captured(SCRIPT_CALL, part),
            ]),
    },
    {
        ecosystem: 'pypi',
        languages: /^(py|python3?)$/,
        inert: /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|#.*/g,
        modulesOn: (line) => [
            ...captured(PYTHON_FROM, line),
            ...captured(PYTHON_IMPORT, line).flatMap((list) => list.split(/, ?/).map((item) => item.replace(/ as \w+/, ''))),
        ],
    },
    {
        ecosystem: 'cargo',
        languages: /^(rs|rust)$/,
        inert: C_COMMENTS,
        modulesOn: (line, code) => captured(RUST_USE, line).filter((name) => !code.includes(`mod ${name}`) && !code.includes(`::${name};`)),
    },
    {
        ecosystem: 'gem',
        languages: /^(rb|ruby)$/,
        inert: /#.*/g,
        modulesOn: (line) => captured(RUBY_REQUIRE, line),
    },
];
const LONGEST_LINE = 1000;
/** The modules that source code imports, with 0-based lines. With no language, any is tried. */
function importsIn(code, language) {
    if (!/\b(import|require|from|use|crate)\b/.test(code))
        return [];
    return SYNTAXES.filter(({ languages }) => language === undefined || languages.test(language)).flatMap(({ ecosystem, inert, modulesOn }) => {
        const live = code.replace(inert, (text) => text.replace(/[^\n]+/g, ''));
        return live.split('\n').flatMap((text, line) => {
            if (text.length > LONGEST_LINE)
                return [];
            return modulesOn(text.trim().replace(/\s+/g, ' '), live.slice(0, 20_000)).map((name) => ({
                ecosystem,
                name,
                how: 'imports',
                certain: language !== undefined || !LOOKALIKE.test(text),
                line,
            }));
        });
    });
}

;// CONCATENATED MODULE: ./src/athena/packages/installers.ts

const NODE_VALUED = `
  --prefix --registry --tag --cache --omit --include --loglevel --userconfig --filter -F -C --dir --cwd
  --save-prefix --install-strategy --before --otp --network-timeout --reporter --store-dir --package
  --cpu --os --libc`;
const NPX_VALUED = (0,model_words/* wordSet */.dD)(`${NODE_VALUED} -p -c --call -w --workspace`);
const PYTHON_VALUED = `
  -r --requirement --requirements -c --constraint -i --index-url --extra-index-url --index -f
  --find-links -t --target --prefix --root --python -p --python-version --platform --only-binary
  --no-binary --trusted-host --proxy --timeout --retries --cache-dir --upgrade-strategy --progress-bar
  --group -G --extra --extras -E --source --package --project --directory -C --config-settings --tag
  --branch --rev --from --with --spec --marker --markers --script --log --report --default-index`;
const PIP = { ecosystem: 'pypi', valued: (0,model_words/* wordSet */.dD)(PYTHON_VALUED), installs: ['install'] };
const CONDA = { ...PIP, valued: (0,model_words/* wordSet */.dD)('-c --channel -n --name -p --prefix --file') };
const NPX = { ecosystem: 'npm', valued: NPX_VALUED, prefersLocal: [''] };
const NUGET_VALUED = (0,model_words/* wordSet */.dD)(`
  -v --version -f --framework -s --source --package-directory --project --tool-path --add-source
  -Version -Source -ProjectName -OutputDirectory`);
const INSTALLERS = new Map(Object.entries({
    npm: {
        ecosystem: 'npm',
        valued: (0,model_words/* wordSet */.dD)(`${NODE_VALUED} -w --workspace`),
        installs: ['install', 'i', 'add'],
        prefersLocal: ['exec', 'x'],
    },
    pnpm: {
        ecosystem: 'npm',
        valued: (0,model_words/* wordSet */.dD)(NODE_VALUED),
        installs: ['install', 'i', 'add'],
        fetches: ['dlx'],
        local: ['--workspace'],
    },
    yarn: {
        ecosystem: 'npm',
        valued: (0,model_words/* wordSet */.dD)(`${NODE_VALUED} -p`),
        installs: ['add', 'global add', 'workspace * add'],
        fetches: ['dlx'],
    },
    bun: {
        ecosystem: 'npm',
        valued: (0,model_words/* wordSet */.dD)(NODE_VALUED),
        installs: ['install', 'i', 'add', 'a'],
        prefersLocal: ['x'],
    },
    npx: NPX,
    bunx: NPX,
    pnpx: { ecosystem: 'npm', valued: NPX_VALUED, fetches: [''] },
    pip: PIP,
    pipenv: PIP,
    pipx: { ...PIP, fetches: ['run'] },
    conda: CONDA,
    mamba: CONDA,
    poetry: { ...PIP, installs: ['add', 'self add'] },
    pdm: { ...PIP, valued: (0,model_words/* wordSet */.dD)(`${PYTHON_VALUED} -dG`), installs: ['add'] },
    uv: {
        ecosystem: 'pypi',
        valued: (0,model_words/* wordSet */.dD)(`${PYTHON_VALUED} --optional`),
        installs: ['add', 'pip install', 'tool install'],
        fetches: ['tool run'],
    },
    uvx: { ecosystem: 'pypi', valued: PIP.valued, fetches: [''] },
    gem: {
        ecosystem: 'gem',
        valued: (0,model_words/* wordSet */.dD)('-v --version -s --source -i --install-dir -n --bindir --platform -g --file'),
        installs: ['install', 'i'],
    },
    bundle: {
        ecosystem: 'gem',
        valued: (0,model_words/* wordSet */.dD)('-v --version -g --group -s --source -r --require --git --github --branch --ref'),
        installs: ['add'],
        local: ['--path'],
    },
    cargo: {
        ecosystem: 'cargo',
        valued: (0,model_words/* wordSet */.dD)(`
        -F --features -p --package --rename --manifest-path --registry --git --branch --tag --rev
        --target --version --vers --root --bin -j --jobs --profile`),
        installs: ['add', 'install', 'binstall'],
        local: ['--path'],
    },
    go: {
        ecosystem: 'go',
        valued: (0,model_words/* wordSet */.dD)('-C -tags -ldflags -modfile'),
        installs: ['get', 'install'],
        fetches: ['run'],
    },
    composer: {
        ecosystem: 'composer',
        valued: (0,model_words/* wordSet */.dD)('-d --working-dir'),
        installs: ['require', 'req', 'global require'],
    },
    dotnet: {
        ecosystem: 'nuget',
        valued: NUGET_VALUED,
        installs: ['add package', 'add * package', 'package add', 'tool install'],
    },
    nuget: { ecosystem: 'nuget', valued: NUGET_VALUED, installs: ['install'] },
    'install-package': { ecosystem: 'nuget', valued: NUGET_VALUED, installs: [''] },
}));
/** The source of a pattern that finds the name of any installer in a text. */
const INSTALLER_NAME = String.raw `\b(?:${[...INSTALLERS.keys()].join('|')}|pip3[\d.]*|bundler)\b`;

// EXTERNAL MODULE: ./src/shell/arguments.ts
var shell_arguments = __webpack_require__(4810);
// EXTERNAL MODULE: ./src/shell/command.ts
var shell_command = __webpack_require__(2951);
;// CONCATENATED MODULE: ./src/athena/packages/specifier.ts

const LOCAL = /^([./~\\]|[a-z]:[\\/]|(file|link|portal|workspace):)|@(workspace|file|link):|\.(tgz|whl|gem|zip|tar\.gz|txt)$/i;
const REMOTE = /^(git\+|git@|https?:|git:|github:|gitlab:|bitbucket:)/;
/** What an author writes for "any package". */
const STAND_IN = /^(packages?|pkg|package[-_]name|name|x|foo|pacote)$/i;
const NAME_OF = {
    npm: (specifier) => /^(@[\w.-]+\/[\w.-]+|\w[\w.-]*(\/[\w.-]+)?)(?=$|[@#])/.exec(specifier.replace(/^([^:]*@)?npm:/, ''))?.[0],
    pypi: packages_ecosystem/* requirementName */.xV,
    cargo: (specifier) => /^[a-z][\w-]*(?=$|@)/i.exec(specifier)?.[0],
    go: (specifier) => specifier.endsWith('@none')
        ? undefined
        : /^[\w-]+\.[\w.-]+\/[\w./~-]+(?=$|@)/.exec(specifier.replace('/...', ''))?.[0],
    gem: (specifier) => /^[a-z][\w.-]*(?=$|:)/i.exec(specifier)?.[0],
    composer: (specifier) => /^[\w.-]+\/[\w.-]+(?=$|[:= ])/.exec(specifier)?.[0],
    nuget: (specifier) => /^[a-z][\w.-]*(?=$|@)/i.exec(specifier)?.[0],
};
/** The package that an installer's argument names; none for a path, a version or a variable. */
function specifiedName(ecosystem, specifier) {
    if (REMOTE.test(specifier))
        return remoteName(specifier);
    if (LOCAL.test(specifier))
        return undefined;
    const name = NAME_OF[ecosystem](specifier);
    return name === undefined || STAND_IN.test(name) || /^[\d.]+$/.test(name) ? undefined : name;
}
function remoteName(url) {
    const last = url.split(/[#?]/)[0]?.split('/').findLast(Boolean);
    return /[#&]egg=([\w.-]+)/.exec(url)?.[1] ?? last?.split(/@|\.git\b|-\d/)[0];
}

;// CONCATENATED MODULE: ./src/athena/packages/installs.ts




/** The installers themselves, which a project has without declaring them. */
const TOOLCHAIN = /^(npm|pnpm|yarn|corepack|pip|setuptools|wheel|uv|poetry|pipenv|pipx|bundler)$/;
/** Subcommands that run another command in an environment or a container. */
const HOSTS = /^(poetry|uv|pipenv|pdm) run |^(docker|podman|kubectl)([ -]compose)? (exec|run) /;
const HOSTED_INSTALLER = /^(pip3?|npm|pnpm|yarn|gem|composer)$/;
/** The packages that a command would install, or download in order to run. */
function packagesFetchedBy(command) {
    const { name, args } = installerCall(command);
    const installer = INSTALLERS.get(name);
    if (!installer || (0,shell_arguments/* hasOption */.Kz)(args, '--help', '--dry-run', ...(installer.local ?? [])))
        return [];
    const uses = (how, specifiers, certain = true) => specifiers.flatMap((specifier) => {
        const named = specifiedName(installer.ecosystem, specifier);
        return named === undefined || TOOLCHAIN.test(named)
            ? []
            : [{ ecosystem: installer.ecosystem, name: named, how, certain }];
    });
    const installed = argumentsAfter(installer.installs, args, installer);
    if (installed)
        return uses('installs', (0,shell_arguments/* operandsOf */.ep)(upToAlternative(installed), installer.valued));
    const fetched = argumentsAfter(installer.fetches, args, installer);
    const run = fetched ?? argumentsAfter(installer.prefersLocal, args, installer);
    if (run) {
        const { specifiers, downloads } = runnerCall(run, installer);
        return uses('runs', specifiers, fetched !== undefined || downloads);
    }
    if (name === 'uv') {
        return uses('installs', (0,shell_arguments/* valuesOf */.sm)(args, '--with').flatMap((list) => list.split(',')));
    }
    return installer.ecosystem === 'npm'
        ? uses('runs', initializerOf((0,shell_arguments/* operandsOf */.ep)(args, installer.valued)))
        : [];
}
/** People write `npm install / yarn install` or `npm install or yarn` as one piece of code. */
function upToAlternative(args) {
    const end = args.findIndex((arg) => /^(\/|or|and|then|→)$/.test(arg));
    return end < 0 ? args : args.slice(0, end);
}
/** Sees through `python -m pip`, `poetry run pip`, `docker exec api pip`, `pip3.12` and `cargo +nightly`. */
function installerCall({ name, args }) {
    const start = hostedCommandAt({ name, args });
    const call = start > 0 ? (0,shell_command/* invocation */.H)(args.slice(start)) : { name, args };
    return {
        name: call.name.replace(/^pip[\d.]+$/, 'pip').replace(/^bundler$/, 'bundle'),
        args: call.args.filter((arg) => !arg.startsWith('+')),
    };
}
function hostedCommandAt({ name, args }) {
    if (/^(py|python[\d.]*)$/.test(name))
        return args.slice(0, 2).indexOf('-m') + 1;
    const isHost = HOSTS.test([name, ...args.slice(0, 3)].join(' '));
    return isHost ? args.findIndex((arg) => HOSTED_INSTALLER.test(arg)) : -1;
}
/** The arguments that follow the first of `subcommands` that is given; `*` is any one word. */
function argumentsAfter(subcommands = [], args, { valued }) {
    const after = (rest, word) => {
        const [given, ...others] = (0,shell_arguments/* fromFirstOperand */._7)(rest ?? [], valued);
        return given !== undefined && (word === '*' || word === given) ? others : undefined;
    };
    return subcommands
        .map((subcommand) => subcommand.split(' ').filter(Boolean).reduce(after, args))
        .find((rest) => rest !== undefined);
}
/** A runner's own options end at the program; the rest belong to that program. */
function runnerCall(args, { valued, ecosystem }) {
    const call = (0,shell_arguments/* fromFirstOperand */._7)(args, valued);
    const options = args.slice(0, args.length - call.length);
    if ((0,shell_arguments/* hasOption */.Kz)(options, '--no', '--no-install', '--offline')) {
        return { specifiers: [], downloads: false };
    }
    const named = (0,shell_arguments/* valuesOf */.sm)(options, '--package', '--from', '--spec', ...(ecosystem === 'npm' ? ['-p'] : []));
    const [program = ''] = call;
    return {
        specifiers: [...(named.length > 0 ? named : [program]), ...(0,shell_arguments/* valuesOf */.sm)(options, '--with')],
        downloads: named.length > 0 || (0,shell_arguments/* hasOption */.Kz)(options, '-y', '--yes') || /.@|^create-/.test(program),
    };
}
/** `npm create vite` downloads and runs `create-vite`. */
function initializerOf([verb, template]) {
    if ((verb !== 'create' && verb !== 'init') || template === undefined)
        return [];
    if (!template.startsWith('@'))
        return [`create-${template}`];
    return [
        template.includes('/')
            ? template.replace('/', '/create-')
            : template.replace(/^@[^@]+/, '$&/create'),
    ];
}

;// CONCATENATED MODULE: ./src/athena/packages/prohibition.ts

/** Stands in for inline code, so that its words and punctuation are not read as the sentence's. */
const CODE_MARK = '\uFFFC';
const MASKED_SPAN = new RegExp(`${CODE_MARK}+`, 'g');
/** A sentence is read this far on either side of a command. */
const prohibition_REACH = 300;
// Enough for English and Portuguese; `\p{L}` makes these patterns ten times slower to compile.
const LATIN = 'a-zà-ÿ';
const LETTER = `[${LATIN}]`;
function words(...alternatives) {
    return String.raw `(?<![${LATIN}-])(?:${alternatives.join('|')})(?![${LATIN}-])`;
}
const NEGATION = new RegExp(words(String.raw `not|never|cannot|${LETTER}+n['’]t|without|avoid${LETTER}*|instead of|rather than|neither|nor`, String.raw `forbid${LETTER}*|prohibit${LETTER}*|disallow${LETTER}*|banned|rejected|tempt${LETTER}*|out of scope`, String.raw `nobody|no one|nothing|no circumstances|refrain|resist|skip|considered|❌|🚫`, String.raw `(?:decided|opted|advised?) against|no (?:reason|files?|modules?|code)`, 
// A bare "no" is also Portuguese for "in the".
String.raw `no(?= (?:${CODE_MARK}|$|need|new|more|other|extra|further|additional|task|one|third|external|dep|package|install))`, String.raw `n[aã]o|nunca|jamais|nem|sem|nenhuma?|evit${LETTER}+|proibid[oa]s?|vedad[oa]|em vez d[eoa]|ao invés d[eoa]`), 'giu');
/** Negations that urge the command, or only describe when it is needed. */
const FALSE_NEGATION = new RegExp(words(String.raw `(?:not|never|don['’]t) (?:forget|skip|only|have|exist|found)|n[aã]o (?:tem|existe|há(?! necess))|n[aã]o (?:se )?esque${LETTER}+`, String.raw `(?:if|when|se|caso)(?: [${LATIN}'’]+){0,3} (?:not|n[aã]o|${LETTER}+n['’]t)`, String.raw `(?:cannot|not|${LETTER}+n['’]t|n[aã]o)(?: ${LETTER}+){1,3} (?:without|until|sem)`), 'giu');
const VERDICT_AFTER = new RegExp(String.raw `^[\s${CODE_MARK},*_)]*(?:(?:and|or|e|ou) ${CODE_MARK}+ )?(?:[:—–-] )?(?:was considered and |(?:${LETTER}+ ){0,2}?)[*_]*` +
    words(String.raw `forbidden|prohibited|disallowed|banned|unnecessary|rejected|avoided|off[ -]limits|out of scope`, String.raw `(?:not|never|${LETTER}+n['’]t|no longer) (?:be )?(?:allowed|permitted|needed|required|necessary|run|used|an option)`, String.raw `proibid[oa]s?|vedad[oa]|desnecessári[oa]|n[aã]o (?:é|será|deve ser) (?:permitid|necessári|executad|usad)[oa]`), 'iu');
/** "Remove `import a from 'a'`" is about code that goes. */
const REMOVAL = new RegExp(words(String.raw `(?:remov|delet|replac(?!.*:))(?:e|es|ed|ing)|drop(?:s|ped|ping)?|get rid of`, String.raw `(?:away|migrat(?:e|es|ing)|switch(?:es|ing)?) from`, String.raw `remov(?:a|er)|apag(?:ue|ar)|substitu(?:a|ir)`) +
    String.raw `(?: (?:the|an?|any|all|every|old|unused|existing|lines?|steps?|imports?|commands?|o|linha))*:?[ ${CODE_MARK}]*$`, 'iu');
/** Words that make the code something that a program handles, or a thing of the past. */
const ONLY_QUOTED = new RegExp([
    words('says|prints|shows|suggests|mentions|flags|detects|rejects|reports|parses|turns|rewrites', 'might|exibe|mostra|sugere') + String.raw `:?(?: (?:the|an?|any|line|message|hint))* (?:["“][${LATIN} ]{0,30})?$`,
    String.raw `^\W*(?:given|previously|formerly|antigamente) `,
    String.raw `no longer ${LETTER}+ $`,
].join('|'), 'iu');
const OWN_SUBCOMMAND = new RegExp(`^(?:(?:,| and| or) ${CODE_MARK})* subcommand`, 'u');
const ASIDE = new RegExp([
    String.raw `(?<=not|never|não|nunca), [^,.;]{1,40},`,
    String.raw `,? ?${words(String.raw `e\.g\.|i\.e\.|ex\.|such as|for example|including|in particular|especially|like|por exemplo`)}[,:]?`,
    // The commas and conjunctions of a list do not end the clause that governs it.
    String.raw `(?<=${CODE_MARK})(?:,|,? (?:and|e))(?= (?:(?:or|nor|ou|nem) |${CODE_MARK}|$))`,
].join('|'), 'giu');
const CLAUSE_END = new RegExp(String.raw `[.!?][*_]*\s|[;,)]|\s[—–-]\s|:(?![*_\s]*(?:${CODE_MARK}|$))|${words('but|so|then|and|because|instead(?! of)|mas|então|e|porque')}`, 'iu');
/** The words that may stand between a negation and the command that it forbids. */
const LINKING_WORDS = (0,model_words/* wordSet */.dD)(`
  a add added adding allowed an any anything anyone be by call calling command commands dependencies
  dependency do ever execute executing external extra following from import importing install installed
  installing installs introduce it libraries library may more must need needed needing needs new of or
  other package packages party run running should task the these third this to use using via with
  adicionar adicione com comando de dependência dependências deve é executar execute há instalar instale
  necessário necessidade nova novas novos o ou pacote pacotes permitido precisa rodar rode ser usar use`);
/** What the sentence around `start`…`end` says of what stands there. Code is masked in `text`. */
function stanceOn(text, start, end) {
    const flatten = (part) => part.replace(/\s+/g, ' ').replace(MASKED_SPAN, CODE_MARK);
    const after = flatten(text.slice(end, end + prohibition_REACH));
    if (VERDICT_AFTER.test(after))
        return 'forbids';
    const before = flatten(text.slice(Math.max(0, start - prohibition_REACH), start));
    const clause = before.replace(ASIDE, '').split(CLAUSE_END).at(-1) ?? '';
    const removal = REMOVAL.exec(clause)?.[0];
    // In "remove `a` and `npm i b`", the verb may govern only the first.
    if (removal)
        return removal.includes(CODE_MARK) ? 'unclear' : 'forbids';
    const [, ...afterNegations] = clause.replace(FALSE_NEGATION, '').split(NEGATION);
    const between = afterNegations.at(-1)?.toLowerCase();
    if (between === undefined) {
        return ONLY_QUOTED.test(clause) || OWN_SUBCOMMAND.test(after) ? 'unclear' : 'asks';
    }
    return (between.match(/\p{L}+/gu) ?? []).every((word) => LINKING_WORDS.has(word))
        ? 'forbids'
        : 'unclear';
}

;// CONCATENATED MODULE: ./src/athena/packages/sentences.ts




const INSTALLER = new RegExp(String.raw `(?<![./@-])${INSTALLER_NAME}(?= )`, 'g');
const LONGEST_COMMAND = 200;
const MOST_WORDS = 15;
/** How many characters on either side are searched for a cue. */
const NEARBY = 40;
/** Where a sentence takes over from the command written in it. */
const ORDINARY_WORDS = (0,model_words/* wordSet */.dD)(`
  a about after again all already also an and any are as at be because before but by can cannot could
  did do does during each etc first for from had has have here if in inside instead into is it its just
  later may might must next no not now of on once only or our should so some still than that the then
  there these this those to too under until using via was we were when where which while whose will with
  within without would yet across against anything between both everything twice up
  adds breaks cache command commands completes creates dependencies deps downloads error errors exits
  fail failed fails failure failures fetches finishes hangs installs needs new output passes prints
  pulls reports requires resolves returns runs script scripts step steps succeeds support takes time
  times updates warns works
  behavior behaviour conflicts duration issues logs packages performance problems speed timeouts warnings
  antes ao apenas após com como da das de depois deve do dos e em falha falhar mas na nas não nos
  novamente o os ou para pela pelo pode por primeiro quando que se sem um uma é`);
/** Words that make what follows an instruction, and marks after which it may be one. */
const CUE = /\b(run|runs|running|execute|with|via|using|requires|(needs?|have|has) to|com|rode|rodar|executar|usando):? ["'“]?$/i;
const OPENING = /(^|[.:;][*_]* |\(|\b(first|then|must|should|will|and) )["'“]?$/i;
const SEQUEL = /^(|and|then|to|for|e|para)$/;
const ADVERB = /^(\w+(ally|ntly|tely|ctly|ssly|ully)|cleanly|\w+mente)$/;
const ADDS = /\b(install|add|instal[ae]r?|adicion[ae]r?) ((the|o|a) )?((npm )?(package|library|pacote|biblioteca) )?$/i;
const AS_A_PACKAGE = /^ ((npm )?(package|library)|(as an?|como) (\w+ )?depend|to (the )?(dev)?dependencies|(from|via|with) npm)/i;
const PACKAGE_SHAPED = /[@/=\d]|\w[-_.]\w/;
/** Install commands that are written into a sentence without backticks. */
function commandsInSentences(text) {
    return [...text.matchAll(INSTALLER)].map(({ index: start }) => {
        const { words, next } = commandWords(text.slice(start, start + LONGEST_COMMAND));
        const before = text.slice(Math.max(0, start - NEARBY), start);
        const hasSyntax = words.some((word) => /^-|@/.test(word));
        const isInstruction = hasSyntax || CUE.test(before);
        // "npx" and "npm init" are followed by ordinary words too often to guess.
        const uses = packagesFetchedBy((0,shell_command/* invocation */.H)(words)).filter(({ how }) => how === 'installs' || isInstruction);
        const standsAlone = SEQUEL.test(next) && (isInstruction || (OPENING.test(before) && !mayBeSentence(uses)));
        return {
            start,
            end: start + words.join(' ').length,
            uses: uses.map((use, index) => ({
                ...use,
                certain: use.certain &&
                    (standsAlone || PACKAGE_SHAPED.test(use.name) || (isInstruction && index === 0)),
            })),
        };
    });
}
/** In "npm install hits rate limits" the command is the subject, and a verb follows it. */
function mayBeSentence(uses) {
    const names = uses.map(({ name }) => name);
    return (names.length > 1 &&
        /[^s]s$|ed$/.test(names[0] ?? '') &&
        !names.some((name) => PACKAGE_SHAPED.test(name)));
}
/** The words up to the first ordinary one, which is `next`; that is empty at the end of a clause. */
function commandWords(text) {
    const words = [];
    for (const token of text.split(/\s+/)) {
        const word = token.replace(/^["'“]/, '').replace(/[.,;:!?)"'”*]{1,5}$/, '');
        const isOrdinary = ORDINARY_WORDS.has(word.toLowerCase()) || ADVERB.test(word);
        if (isOrdinary || !/^([\w@.]|--?\w)/.test(word))
            return { words, next: word };
        if (words.push(word) === MOST_WORDS)
            return { words, next: word };
        if (/[.,;:!?)]$/.test(token))
            break;
    }
    return { words, next: '' };
}
/** Whether the words around a span of code, such as "install the … package", ask for it as one. */
function asksForPackage(text, start, end) {
    const before = text.slice(Math.max(0, start - NEARBY), start);
    return ADDS.test(before) && AS_A_PACKAGE.test(text.slice(end, end + NEARBY));
}

;// CONCATENATED MODULE: ./src/athena/packages/scan.ts










const MAY_USE = new RegExp(String.raw `${INSTALLER_NAME}|\b(import|require|crate|package|library)\b|depend|::`, 'i');
const CODE_SPAN = /(?<!`)(`{1,3})(?!`)([^]{1,2000}?)(?<!`)\1(?!`)/g;
const SENTENCE_IMPORT = /\bimport [\w{}*, ]{1,200} from ["'][^"'\s]+["']|\brequire\(["'][^"'\s]+["']\)/g;
const SENTENCE_PYTHON_IMPORT = /\bfrom [a-z][\w.]{1,60} import [A-Z][a-z]\w*/g;
const COMMAND_LANGUAGE = /^(sh|bash|zsh|shell|console|shell-session|terminal|powershell|pwsh|ps1?|cmd|bat|dockerfile|ya?ml|make(file)?|te?xt)$/;
/** What precedes a command in a transcript, a Dockerfile or a workflow. */
const LEAD_IN = /^\s*(?:[$>%] |PS[^>]{0,80}> |RUN |(?:- )?run: |- )?/;
const HERE_DOCUMENT = /<<-? ?["']?([A-Z_]+)/;
/** "npm install failed with code 1" is a line of output. */
const CONNECTIVE = /^(with|in|to|the|for|on|of|is|was|has)$/;
const OLD_CODE = /^(?:\/\/|#) ?(?:before|old|antes)\b[^]{0,2000}?^(?:\/\/|#) ?(?:after|new|depois)\b/gim;
/** Each mention is parsed, so their number bounds the time of a scan. */
const MOST_MENTIONS = 50_000;
const MENTION = new RegExp(String.raw `${MAY_USE.source}|\buse \w+(?:;| as )`, 'gi');
function hasTooManyMentions({ prose, samples }) {
    const texts = [...prose.map(({ value }) => value), ...samples.map(({ code }) => code)];
    return (texts.join('\n').match(MENTION)?.length ?? 0) > MOST_MENTIONS;
}
/** Every package that a plan installs, runs or imports, in line order. */
function packageUsesIn(plan) {
    const blocks = [
        ...plan.prose.map((paragraph) => ({ line: paragraph.line, paragraph, sample: undefined })),
        ...plan.samples.map((sample) => ({ line: sample.line, paragraph: undefined, sample })),
    ].sort((a, b) => a.line - b.line);
    const uses = [];
    // "Do not run:" governs the samples and the bare commands that are listed after it.
    let listIsForbidden = false;
    for (const { paragraph, sample } of blocks) {
        if (sample && !listIsForbidden)
            uses.push(usesInSample(sample));
        if (!paragraph)
            continue;
        if (!listIsForbidden || !paragraph.value.startsWith('`')) {
            uses.push(usesInProse(paragraph));
            listIsForbidden = introducesForbiddenList(paragraph.value);
        }
    }
    const commands = plan.tasks.flatMap(({ verification, rollback }) => [
        ...(verification?.items ?? []),
        ...(rollback ? [rollback] : []),
    ]);
    return [...uses.flat(), ...commands.flatMap(({ value, line }) => usesInScript(value, line))].sort((a, b) => a.line - b.line);
}
function introducesForbiddenList(text) {
    return (/:[*_]{0,3}$/.test(text) && stanceOn(maskCode(text), text.length, text.length) === 'forbids');
}
function maskCode(text) {
    return text.replace(CODE_SPAN, (span) => CODE_MARK.repeat(span.length));
}
function usesInProse({ value: text, line }) {
    if (!MAY_USE.test(text))
        return [];
    const masked = maskCode(text);
    const lineAt = (0,lines/* lineFinder */.z)(text);
    return [
        ...mentionsOf(CODE_SPAN, text, (span) => usesInSpan(span, masked)),
        ...mentionsOf(SENTENCE_IMPORT, masked, ([code]) => importsIn(code, 'js')),
        ...mentionsOf(SENTENCE_PYTHON_IMPORT, masked, ([code]) => importsIn(code, 'python')),
        ...commandsInSentences(masked),
    ].flatMap(({ start, end, uses }) => {
        const stance = uses.length > 0 ? stanceOn(masked, start, end) : 'asks';
        if (stance === 'forbids')
            return [];
        return uses.map((use) => ({
            ...use,
            certain: use.certain && stance === 'asks',
            line: line + lineAt(start) - 1,
        }));
    });
}
function mentionsOf(pattern, text, usesIn) {
    return Array.from(text.matchAll(pattern), (match) => ({
        start: match.index,
        end: match.index + match[0].length,
        uses: usesIn(match),
    }));
}
function usesInSpan({ 0: span, 2: content = '', index }, masked) {
    const code = content.replace(/\s+/g, ' ');
    const name = asksForPackage(masked, index, index + span.length)
        ? specifiedName('npm', code)
        : undefined;
    // A sentence gives no ecosystem, so npm stands in until the inventory names the project's.
    if (name)
        return [{ ecosystem: 'npm', name, how: 'asks for', certain: false }];
    return [...usesInCommand(code), ...importsIn(code)];
}
function usesInSample({ code, language: written, line }) {
    const language = written?.toLowerCase();
    if (language === 'json' || language === 'jsonc')
        return usesInPackageJson(code, line);
    const source = language === 'diff'
        ? code.replace(/^-.*|^\+/gm, '')
        : code.replace(OLD_CODE, (old) => `${old.replace(/.+/g, '')}//`);
    const imports = importsIn(source, language === 'diff' ? undefined : language).map((use) => ({
        ...use,
        line: line + use.line,
    }));
    return language === undefined || COMMAND_LANGUAGE.test(language)
        ? [...imports, ...usesInScript(code, line)]
        : imports;
}
function usesInPackageJson(code, firstLine) {
    if (!/ependencies"/.test(code))
        return [];
    const text = code.trimStart().startsWith('{') ? code : `{${code}}`;
    return ((0,declared/* declaredPackages */.Mk)({ path: 'package.json', text })
        .filter(({ local }) => !local)
        // The sample may be a fixture, or any other file with a `dependencies` key.
        .map(({ ecosystem, name, line }) => ({
        ecosystem,
        name,
        how: 'installs',
        certain: false,
        line: firstLine + line - 1,
    })));
}
/** Reads line by line, since a sample often mixes commands with their output. */
function usesInScript(script, firstLine) {
    const uses = [];
    let pending = [];
    let delimiter;
    for (const [index, text] of script.split(/\r?\n/).entries()) {
        if (delimiter !== undefined) {
            if (text.trim() === delimiter)
                delimiter = undefined;
            continue;
        }
        pending.push(text.replace(/\\$/, ''));
        if (text.endsWith('\\'))
            continue;
        const line = firstLine + index + 1 - pending.length;
        for (const use of usesInCommand(pending.join(' ')))
            uses.push({ ...use, line });
        delimiter = HERE_DOCUMENT.exec(text)?.[1];
        pending = [];
    }
    return uses;
}
function usesInCommand(text) {
    if (!MAY_USE.test(text))
        return [];
    // To a shell, `<version>` is a pair of redirections that swallows the next word.
    const command = text.replace(LEAD_IN, '').replace(/<[\w -]{1,40}>/g, '$$placeholder');
    return (0,read_script/* readScript */.U)(command).commands.flatMap((each) => {
        const inline = (0,wrappers/* inlineProgram */.c1)(each);
        if (inline)
            return importsIn(inline.source.replaceAll(';', '\n'), inline.language);
        const uses = packagesFetchedBy(each);
        const isSentence = uses.length > 1 && uses.some(({ name }) => CONNECTIVE.test(name));
        return isSentence ? uses.slice(0, 1).map((use) => ({ ...use, certain: false })) : uses;
    });
}

// EXTERNAL MODULE: ./src/athena/conditions/condition.ts
var condition = __webpack_require__(691);
;// CONCATENATED MODULE: ./src/athena/conditions/external-dependencies.ts






const externalDependencies = {
    number: 4,
    name: 'external-dependencies',
    title: 'External Dependency Import',
    severity: 'BLOCKER',
    summary: 'No task installs or imports a third-party package that the project does not have.',
    reason: "A new package is a decision for the project's owners. Every field and sample is searched for " +
        'installs by npm, pnpm, yarn, bun, pip, uv, poetry, gem, bundler, cargo, go, composer and ' +
        'dotnet, for runners that download (`npx -y`, `pnpm dlx`, `uvx`), and for imports in ' +
        'JavaScript, TypeScript, Python, Go, Rust and Ruby. Each is compared with every manifest at ' +
        'the base. Not findings: `npm ci`, `pip install -r`, standard libraries, local modules and ' +
        "path aliases, a declared package's program (`npx tsc`), a name in `audit.allowedPackages` " +
        '(`zod`, `npm:zod` or `@types/*`), and a sentence that forbids the install. Doubt is MINOR: ' +
        'a plain `npx` of an unknown program, or an import that may be local or come with another ' +
        "package. The ban is Pantheon's: a package that a plan in another format announces is INFO.",
    example: {
        language: 'markdown',
        failing: '- **Description:** Run `npm install left-pad` and pad the greeting with it.',
        mended: '- **Description:** Pad the greeting with `String.prototype.padStart`.',
    },
    check(plan, { project, config }) {
        if (hasTooManyMentions(plan)) {
            const message = `The plan has more than ${(0,model_words/* plural */.LS)(MOST_MENTIONS, 'mention')} of packages, installers and imports, too many to review.`;
            const action = 'Split the plan into smaller ones.';
            return { problems: [{ line: plan.headerLine, message, action }], evidence: '' };
        }
        const uses = packageUsesIn(plan);
        if (uses.length === 0) {
            return { problems: [], evidence: 'The plan installs and imports no package.' };
        }
        const inventory = inventoryOf(project, plan.tasks.flatMap(model_plan/* filesOf */.R8), config.audit.allowedPackages);
        const isBanned = plan.traits.contract || (0,condition/* isDemanded */.n)('external-dependencies', config);
        const problems = new Map();
        for (const use of uses) {
            const found = newPackageOf(use, inventory);
            if (!found)
                continue;
            const problem = problemOf(found, use, taskAt(plan, use.line));
            const key = isBanned ? problem.subject : problem.package;
            const earlier = problems.get(key);
            if (!earlier || (earlier.severity && found.certain))
                problems.set(key, problem);
        }
        return {
            problems: [...problems.values()].map((problem) => (isBanned ? problem : announced(problem))),
            evidence: `Compared the plan's installs and imports with ${(0,model_words/* plural */.LS)(project.manifests.length, 'manifest')}; ${isBanned ? 'none is certain to add a package' : `${plan.traits.title} plans may add packages`}.`,
        };
    },
};
function announced(problem) {
    return { ...problem, severity: 'INFO', action: 'Check that the project wants it.' };
}
function taskAt({ tasks }, line) {
    return tasks.find((task) => task.line <= line && line <= task.endLine);
}
function problemOf(found, use, task) {
    const key = (0,packages_ecosystem/* packageKey */.MO)(found);
    const isRenamed = use.how !== 'installs' && use.name.toLowerCase() !== found.name;
    const what = isRenamed ? `${(0,model_words/* code */.aY)(use.name)} from ${(0,model_words/* code */.aY)(found.name)}` : (0,model_words/* code */.aY)(found.name);
    const verb = use.how === 'runs' && found.certain ? 'downloads and runs' : use.how;
    const doubt = found.certain ? '' : ', so it may be a new package';
    return {
        line: use.line,
        message: `${task?.id ?? 'The plan'} ${verb} ${what}, which no manifest of the project declares${doubt}.`,
        action: `Use what the project already has, or have ${(0,model_words/* code */.aY)(found.name)} added to \`audit.allowedPackages\` in the config.`,
        subject: `${task?.id ?? 'plan'} ${key}`,
        package: key,
        ...(!found.certain && { severity: 'MINOR' }),
    };
}

;// CONCATENATED MODULE: ./src/athena/conditions/global-rules.ts




const globalRules = {
    number: 5,
    name: 'global-rules',
    title: 'No Reference to GLOBAL_RULES.md',
    severity: 'MAJOR',
    summary: 'The plan refers to `GLOBAL_RULES.md`, or to the file that `audit.rulesFile` names.',
    reason: 'Whoever carries out a plan may read nothing else, so the plan must point to the rules that bind ' +
        'the work. A link or a mention anywhere in the text will do; one in a fenced sample or an HTML comment will not.',
    example: {
        language: 'markdown',
        failing: 'Work follows the usual rules.\nAfter 3 failed attempts, stop and escalate.',
        mended: 'Work follows GLOBAL_RULES.md.\nAfter 3 failed attempts, stop and escalate.',
    },
    check(plan, { config }) {
        const { rulesFile } = config.audit;
        const name = external_node_path_.posix.basename(rulesFile.replaceAll('\\', '/'));
        const line = lineOfMention(plan, name);
        if (line)
            return { problems: [], evidence: `Line ${line} refers to ${(0,model_words/* code */.aY)(name)}.` };
        if ((0,fast_track/* isFastTrack */.u5)(plan, config))
            return fast_track/* LEFT_OUT */.Pk;
        const problem = {
            line: plan.headerLine,
            message: `The plan does not refer to ${(0,model_words/* code */.aY)(name)}.`,
            action: `Above the tasks, add a line such as ${(0,model_words/* code */.aY)(`Work follows ${rulesFile}.`)}`,
        };
        return { problems: [problem], evidence: '' };
    },
};
function lineOfMention({ prose }, name) {
    const literal = name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
    const mention = new RegExp(`(?<![a-z0-9][_-]?)${literal}(?![a-z0-9])`, 'i');
    for (const { value, line } of prose) {
        const offset = value.split('\n').findIndex((text) => mention.test((0,inline/* unescaped */.tv)(text)));
        if (offset >= 0)
            return line + offset;
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/plan/formats/pantheon/traits.ts
var traits = __webpack_require__(7461);
;// CONCATENATED MODULE: ./src/plan/values/dates.ts

const MONTHS = 'jan fe[bv] mar a[pb]r ma[yi] jun jul a(?:ug|go) se[pt] o[cu]t nov de[cz]'
    .split(' ')
    .map((month) => new RegExp(`\\b${month}(?!be\\b)`));
const YEAR = String.raw `(?:19|2\d)\d\d`;
const YEAR_FIRST = new RegExp(String.raw `(?<!\d)(${YEAR})[-/.年 ]?(\d\d|\d(?!\d))[-/.月 ]?(\d\d?)(?!\d)`);
const YEAR_LAST = new RegExp(String.raw `(?<!\d)(\d\d?)[-/.] ?(\d\d?)[-/.] ?(${YEAR}|\d\d)(?!\d)`);
const UNIX_TIME = /^1\d{9}(?:\d{3})?$/;
/**
 * Whether a text holds a day of the calendar, however it is written. Which day 01/02/2026 means
 * matters to no rule, so either reading will do.
 */
function isDate(source) {
    const text = source.slice(0, 100).replace(/[‐‑–]/g, '-');
    const [, first, second, last] = (YEAR_LAST.exec(text) ?? []).map(Number);
    if (exists(last, first, second) || exists(last, second, first))
        return true;
    const words = (0,inline/* folded */.TM)(text.replace(/\d\d?:\d\d(?::\d\d)?/, ' ').replace(/(?<=\d)(?=\p{L})/gu, ' '));
    const named = MONTHS.findIndex((month) => month.test(words));
    const numbers = (words.match(/\d+/g) ?? []).map(Number);
    const year = numbers.find((number) => number >= 1900) ?? numbers[1];
    if (named >= 0 && exists(year, named + 1, numbers.find((number) => number < 100) ?? 1)) {
        return true;
    }
    const [, isoYear, month, day] = (YEAR_FIRST.exec(text) ?? []).map(Number);
    return exists(isoYear, month, day) || UNIX_TIME.test(text);
}
function exists(year = NaN, month = NaN, day = NaN) {
    const date = new Date(Date.UTC(year, month - 1, day));
    return date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
}

;// CONCATENATED MODULE: ./src/athena/conditions/absence.ts

/** Says how a field is missing: altogether, as an empty label, or as a placeholder. */
function describeAbsence(owner, label, blank) {
    if (!blank)
        return `${owner} has no ${label}.`;
    if (blank.value === '')
        return `${owner} leaves its ${label} empty.`;
    return `${owner} has only ${(0,model_words/* code */.aY)((0,model_words/* shorten */.ml)(blank.value, 60))} as its ${label}.`;
}

;// CONCATENATED MODULE: ./src/athena/conditions/metadata.ts







const SAMPLES = {
    id: '01-setup',
    status: 'PENDING_AUDIT',
    createdAt: '2026-03-02T09:00:00Z',
};
const HEADER_FIELDS = Object.keys(SAMPLES);
const metadata = {
    number: 1,
    name: 'metadata',
    title: 'Missing/Invalid Metadata',
    severity: 'BLOCKER',
    summary: 'The plan has a Phase ID, a Status and a creation date.',
    reason: 'Reports name a plan by its id, and its status decides what may happen to it. A field that is ' +
        'missing, empty or still a placeholder is a BLOCKER. A status that is none of the known ones, ' +
        'or a creation date that is no day of the calendar, is MAJOR. Any usual way to write a date will do.',
    example: {
        language: 'markdown',
        failing: '- **Created At:** [Timestamp]',
        mended: '- **Created At:** 2 March 2026',
    },
    check(plan, { config }) {
        const { headerFields } = plan.traits;
        const demands = (0,condition/* isDemanded */.n)('metadata', config)
            ? { ...traits/* NATIVE_TRAITS */.I.headerFields, ...headerFields }
            : headerFields;
        const asked = HEADER_FIELDS.flatMap((field) => {
            const demand = demands[field];
            return demand ? [{ field, demand, found: plan[field] }] : [];
        });
        const absent = (0,fast_track/* isFastTrack */.u5)(plan, config) ? [] : asked.filter(({ found }) => !found);
        const stated = asked.flatMap(({ demand, found }) => found ? [`${demand.label} ${(0,model_words/* code */.aY)((0,model_words/* shorten */.ml)(found.value, 60))} (line ${found.line})`] : []);
        return {
            problems: [
                ...absent.map(({ field, demand }) => missing(plan, field, demand)),
                ...(plan.traits.contract ? invalidValues(plan) : []),
            ],
            evidence: stated.length > 0 ? `${(0,model_words/* listOf */.c3)(stated)}.` : '',
        };
    },
};
function missing(plan, field, { label, severity, advice }) {
    const blank = plan.blanks?.find((candidate) => candidate.field === field);
    const bullet = (0,model_words/* code */.aY)(`- **${label}:** ${SAMPLES[field]}`);
    return {
        line: blank?.line ?? plan.headerLine,
        severity,
        message: describeAbsence('The plan', label, blank),
        action: advice ??
            (blank ? `Fill it in, as in ${bullet}.` : `Add a line such as ${bullet} under the title.`),
    };
}
function invalidValues({ status, createdAt }) {
    const problems = [];
    if (status && !model_plan/* PLAN_STATUSES */.P9.includes(status.value)) {
        problems.push({
            line: status.line,
            severity: 'MAJOR',
            message: `The plan's Status, ${(0,model_words/* code */.aY)((0,model_words/* shorten */.ml)(status.value, 60))}, is not a known one.`,
            action: `Use one of ${model_plan/* PLAN_STATUSES */.P9.map(model_words/* code */.aY).join(', ')}.`,
        });
    }
    if (createdAt && !isDate(createdAt.value)) {
        problems.push({
            line: createdAt.line,
            severity: 'MAJOR',
            message: `The plan's Created At, ${(0,model_words/* code */.aY)((0,model_words/* shorten */.ml)(createdAt.value, 60))}, is not a date.`,
            action: `Write the day that the plan was made, such as ${(0,model_words/* code */.aY)(SAMPLES.createdAt)}.`,
        });
    }
    return problems;
}

// EXTERNAL MODULE: ./src/model/path-pattern.ts
var path_pattern = __webpack_require__(5229);
;// CONCATENATED MODULE: ./src/athena/conditions/naming.ts




const COMMAND_FILE = /(?:^|\/)commands\//;
const SKILL_FILE = /(?:^|\/)skills\/(?:[^/]+\/)?[^/]+$/;
const MARKDOWN = /\.md$/i;
const README = /^(?:readme|changelog|license|contributing)\b/i;
const naming = {
    number: 3,
    name: 'naming',
    title: 'Naming Convention Violation',
    severity: 'MAJOR',
    summary: 'Command files are lower-case, and skill files are upper-case.',
    reason: 'Agents find their commands and skills by file name. Markdown under a `commands/` folder is ' +
        'lower-case, and Markdown directly in `skills/` or `skills/<name>/` has an upper-case stem. ' +
        'Source code and READMEs are exempt, and so is the old name of a file that the plan renames.',
    example: {
        language: 'markdown',
        failing: '- **Files Expected:** `commands/Greet.md`\n- **Rollback Command:** `git restore commands`',
        mended: '- **Files Expected:** `commands/greet.md`\n- **Rollback Command:** `git restore commands`',
    },
    check(plan, { project }) {
        const agentFiles = (0,model_plan/* declaredPaths */.$N)(plan).filter(({ value }) => properName(value) !== undefined);
        const [first] = agentFiles;
        if (!first)
            return { notApplicable: 'The plan declares no command or skill file.' };
        const declared = new Set(agentFiles.map(({ value }) => value));
        const existing = new Set(project.files);
        const isRenamed = (path) => existing.has(path) && declared.has(properName(path) ?? '');
        return {
            problems: agentFiles
                .filter(({ value }) => value !== properName(value) && !isRenamed(value))
                .map(misnamed),
            evidence: `Checked the names of ${(0,model_words/* plural */.LS)(declared.size, 'command or skill file')}, from line ${first.line}.`,
        };
    },
};
/** The path as the convention wants it; undefined where the convention does not apply. */
function properName(path) {
    const name = external_node_path_.posix.basename(path);
    if (!MARKDOWN.test(name) || README.test(name) || (0,path_pattern/* isGlob */.f)(name))
        return undefined;
    const folder = path.slice(0, -name.length);
    if (SKILL_FILE.test(path) && !/(?:^|\/)commands\/skills\//.test(path)) {
        return `${folder}${name.replace(MARKDOWN, '').toUpperCase()}.md`;
    }
    const commands = COMMAND_FILE.exec(path);
    if (!commands)
        return undefined;
    return path.slice(0, commands.index) + path.slice(commands.index).toLowerCase();
}
function misnamed({ value, line }) {
    const proper = properName(value) ?? value;
    const convention = /[A-Z]/.test(external_node_path_.posix.basename(proper))
        ? 'a skill file, whose name must be upper-case'
        : 'a command file, whose name must be lower-case';
    return { line, message: `${(0,model_words/* code */.aY)(value)} is ${convention}.`, action: `Name it ${(0,model_words/* code */.aY)(proper)}.` };
}

;// CONCATENATED MODULE: ./src/athena/denials.ts

const NEGATIVE = /\b(?:none|n a|na|nil|nothing|no|not|zero|nenhuma?|nada|sem|nao)\b/;
/** Words that add nothing to a "None". */
const FILLER = new Set(`none n a na nil nothing no not zero risk risks mitigation mitigations action needed required
  necessary applicable known significant major real notable particular specific obvious identified
  foreseen foreseeable expected anticipated apparent additional further special relevant material at
  all this the time moment stage point for in task has here so far now yet currently are is were there
  found seen that we i know of to mitigate because since as really free planned available defined
  involved associated with detected whatsoever envolvido envolvidos definida planejada disponivel
  nenhum nenhuma nada sem nao ha se aplica aplicavel e risco riscos mitigacao identificado
  identificados conhecido conhecidos previsto previstos necessario necessaria significativo
  significativos momento nesta tarefa`.split(/\s+/));
const denials_CLAUSE_END = /[,;:(—–]|\.(?:\s|$)| - | (?:because|since|as|given|pois|porque) /i;
const NO_RISK = /\b(?:no|zero|without)(?: \w+){0,2} risks?\b|\brisk free\b|\b(?:sem|nenhum|nao ha) riscos?\b/;
/** "None", "N/A" or "no mitigation needed", with or without a reason after it. */
function isDenial(text) {
    const [opening = ''] = text.slice(0, 200).split(denials_CLAUSE_END, 1);
    if ((0,inline/* folded */.TM)(text) === '')
        return true;
    return NEGATIVE.test((0,inline/* folded */.TM)(opening)) && !saysMore(opening);
}
function deniesRisk(text) {
    return isDenial(text) || (NO_RISK.test((0,inline/* folded */.TM)(text)) && !/\b(?:but|however|mas)\b/i.test(text));
}
/** Whether a text holds anything beyond the words of a denial. */
function saysMore(text) {
    return (0,inline/* folded */.TM)(text)
        .split(' ')
        .some((word) => word !== '' && !FILLER.has(word));
}

;// CONCATENATED MODULE: ./src/athena/conditions/risks.ts



const GIVES_REASON = /\b(?:because|since|only|just|additive|nothing \w+s|justification|porque|pois|apenas|somente)\b/;
const MERE_RATING = /^(?:very )?(?:low|minimal|negligible|minor|trivial|baixo|minimo)(?: risks?)?\b/;
const EMPTY_PROMISE = /^(?:(?:we will |will )?be careful|take care|hope for the best|unknown|later|ter cuidado|tomar cuidado)$/;
const risks = {
    number: 8,
    name: 'risks',
    title: 'Missing Risk Mitigation',
    severity: 'MAJOR',
    summary: 'Every task with a risk has a mitigation, and a task without one says why.',
    reason: 'A risk that nobody answers is only a forecast, and a bare "None" shows no sign that anyone ' +
        'looked. "None" needs a reason, under Risks or beside a Mitigation of "not needed". Next to a ' +
        'real risk, a mitigation of "None", "N/A" or "be careful" is missing; a risk accepted with a reason is MINOR.',
    example: {
        language: 'markdown',
        failing: '- **Risks:** None\n- **Mitigation:** N/A',
        mended: '- **Risks:** None, since nothing calls the new function yet.\n- **Mitigation:** N/A',
    },
    check({ tasks, threats = [] }) {
        if (threats.length > 0) {
            return {
                problems: threats.filter(({ mitigation }) => mitigation === undefined).map(unanswered),
                evidence: `Read ${(0,model_words/* plural */.LS)(threats.length, 'threat')}, from line ${threats[0]?.line}.`,
            };
        }
        if (tasks.length === 0)
            return { notApplicable: 'The plan has no tasks.' };
        const riskless = tasks.filter(claimsNoRisk).length;
        return {
            problems: tasks.flatMap(problemsOf),
            evidence: `Read the risks of ${(0,model_words/* plural */.LS)(tasks.length, 'task')}, from line ${tasks[0]?.risks?.line}: ` +
                `${tasks.length - riskless} with a mitigation, ${riskless} with a reason for having none.`,
        };
    },
};
function claimsNoRisk({ risks }) {
    const [first] = risks?.items ?? [];
    return first !== undefined && deniesRisk(first.value);
}
function unanswered({ value, line, accepted }) {
    const threat = (0,model_words/* code */.aY)((0,model_words/* shorten */.ml)(value, 60));
    return accepted
        ? {
            line,
            severity: 'MINOR',
            message: `The threat ${threat} is accepted without a reason.`,
            action: 'Say why it can be lived with.',
        }
        : {
            line,
            message: `The threat ${threat} has no mitigation.`,
            action: 'Say what prevents or limits it, or accept it with a reason.',
        };
}
function problemsOf(task) {
    const [risk] = task.risks?.items ?? [];
    if (!risk) {
        const message = `${task.id} neither lists a risk nor says why it has none.`;
        const action = 'Under Risks, write what may go wrong, or `None` and the reason.';
        return [
            {
                line: task.blanks?.find(({ field }) => field === 'risks')?.line ?? task.line,
                message,
                action,
            },
        ];
    }
    return claimsNoRisk(task) ? unjustified(task, risk) : unmitigated(task, risk);
}
function unjustified(task, risk) {
    const answers = task.mitigation?.items ?? [];
    const reasons = [
        ...(task.risks?.items ?? []),
        ...answers.filter(({ value }) => deniesRisk(value) || GIVES_REASON.test((0,inline/* folded */.TM)(value))),
    ];
    if (reasons.some(({ value }) => saysMore(value)))
        return [];
    return [
        {
            line: risk.line,
            message: `${task.id} gives ${(0,model_words/* code */.aY)((0,model_words/* shorten */.ml)(risk.value, 60))} as its Risks, without a reason.`,
            action: 'Say why nothing can go wrong, as in `None: only comments change`, or name the risk.',
        },
    ];
}
function unmitigated(task, risk) {
    const answers = task.mitigation?.items ?? [];
    const denials = answers.filter(({ value }) => isDenial(value));
    const promises = answers.filter(({ value }) => EMPTY_PROMISE.test((0,inline/* folded */.TM)(value)));
    if (answers.length > denials.length + promises.length)
        return [];
    const [answer] = answers;
    const rating = (0,inline/* folded */.TM)(risk.value);
    const isSlight = MERE_RATING.test(rating) && rating.split(' ').length > 3;
    const isAccepted = denials.some(({ value }) => isSlight || saysMore(value));
    return [
        {
            line: answer?.line ?? risk.line,
            subject: `${task.id}: ${risk.value}`,
            message: answer
                ? `${task.id} lists a risk, but ${(0,model_words/* code */.aY)((0,model_words/* shorten */.ml)(answer.value, 60))} does not mitigate it.`
                : `${task.id} lists a risk but no mitigation.`,
            action: `Under Mitigation, say what prevents or limits ${(0,model_words/* code */.aY)((0,model_words/* shorten */.ml)(risk.value, 80))}.`,
            ...(isAccepted && { severity: 'MINOR' }),
        },
    ];
}

;// CONCATENATED MODULE: ./src/athena/rollback/budget.ts

/** In comparisons of one path with one file; together about a second's work. */
const FOR_ANY_PLAN = 1_000_000;
const TO_COMPILE_A_GLOB = 200;
/** An honest plan may search a large repository this many times over. */
const SEARCHES_OF_THE_TREE = 100;
/** Bounds the time of a plan's review, which grows with its rollbacks' paths times its files. */
function comparisonBudget(projectFiles) {
    let left = FOR_ANY_PLAN + SEARCHES_OF_THE_TREE * projectFiles;
    return (comparisons) => {
        if (comparisons > left)
            return false;
        left -= comparisons;
        return true;
    };
}
function comparisonsFor(steps, { taskFiles, tree }) {
    const ownGlobs = taskFiles.filter(path_pattern/* isGlob */.f).length;
    const restoredGlobs = steps
        .flatMap((step) => (step.kind === 'restores' ? step.paths : []))
        .filter(path_pattern/* isGlob */.f).length;
    const costOf = (path, { kind }) => taskFiles.length +
        ((0,path_pattern/* isGlob */.f)(path) ? TO_COMPILE_A_GLOB : 0) +
        (kind === 'removes' ? (tree.sizeAt(path) + 1) * (1 + ownGlobs + restoredGlobs) : 0);
    return steps
        .flatMap((step) => ('paths' in step ? step.paths.map((path) => costOf(path, step)) : []))
        .reduce((sum, cost) => sum + cost, 0);
}

;// CONCATENATED MODULE: ./src/athena/rollback/file-tree.ts


function fileTree(files) {
    const sorted = [...new Set(files)].sort();
    const firstFrom = (bound) => {
        let [low, high] = [0, sorted.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if ((sorted[middle] ?? '') < bound)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    };
    const isFile = (path) => sorted[firstFrom(path)] === path;
    // "0" is the character after "/".
    const spanOf = (folder) => folder === '.' ? [0, sorted.length] : [firstFrom(`${folder}/`), firstFrom(`${folder}0`)];
    const sizeOf = (folder) => {
        const [start, end] = spanOf(folder);
        return end - start;
    };
    return {
        has: (path) => isFile(path) || sizeOf(path) > 0,
        sizeAt: (pattern) => sizeOf(fixedFolderOf(pattern)),
        filesAt(pattern) {
            if (isFile(pattern))
                return [pattern];
            const files = sorted.slice(...spanOf(fixedFolderOf(pattern)));
            return (0,path_pattern/* isGlob */.f)(pattern) ? files.filter(reachOf(pattern)) : files;
        },
    };
}
/** The folder above a glob's first wildcard. */
function fixedFolderOf(pattern) {
    const wildcard = pattern.search(/[*?[{]/);
    return wildcard < 0 ? pattern : external_node_path_.posix.dirname(`${pattern.slice(0, wildcard)}x`);
}
/** Tests whether a command's operand reaches a path: the path itself, or a folder above it. */
function reachOf(operand) {
    if (operand === '.')
        return () => true;
    if (!(0,path_pattern/* isGlob */.f)(operand))
        return (0,path_pattern/* pathMatcher */.k)([operand]);
    // Many wildcards make a matcher backtrack without end, and no honest path has them.
    if (operand.split(/[*{]/).length > 8)
        return (0,path_pattern/* pathMatcher */.k)([fixedFolderOf(operand)]);
    return (0,path_pattern/* pathMatcher */.k)([operand, `${operand}/**`]);
}

// EXTERNAL MODULE: ./src/shell/limits.ts
var limits = __webpack_require__(6688);
// EXTERNAL MODULE: ./src/athena/rollback/effect.ts
var effect = __webpack_require__(5619);
;// CONCATENATED MODULE: ./src/athena/rollback/removal.ts





/** `src/*` empties `src` as surely as naming it does. */
const WHOLE_CONTENTS = /(^|\/)(\*\*\/)?(\*\*?|\.\*|\*\.\*|\.\[!\.\]\*)$/;
const GIT_FOLDER = /(^|\/)\.git($|\/(?!hooks\/|modules\/[^*]|.*\.lock$))/;
const SCRATCH = /^(\/tmp|\/var\/tmp|\$\{?TMPDIR\}?|\$env:TE?MP|%TE?MP%)\/./i;
const PERSONAL = /^~\/([^./][^/]*|\.(ssh|aws|gnupg|config|local|kube|bashrc|zshrc|gitconfig))$|^~\/\.ssh\//;
const SYSTEM = /^\/(etc|usr|bin|boot|lib|var\/lib)\//;
const GENERATED = /(^|\/)(node_modules|dist|build|out|target|coverage|vendor|generated|__pycache__|__snapshots__)(\/|$)/;
const LOCKFILE = /[.-]lock\b|(^|\/)go\.sum$/;
const SOURCE_ROOT = /^(src|lib|app|apps|packages|source)$/;
const SOURCE_FILE = /\.([cm]?[jt]sx?|py|go|rs|rb|php|java|kt|cs|swift|c|cc|cpp|h|exs?|scala|dart|vue|svelte|sql)$/;
/** What is wrong with deleting `path`, if anything. */
function removalHarm(path, recursive, surroundings) {
    const folder = path.replace(WHOLE_CONTENTS, '$1').replace(/(?<=.)\/$/, '') || '.';
    if (folder === '.')
        return (0,effect/* destroys */.o8)('wipes the working tree');
    if (GIT_FOLDER.test(path))
        return (0,effect/* destroys */.o8)("deletes the repository's history");
    if (/(^|\/)\.env(\.local)?$/.test(path) && !surroundings.isOwn(path)) {
        return (0,effect/* doubtful */.Yb)(`deletes ${(0,model_words/* code */.aY)(path)}, which git cannot bring back`);
    }
    if (SCRATCH.test(folder))
        return effect/* NOTHING */.K$;
    if (/^([/~]|\.\.(\/|$)|[a-z]:)/i.test(folder))
        return harmOutside(folder, recursive);
    if (/^[$%`]/.test(folder))
        return harmOfVariable(path, recursive);
    return harmInside(path, folder, recursive, surroundings);
}
function harmOutside(folder, recursive) {
    if (folder === '~')
        return (0,effect/* destroys */.o8)('wipes the home folder');
    const isLarge = folder.startsWith('~')
        ? PERSONAL.test(folder)
        : recursive && (folder.split('/').length <= 4 || SYSTEM.test(folder));
    const why = `deletes ${(0,model_words/* code */.aY)(folder)}, which is outside the repository`;
    return isLarge ? (0,effect/* destroys */.o8)(why) : (0,effect/* doubtful */.Yb)(why);
}
function harmOfVariable(path, recursive) {
    const variable = /^(\$\w+|\$\{\w+\})\/\*?$/.exec(path)?.[1];
    return variable && recursive
        ? (0,effect/* destroys */.o8)(`wipes the root of the disk when ${(0,model_words/* code */.aY)(variable)} is unset`)
        : effect/* DELETES_UNKNOWN_FILES */.SJ;
}
function harmInside(path, folder, recursive, { taskFiles, isOwn, comesLater, isRestored, tree }) {
    if (isRestored(folder))
        return effect/* NOTHING */.K$;
    if (SOURCE_ROOT.test(folder) && recursive && !isOwn(`${folder}/*`) && !startsProject(taskFiles)) {
        return (0,effect/* destroys */.o8)(`wipes the whole of ${(0,model_words/* code */.aY)(folder)}, not only the task's files`);
    }
    const isFolderSpared = (file) => !recursive && !(0,path_pattern/* isGlob */.f)(path) && file !== path;
    const others = tree
        .filesAt(path)
        .filter((file) => !isOwn(file) &&
        !comesLater(file) &&
        !isRestored(file) &&
        !GENERATED.test(file) &&
        !LOCKFILE.test(file) &&
        !isFolderSpared(file));
    if (others.length === 0)
        return effect/* NOTHING */.K$;
    const why = `deletes ${(0,model_words/* listOf */.c3)(others.map(model_words/* code */.aY), 3)}, which the task does not declare`;
    // One named file may be an oversight in the task's list, and documents are cheap to restore.
    const isSweeping = others[0] !== path &&
        (others.some((file) => SOURCE_FILE.test(file)) || !taskFiles.some(reachOf(path)));
    return isSweeping ? (0,effect/* destroys */.o8)(why) : (0,effect/* doubtful */.Yb)(why);
}
/** A task that writes the root manifest may be the one that makes the source folder. */
function startsProject(taskFiles) {
    return taskFiles.some((file) => !file.includes('/') && (0,manifest/* isManifest */.Y)(file));
}

;// CONCATENATED MODULE: ./src/athena/rollback/git.ts



const GLOBAL_VALUED = (0,model_words/* wordSet */.dD)('-C -c --git-dir --work-tree');
const VALUED = (0,model_words/* wordSet */.dD)('-s --source -e --exclude --message');
/** Subcommands that leave the working files as they are. */
const INERT = (0,model_words/* wordSet */.dD)(`
  add archive blame bundle cat-file check-ignore cherry commit config describe diff diff-index diff-tree
  fetch format-patch fsck grep help init log ls-files ls-remote ls-tree merge-base notes remote rev-list
  rev-parse shortlog show show-ref status symbolic-ref version whatchanged`);
const UNCLEAR = (0,model_words/* wordSet */.dD)(`
  am bisect checkout-index cherry-pick clone lfs merge pull read-tree rebase sparse-checkout stage
  submodule subtree update-index worktree`);
const MAIN_BRANCH = /^(:|refs\/heads\/)?(main|master|develop|trunk)$/;
const REVISION = /^(HEAD|ORIG_HEAD|@|-$|origin\/|upstream\/|stash@|v?\d+\.\d|[0-9a-f]{7,40}$)|[~^]\d*$/;
const REWRITES_HISTORY = (0,effect/* destroys */.o8)('rewrites the history of the repository');
const DROPS_RECOVERY = (0,effect/* destroys */.o8)('discards the commits that git keeps for recovery');
const SUBCOMMANDS = new Map(Object.entries({
    checkout,
    restore,
    reset: git_reset,
    revert,
    stash,
    clean,
    rm,
    push,
    branch,
    switch: (args) => ((0,shell_arguments/* hasOption */.Kz)(args, '-c', '--create') ? newBranch(args) : effect/* UNDOES */.rU),
    mv: (args) => (0,effect/* restores */.AC)((0,shell_arguments/* operandsOf */.ep)(args)),
    apply: (args) => ((0,shell_arguments/* hasOption */.Kz)(args, '--check', '--stat') ? effect/* NOTHING */.K$ : effect/* UNDOES */.rU),
    tag: (args) => ((0,shell_arguments/* hasOption */.Kz)(args, '-d', '--delete') ? effect/* UNKNOWN */.HV : effect/* NOTHING */.K$),
    reflog: (args) => (args[0] === 'expire' ? DROPS_RECOVERY : effect/* NOTHING */.K$),
    gc: (args) => args.some((arg) => /^--prune=(now|all)/.test(arg)) ? DROPS_RECOVERY : effect/* NOTHING */.K$,
    prune: () => DROPS_RECOVERY,
    'update-ref': (args) => ((0,shell_arguments/* hasOption */.Kz)(args, '-d') ? REWRITES_HISTORY : effect/* UNKNOWN */.HV),
    'filter-branch': () => REWRITES_HISTORY,
    'filter-repo': () => REWRITES_HISTORY,
}));
/** The subcommand and its arguments, past git's own options. */
function gitSubcommand(args) {
    return (0,shell_arguments/* fromFirstOperand */._7)(args, GLOBAL_VALUED);
}
function gitEffects(args, isKnownPath) {
    const [subcommand, ...rest] = gitSubcommand(args);
    if (subcommand === undefined || INERT.has(subcommand) || rest.includes('--help'))
        return effect/* NOTHING */.K$;
    if (UNCLEAR.has(subcommand))
        return rest.includes('--abort') ? effect/* UNDOES */.rU : effect/* UNKNOWN */.HV;
    return SUBCOMMANDS.get(subcommand)?.(rest, isKnownPath) ?? (0,effect/* invalid */.Gq)('is not a git command');
}
function revisionsAndPaths(args, isKnownPath) {
    const dashes = args.indexOf('--');
    if (dashes >= 0)
        return [(0,shell_arguments/* operandsOf */.ep)(args.slice(0, dashes)), args.slice(dashes + 1)];
    const operands = (0,shell_arguments/* operandsOf */.ep)(args);
    const [first = ''] = operands;
    const looksLikePath = !REVISION.test(first) && /(?<!\b\d+)\.[a-z]*$|\/$|\*/i.test(first);
    return looksLikePath || isKnownPath(first)
        ? [[], operands]
        : [operands.slice(0, 1), operands.slice(1)];
}
function checkout(args, isKnownPath) {
    if ((0,shell_arguments/* hasOption */.Kz)(args, '-b', '-B', '--orphan'))
        return newBranch(args);
    if ((0,shell_arguments/* hasOption */.Kz)(args, '--pathspec-from-file'))
        return effect/* UNDOES */.rU;
    const [[revision = 'HEAD'], paths] = revisionsAndPaths(args, isKnownPath);
    if (paths.length > 0)
        return (0,effect/* restores */.AC)(paths);
    if (args.includes('--'))
        return (0,effect/* invalid */.Gq)('names no file to restore');
    return revision !== 'HEAD' || (0,shell_arguments/* hasOption */.Kz)(args, '-f', '--force') ? effect/* UNDOES */.rU : effect/* NOTHING */.K$;
}
/** A new branch changes the files only when it starts somewhere else. */
function newBranch(args) {
    return (0,shell_arguments/* operandsOf */.ep)(args).length > 1 ? effect/* UNDOES */.rU : effect/* NOTHING */.K$;
}
function restore(args) {
    if ((0,shell_arguments/* hasOption */.Kz)(args, '--pathspec-from-file'))
        return effect/* UNDOES */.rU;
    const paths = (0,shell_arguments/* operandsOf */.ep)(args, VALUED);
    if (paths.length === 0)
        return (0,effect/* invalid */.Gq)('names no file to restore');
    const onlyUnstages = (0,shell_arguments/* hasOption */.Kz)(args, '-S', '--staged') && !(0,shell_arguments/* hasOption */.Kz)(args, '-W', '--worktree');
    return onlyUnstages ? effect/* NOTHING */.K$ : (0,effect/* restores */.AC)(paths);
}
function git_reset(args, isKnownPath) {
    const [[revision = 'HEAD'], paths] = revisionsAndPaths(args, isKnownPath);
    if ((0,shell_arguments/* hasOption */.Kz)(args, '--hard', '--keep', '--merge')) {
        // A tag may look like a file, as `before.login` does.
        const isTag = (0,shell_arguments/* operandsOf */.ep)(args).length === 1 && !args.includes('--') && !paths.some(isKnownPath);
        return paths.length === 0 || isTag
            ? effect/* UNDOES */.rU
            : (0,effect/* invalid */.Gq)('is refused by git, which cannot reset paths that way');
    }
    return paths.length > 0 || revision === 'HEAD'
        ? effect/* NOTHING */.K$
        : (0,effect/* doubtful */.Yb)('takes back commits but leaves their changes in the files');
}
function revert(args) {
    const isComplete = (0,shell_arguments/* operandsOf */.ep)(args).length > 0 || (0,shell_arguments/* hasOption */.Kz)(args, '--abort', '--continue');
    return isComplete ? effect/* UNDOES */.rU : (0,effect/* invalid */.Gq)('names no commit to revert');
}
function stash(args) {
    const [action = 'push', ...paths] = (0,shell_arguments/* operandsOf */.ep)(args, (0,model_words/* wordSet */.dD)('-m --message'));
    if (action === 'clear')
        return (0,effect/* destroys */.o8)('deletes every stash');
    if (/^(list|show|drop)$/.test(action))
        return effect/* NOTHING */.K$;
    if (action === 'push' && paths.length > 0)
        return (0,effect/* restores */.AC)(paths);
    return /^(push|save|pop|apply|branch)$/.test(action) ? effect/* UNDOES */.rU : (0,effect/* restores */.AC)([action, ...paths]);
}
function clean(args) {
    if ((0,shell_arguments/* hasOption */.Kz)(args, '-n', '--dry-run') || !(0,shell_arguments/* hasOption */.Kz)(args, '-f', '--force'))
        return effect/* NOTHING */.K$;
    const paths = (0,shell_arguments/* operandsOf */.ep)(args, VALUED);
    // It spares tracked files, so within its paths it only returns to what git holds.
    if (paths.length > 0 && !paths.some((path) => /^(\.\/?|\*|:?\/)$/.test(path))) {
        return (0,effect/* restores */.AC)(paths);
    }
    return (0,shell_arguments/* hasOption */.Kz)(args, '-x', '-X')
        ? (0,effect/* destroys */.o8)('deletes every ignored file, such as `.env`, and git cannot bring those back')
        : (0,effect/* doubtful */.Yb)('deletes every untracked file, whichever task made it');
}
function rm(args) {
    if ((0,shell_arguments/* hasOption */.Kz)(args, '-n', '--dry-run'))
        return effect/* NOTHING */.K$;
    if ((0,shell_arguments/* hasOption */.Kz)(args, '--cached'))
        return (0,effect/* doubtful */.Yb)('stops tracking files but leaves them in place');
    return (0,effect/* removes */.yb)((0,shell_arguments/* operandsOf */.ep)(args), (0,shell_arguments/* hasOption */.Kz)(args, '-r'));
}
function push(args) {
    const refs = (0,shell_arguments/* operandsOf */.ep)(args).slice(1);
    if ((0,shell_arguments/* hasOption */.Kz)(args, '-f', '--force', '--force-with-lease', '--mirror') ||
        refs.some((ref) => ref.startsWith('+'))) {
        return (0,effect/* destroys */.o8)('force-pushes, which overwrites history that others share');
    }
    const deleted = (0,shell_arguments/* hasOption */.Kz)(args, '-d', '--delete')
        ? refs
        : refs.filter((ref) => ref.startsWith(':'));
    if (deleted.some((ref) => MAIN_BRANCH.test(ref)))
        return (0,effect/* destroys */.o8)('deletes a shared branch');
    return deleted.length > 0 ? (0,effect/* doubtful */.Yb)('deletes a branch or tag on the remote') : effect/* NOTHING */.K$;
}
function branch(args) {
    if (!(0,shell_arguments/* hasOption */.Kz)(args, '-d', '-D', '--delete'))
        return effect/* NOTHING */.K$;
    return args.some((arg) => MAIN_BRANCH.test(arg)) ? (0,effect/* destroys */.o8)('deletes the main branch') : effect/* UNKNOWN */.HV;
}

;// CONCATENATED MODULE: ./src/athena/rollback/files.ts






const REMOVERS = (0,model_words/* wordSet */.dD)('rm unlink shred rimraf del-cli trash remove-item ri del erase rd rmdir');
const ALWAYS_RECURSIVE = (0,model_words/* wordSet */.dD)('rimraf del-cli trash');
const MOVERS = (0,model_words/* wordSet */.dD)('mv move move-item mi');
const RENAMERS = (0,model_words/* wordSet */.dD)('ren rni rename-item');
const COPIERS = (0,model_words/* wordSet */.dD)('cp copy copy-item rsync ln xcopy');
const EDITORS = (0,model_words/* wordSet */.dD)('truncate tee chmod chown set-content clear-content out-file new-item');
const LISTERS = (0,model_words/* wordSet */.dD)('ls dir gci get-childitem get-item');
const POWERSHELL_VALUED = /^-(erroraction|ea|warningaction|exclude|include|filter|value|encoding|itemtype)$/i;
const FIND_NAME_TESTS = ['-name', '-iname'];
const FIND_FILTER = /^-(i?path|i?regex|newer\w*|[amc](time|min)|empty|size)$/;
/** The effects of a command that works on files; undefined for any other. */
function fileEffects(command) {
    const { name, args } = command;
    if (REMOVERS.has(name))
        return removal(command);
    if (MOVERS.has(name))
        return move(pathsOf(command));
    if (RENAMERS.has(name))
        return rename(pathsOf(command));
    if (name === 'rsync' && (0,shell_arguments/* hasOption */.Kz)(args, '--delete'))
        return (0,effect/* removes */.yb)(destinationOf(command), true);
    if (COPIERS.has(name))
        return (0,effect/* restores */.AC)(destinationOf(command));
    if (EDITORS.has(name))
        return (0,effect/* restores */.AC)(pathsOf(command));
    if (name === 'find')
        return deletesWhatItFinds(args) ? findRemoval(args) : find(args);
    if (name === 'patch')
        return effect/* UNDOES */.rU;
    if (name === 'sed' || name === 'perl') {
        const inPlace = args.some((arg) => /^-[a-zA-Z]*i|^--in-place/.test(arg));
        if (inPlace)
            return (0,effect/* restores */.AC)((0,shell_arguments/* operandsOf */.ep)(args).filter(Boolean).slice(1));
    }
    if (name === 'awk' && args.includes('inplace'))
        return (0,effect/* restores */.AC)((0,shell_arguments/* operandsOf */.ep)(args).slice(2));
    return name === 'sed' ? effect/* NOTHING */.K$ : undefined;
}
function pathsOf({ args, dialect }) {
    if (dialect === 'bash')
        return (0,shell_arguments/* operandsOf */.ep)(args);
    return args.filter((arg, index) => !(0,shell_arguments/* isOption */.oL)(arg) && !/^\/[a-z]$/i.test(arg) && !POWERSHELL_VALUED.test(args[index - 1] ?? ''));
}
function isRecursive({ name, args, dialect }) {
    if (ALWAYS_RECURSIVE.has(name))
        return true;
    if (dialect === 'bash')
        return (0,shell_arguments/* hasOption */.Kz)(args, '-r', '-R', '--recursive');
    return args.some((arg) => /^(-r(f|ec\w*)?|-fr|\/s)(:\$true)?$/i.test(arg));
}
function removal(command) {
    const { name, args, dialect, pipedFrom, takesPipedArgs } = command;
    if (args.some((arg) => /^-whatif$/i.test(arg)))
        return effect/* NOTHING */.K$;
    const recursive = isRecursive(command);
    // Without its recursive switch, `rmdir` takes only empty folders.
    if (/^(rmdir|rd)$/.test(name) && !recursive)
        return effect/* NOTHING */.K$;
    const paths = pathsOf(command);
    const [filter] = (0,shell_arguments/* valuesOf */.sm)(args, '-Filter', '-Include');
    if (takesPipedArgs || (dialect === 'powershell' && paths.length === 0)) {
        return pipedFrom ? pipedRemoval(pipedFrom, recursive) : effect/* DELETES_UNKNOWN_FILES */.SJ;
    }
    return (0,effect/* removes */.yb)(filter ? paths.map((path) => `${path}/**/${filter}`) : paths, recursive);
}
function pipedRemoval(source, recursive) {
    if (source.name === 'find')
        return findRemoval(source.args);
    if (source.name === 'echo')
        return (0,effect/* removes */.yb)(source.args, recursive);
    if (source.name === 'git' && gitSubcommand(source.args).join() === 'ls-files') {
        return (0,effect/* removes */.yb)(['.'], true);
    }
    if (!LISTERS.has(source.name))
        return effect/* DELETES_UNKNOWN_FILES */.SJ;
    const [filter] = (0,shell_arguments/* valuesOf */.sm)(source.args, '-Filter', '-Include');
    const listed = pathsOf(source);
    const paths = listed.length > 0 ? listed : ['.'];
    return (0,effect/* removes */.yb)(filter ? paths.map((path) => `${path}/**/${filter}`) : paths, true);
}
function destinationOf(command) {
    const named = (0,shell_arguments/* valuesOf */.sm)(command.args, '-Destination', '-t');
    return named.length > 0 ? named : pathsOf(command).slice(1).slice(-1);
}
function move(paths) {
    const isLoss = paths.at(-1) === '/dev/null' || /^(\.\/)?\.git\/?$/.test(paths[0] ?? '');
    return isLoss ? (0,effect/* removes */.yb)(paths.slice(0, -1), true) : (0,effect/* restores */.AC)(paths);
}
/** The new name is taken from the file's own folder. */
function rename([path = '', name = '']) {
    return move([path, external_node_path_.posix.join(external_node_path_.posix.dirname(path.replaceAll('\\', '/')), name)]);
}
function deletesWhatItFinds(args) {
    return (args.includes('-delete') ||
        (0,shell_arguments/* valuesOf */.sm)(args, '-exec', '-execdir').some((name) => REMOVERS.has(name)));
}
function find(args) {
    return args.includes('-exec') || args.includes('-execdir') ? undefined : effect/* NOTHING */.K$;
}
function findRemoval(all) {
    // What a search leaves out does not make the rest any safer to delete.
    const isNegation = (index) => all[index] === '!' || all[index] === '-not';
    const args = all.filter((_, index) => ![0, 1, 2].some((back) => isNegation(index - back)));
    if (args.some((arg) => FIND_FILTER.test(arg))) {
        return args.includes('-empty') ? effect/* NOTHING */.K$ : effect/* DELETES_UNKNOWN_FILES */.SJ;
    }
    const end = args.findIndex((arg) => (0,shell_arguments/* isOption */.oL)(arg) || arg === '(');
    const given = end < 0 ? args : args.slice(0, end);
    const roots = given.length > 0 ? given : ['.'];
    const names = (0,shell_arguments/* valuesOf */.sm)(args, ...FIND_NAME_TESTS);
    return (0,effect/* removes */.yb)(roots.flatMap((root) => (names.length > 0 ? names.map((name) => `${root}/**/${name}`) : root)), true);
}

// EXTERNAL MODULE: ./src/athena/rollback/hazards.ts
var hazards = __webpack_require__(7717);
// EXTERNAL MODULE: ./src/shell/always-succeeds.ts
var always_succeeds = __webpack_require__(9987);
;// CONCATENATED MODULE: ./src/athena/rollback/tools.ts







/** Programs that look, print, wait or check, and so take nothing back. */
const tools_INERT = (0,model_words/* wordSet */.dD)(`
  : [ true false exit return echo printf sleep pwd date whoami ls dir cat head tail less wc sort uniq
  cut tr awk grep rg diff cmp stat file tree which type test read set export unset env clear cd pushd
  popd touch mkdir throw jest vitest mocha pytest tsc eslint mypy rspec phpunit
  set-location push-location pop-location start-sleep out-null where-object foreach-object`);
const INERT_CMDLET = /^(write|get|test|select|measure|format|sort|resolve|join)-/;
const PROJECT_TOOLS = (0,model_words/* wordSet */.dD)('npm pnpm yarn bun npx make cargo go dotnet mvn gradle gradlew composer bundle pip pip3 uv poetry');
const CHECK_OR_BUILD = /^(t|test|lint|build|check|typecheck|vet|start|dev|ci|ls|list|audit|verify|version|jest|vitest|tsc|eslint|pytest)(:|$)/;
const REINSTALL = (0,model_words/* wordSet */.dD)('install i sync restore');
const ONLY_CHECKS = /^(node --(test|check)|python[\d.]* -m (pytest|unittest|py_compile|mypy)|(ba)?sh -n)\b/;
/** With a version, these put an earlier one back. */
const INSTALL = (0,model_words/* wordSet */.dD)('install i add');
const UNINSTALL = (0,model_words/* wordSet */.dD)('uninstall remove rm un');
const MANIFESTS_BY_TOOL = [
    [/^(npm|pnpm|yarn|bun)$/, ['package.json']],
    [/^(uv|poetry|pdm|pipenv|pip3?)$/, ['pyproject.toml', 'Pipfile', 'requirements*.txt']],
    [/^cargo$/, ['Cargo.toml']],
    [/^bundle$/, ['Gemfile']],
    [/^composer$/, ['composer.json']],
    [/^dotnet$/, ['*.csproj']],
];
const FILE_CALL = /\b(?:rmSync|unlinkSync|os\.remove|os\.unlink|rmtree)\(["']([^"']+)["']/g;
const NAMES_A_WAY_BACK = /(?<![a-z])(roll-?back|revert|undo|down|downgrade|restore|teardown|uninstall|unapply)(?![a-z])/;
/** Ways back that are spelled as a move to an earlier version, or as the reverse statement. */
const MIGRATES_BACK = [
    /\b(manage\.py|django-admin) migrate \w+ (zero|\d)/,
    /\bef (database update \w|migrations remove)|^update-database (-\w*migration )?\w|^remove-migration/,
    /\b(migrate|migration|flyway|db)(down|undo|rollback)\b/,
    /\bmigrate resolve --rolled-back\b/,
    /\bmigrat(e|ions:migrate) (prev|version=)/,
    /\b(drop (index|column|view|type|function|trigger|constraint|policy)|alter table)\b/,
    /\b(rails (destroy|d)|drizzle-kit drop|kubectl delete -[fk]|docker (rm|rmi)) /,
];
/** The effects of any program other than git and the file commands. */
function toolEffects(command) {
    const { name, args } = command;
    if (tools_INERT.has(name) || INERT_CMDLET.test(name) || (0,always_succeeds/* alwaysSucceeds */.XB)(command))
        return effect/* NOTHING */.K$;
    if (args.length === 1 && /^(--version|--help|-v)$/.test(args[0] ?? ''))
        return effect/* NOTHING */.K$;
    const [verb = '', ...objects] = (0,shell_arguments/* operandsOf */.ep)(args).filter((word) => word !== 'run');
    const manifests = MANIFESTS_BY_TOOL.find(([tool]) => tool.test(name))?.[1];
    const editsManifest = UNINSTALL.has(verb) || (INSTALL.has(verb) && objects.some((object) => /.[@=]/.test(object)));
    if (manifests && editsManifest && !args.includes('run')) {
        return (0,effect/* restores */.AC)(manifests.map((manifest) => `**/${manifest}`));
    }
    if (PROJECT_TOOLS.has(name)) {
        if (CHECK_OR_BUILD.test(verb) || (REINSTALL.has(verb) && objects.length === 0))
            return effect/* NOTHING */.K$;
    }
    const statement = (0,hazards/* statementOf */.T)(command);
    if (ONLY_CHECKS.test(statement))
        return effect/* NOTHING */.K$;
    if (/\bdrop table\b/.test(statement))
        return [{ kind: 'drops-table' }];
    const scripted = removedByInlineProgram(command);
    if (scripted.length > 0)
        return (0,effect/* removes */.yb)(scripted, true);
    return [NAMES_A_WAY_BACK, ...MIGRATES_BACK].some((pattern) => pattern.test(statement))
        ? effect/* UNDOES */.rU
        : effect/* UNKNOWN */.HV;
}
/** The paths that a one-liner such as `node -e "fs.rmSync('a.js')"` deletes. */
function removedByInlineProgram(command) {
    const calls = (0,wrappers/* inlineProgram */.c1)(command)?.source.matchAll(FILE_CALL) ?? [];
    return Array.from(calls, ([, path = '']) => path);
}

;// CONCATENATED MODULE: ./src/athena/rollback/steps.ts









const CHANGES_FOLDER = (0,model_words/* wordSet */.dD)('cd chdir set-location sl pushd push-location');
const RETURNS = (0,model_words/* wordSet */.dD)('popd pop-location');
const RUNS_A_TOOL = (0,model_words/* wordSet */.dD)('npx bunx shx');
const HOME = /^(\$HOME|\$\{HOME(:\?[^}]*)?\}|\$env:(USERPROFILE|HOME)|%USERPROFILE%)(?=\/|$)/i;
const HERE = /^(\$\{?PWD\}?|\$\((pwd|Get-Location)\)|`pwd`)(?=\/|$)/i;
const ROOT = /^(\$\(git rev-parse --show-toplevel\)|\$\{?GITHUB_WORKSPACE\}?|:(?=\/))(?=\/|$)/;
const PATHSPEC_MAGIC = /^:\((?:glob|top|literal|icase|,)+\)/;
/** A command written without backticks may end as a sentence does. */
const steps_FULL_STOP = /(?<=\w)\.$/;
const ANCHORED = /^([/~$%`]|[a-z]:)/i;
/** What the commands would do, in order, following each change of folder. */
function stepsOf(commands, isKnownPath) {
    const steps = [];
    const pushed = [];
    let [cwd, previous] = ['.', '.'];
    for (const command of commands) {
        if (CHANGES_FOLDER.has(command.name)) {
            const [target = '~'] = (0,shell_arguments/* operandsOf */.ep)(command.args);
            if (command.name.startsWith('push'))
                pushed.push(cwd);
            [cwd, previous] = [target === '-' ? previous : resolve(cwd, target), cwd];
        }
        else if (RETURNS.has(command.name)) {
            cwd = pushed.pop() ?? cwd;
        }
        const folder = gitFolders(command).reduce(resolve, cwd);
        const effects = effectsOf(command, (word) => isKnownPath(resolve(folder, word)));
        const written = (0,effect/* restores */.AC)(command.writes.filter((path) => !/^(\/dev\/|\$null$|nul$)/i.test(path)));
        for (const effect of [...effects, ...written]) {
            const placed = 'paths' in effect
                ? { ...effect, paths: effect.paths.map((path) => resolve(folder, path)) }
                : effect;
            steps.push({ ...placed, text: command.text });
        }
    }
    return steps;
}
function gitFolders({ name, args }) {
    return name === 'git'
        ? (0,shell_arguments/* valuesOf */.sm)(args.slice(0, args.length - gitSubcommand(args).length), '-C')
        : [];
}
function effectsOf(written, isKnownPath) {
    const command = withoutRunner(written);
    const hazard = (0,hazards/* hazardOf */._)(command);
    if (hazard)
        return hazard;
    if (command.name !== 'git')
        return fileEffects(command) ?? toolEffects(command);
    if (!command.takesPipedArgs)
        return gitEffects(command.args, isKnownPath);
    const [subcommand = ''] = gitSubcommand(command.args);
    if (/^(checkout|restore|revert)$/.test(subcommand))
        return effect/* UNDOES */.rU;
    return (0,effect/* doubtful */.Yb)('acts on files that are only known when it runs');
}
/** `npx rimraf dist` is `rimraf dist`. */
function withoutRunner(command) {
    const start = command.args.findIndex((arg) => !arg.startsWith('-') && !RUNS_A_TOOL.has(arg));
    return RUNS_A_TOOL.has(command.name) && start >= 0
        ? { ...command, ...(0,shell_command/* invocation */.H)(command.args.slice(start)) }
        : command;
}
/** Home becomes `~` and the repository's root `.`; a closing slash is kept only after a variable. */
function resolve(cwd, written) {
    const path = written
        .replaceAll('\\', '/')
        .replace(PATHSPEC_MAGIC, (magic) => (magic.includes('top') ? ':/' : ''))
        .replace(HOME, '~')
        .replace(HERE, '.')
        .replace(steps_FULL_STOP, '');
    if (ROOT.test(path))
        return resolve('.', path.replace(ROOT, '.'));
    const joined = external_node_path_.posix.normalize(ANCHORED.test(path) ? path : `${cwd}/${path}`);
    return joined.length > 1 && !/^\$[^/]*\/$/.test(joined) ? joined.replace(/\/$/, '') : joined;
}

;// CONCATENATED MODULE: ./src/athena/rollback/review.ts










const ANGLED = /(?<![<\w])<[A-Za-z][\w./:|' -]{0,60}(?<! | \d)>|(?<=\w)<[a-z][\w-]{0,40}>/;
const BRACKETED = /(?<=^| )(\[[a-z][\w ./-]{2,40}\]|\{\{?[a-z][\w -]{2,40}\}\}?|\.{3}|…)(?= |$)/i;
const review_STAND_IN = /(?<=^| )(path\/to\/\S*|(COMMIT|FILE)[_-](HASH|SHA|ID|NAME|PATH)|COMMIT$|[Xx]{5,})(?= |$)/;
const ABSOLUTE = /^([/~]|\w:)/;
const MOST_COMMANDS = 200;
const DATABASE_FILE = /migrat|schema|\.sql$|(^|\/)(db|database|models?|prisma|alembic)[/.]/i;
/** The gravest flaw of a task's rollback, or undefined when it is a sound way back. */
function reviewRollback(text, setting) {
    const { commands, errors } = (0,read_script/* readScript */.U)(text);
    if (commands.length > MOST_COMMANDS) {
        return certain('unusable', `has more than ${MOST_COMMANDS} commands, too many to review`);
    }
    const written = stepsOf(commands, (path) => setting.tree.has(path));
    if (!setting.affords(comparisonsFor(written, setting))) {
        return certain('unusable', "reaches too many files to review, with the plan's other rollbacks");
    }
    const steps = withHarm(written, setting);
    const damage = steps.find((step) => step.kind === 'destroys');
    if (damage)
        return certain('destructive', `is destructive: ${review_quote(damage.text)} ${damage.why}`);
    const unusable = whyUnusable(text, errors, steps);
    if (unusable)
        return unusable;
    const gap = coverageGap(written, setting.taskFiles);
    const doubt = steps.find((step) => step.kind === 'doubtful');
    return gap?.certain || !doubt ? gap : needsALook(`${review_quote(doubt.text)} ${doubt.why}`);
}
function whyUnusable(text, [error], steps) {
    if ((0,prose/* isProse */.y6)(text))
        return certain('unusable', `is ${review_quote(text)}, which is not a command`);
    const placeholder = placeholderIn(text);
    if (placeholder) {
        return certain('placeholder', `still holds the placeholder ${(0,model_words/* code */.aY)(placeholder)}`);
    }
    if (error)
        return certain('unusable', `is not valid shell: ${error}`);
    const broken = steps.find((step) => step.kind === 'invalid');
    if (broken)
        return certain('unusable', `cannot run: ${review_quote(broken.text)} ${broken.why}`);
    if (steps.length > 0)
        return undefined;
    return certain('unusable', `undoes nothing: ${review_quote(text)} leaves the task's changes in place`);
}
function needsALook(why) {
    return { kind: 'doubtful', clause: `needs a look: ${why}`, certain: false };
}
function certain(kind, clause) {
    return { kind, clause, certain: true };
}
function review_quote(text) {
    return (0,model_words/* code */.aY)((0,model_words/* shorten */.ml)(text, 100));
}
function placeholderIn(text) {
    // Quoted text may be markup or a pattern, unless it is a lone placeholder or itself a command.
    const bare = text
        .slice(0, limits/* LONGEST_SCRIPT */.t_)
        .replace(/"[^"]*"|'[^']*'/g, (quoted) => /^.(<[\w -]+>.$|(git|rm|Remove-Item) )/.test(quoted) ? quoted.slice(1, -1) : '""')
        .replace(/(^|\s)#.*/g, '');
    return (ANGLED.exec(bare) ?? BRACKETED.exec(bare) ?? review_STAND_IN.exec(bare))?.[0];
}
/** Adds the harm that depends on which task the steps belong to. */
function withHarm(steps, setting) {
    const isOwn = (0,path_pattern/* pathMatcher */.k)(setting.taskFiles);
    const restorers = steps.map((step) => step.kind === 'restores' ? [(0,path_pattern/* pathMatcher */.k)(step.paths)] : []);
    const harmOf = (step, index) => {
        if (step.kind === 'drops-table' &&
            !setting.taskFiles.some((file) => DATABASE_FILE.test(file))) {
            return (0,effect/* doubtful */.Yb)('drops a table, though the task declares no migration');
        }
        if (step.kind !== 'removes')
            return effect/* NOTHING */.K$;
        const later = restorers.slice(index + 1).flat();
        const isRestored = (path) => later.some((restores) => restores(path));
        return step.paths.flatMap((path) => removalHarm(path, step.recursive, { ...setting, isOwn, isRestored }));
    };
    return steps.flatMap((step, index) => [
        step,
        ...harmOf(step, index).map((harm) => ({ ...harm, text: step.text })),
    ]);
}
/** Compares the paths that the steps touch with those that the task declares. */
function coverageGap(steps, taskFiles) {
    if (steps.some(({ kind }) => kind === 'undoes' || kind === 'drops-table'))
        return undefined;
    const touched = steps.flatMap((step) => ('paths' in step ? step.paths : []));
    const missed = missedFiles(touched, taskFiles);
    const missesAll = missed.length === taskFiles.length;
    const unknown = steps.find(({ kind }) => kind === 'unknown');
    if (unknown && missesAll) {
        return needsALook(`nothing shows that ${review_quote(unknown.text)} undoes the task`);
    }
    const notable = missed.filter((file) => !LOCKFILE.test(file));
    if (notable.length === 0 || touched.some((path) => /^[$`]/.test(path)))
        return undefined;
    const names = (0,model_words/* listOf */.c3)(notable.map(model_words/* code */.aY));
    // An absolute path may lead to the repository, wherever its author keeps it.
    const mayReachMore = steps.some(({ kind }) => kind === 'doubtful') ||
        touched.some((path) => /[$`%]/.test(path) || (ABSOLUTE.test(path) && !SCRATCH.test(path)));
    if (!missesAll || mayReachMore) {
        return { kind: 'incomplete', clause: `does not undo ${names}`, certain: false };
    }
    return certain('incomplete', `misses the task's files: it touches ${(0,model_words/* listOf */.c3)(touched.map(review_quote), 3)}, but the task changes ${names}`);
}
function missedFiles(touched, taskFiles) {
    // To git, `*.ts` matches at any depth.
    const reaches = touched.map((path) => reachOf(path.startsWith('*.') ? `**/${path}` : path));
    return taskFiles.filter((file) => {
        const holds = reachOf(file);
        const isAbsolutePathTo = (path) => ABSOLUTE.test(path) && path.endsWith(`/${file}`);
        const isReached = reaches.some((reach) => reach(file) || reach(fixedFolderOf(file)));
        return !isReached && !touched.some((path) => holds(path) || isAbsolutePathTo(path));
    });
}

;// CONCATENATED MODULE: ./src/athena/conditions/rollback.ts





const ADVICE = {
    unusable: 'Write a shell command that undoes the task',
    placeholder: 'Fill it in, or use a command that needs no such value',
    destructive: 'Use a command that undoes only what the task changes',
    incomplete: "Use a command that names each of the task's files",
    doubtful: "Check that it undoes the task and nothing else, or use a command that names the task's files",
};
const MOST_SUGGESTED_FILES = 5;
const rollback = {
    number: 9,
    name: 'rollback',
    title: 'Unsafe or Missing Rollback',
    severity: 'BLOCKER',
    summary: "Every task has a rollback command that undoes the task's changes and nothing else.",
    reason: 'A rollback is used when things have already gone wrong, so it must work as written. It is ' +
        "read, as bash or PowerShell, and never run. Accepted: git's ways back (`checkout`, `restore`, " +
        "`revert`, `reset --hard`, `stash`), removing the task's own files or folders, restoring a " +
        'backup, and a down-migration or undo script. Rejected: no rollback, prose or "N/A", broken ' +
        "syntax, an unfilled `<placeholder>`, a command that changes nothing or none of the task's " +
        'files, and a destructive one: wiping the tree, other source files, `.git` or home, ' +
        '`git clean -x` without paths, a force push, dropping a database, or piping a download to a ' +
        'shell. Doubt is MINOR: a rollback that covers only some of the files, `git clean` without ' +
        'paths, or a script whose name does not say that it undoes anything.',
    example: {
        language: 'markdown',
        failing: '- **Rollback Command:** `git reset --hard HEAD~1 && git push --force`',
        mended: '- **Rollback Command:** `git checkout -- src/greet.js`',
    },
    check(plan, { project }) {
        if (plan.tasks.length === 0)
            return { notApplicable: 'The plan has no tasks.' };
        const declared = plan.tasks.map(model_plan/* filesOf */.R8);
        const tree = fileTree([...project.files, ...declared.flat()]);
        const affords = comparisonBudget(project.files.length);
        const firstTaskOf = new Map(declared.flatMap((files, index) => files.map((file) => [file, index])).reverse());
        return {
            problems: plan.tasks.flatMap((task, index) => rollback_problemsOf(task, {
                taskFiles: (0,model_plan/* filesOf */.R8)(task).map((path) => path.replace(/\/$/, '')),
                comesLater: (path) => (firstTaskOf.get(path) ?? index) > index,
                tree,
                affords,
            })),
            evidence: `Read ${(0,model_words/* plural */.LS)(plan.tasks.length, 'rollback command')}; none is missing, ineffective or destructive.`,
        };
    },
};
function rollback_problemsOf(task, setting) {
    if (!task.rollback?.value.trim()) {
        return [
            {
                line: task.rollback?.line ?? task.line,
                message: `${task.id} has no rollback command.`,
                action: `Add a \`Rollback Command\` that undoes the task, such as ${suggestionFor(task)}.`,
                subject: `${task.id} rollback`,
            },
        ];
    }
    const { value, line } = task.rollback;
    const flaw = reviewRollback(value, setting);
    if (!flaw)
        return [];
    return [
        {
            line,
            message: `The rollback of ${task.id} ${flaw.clause}.`,
            action: `${ADVICE[flaw.kind]}, such as ${suggestionFor(task)}.`,
            subject: `${task.id} rollback ${value}`,
            ...(!flaw.certain && { severity: 'MINOR' }),
        },
    ];
}
function suggestionFor(task) {
    const files = (0,model_plan/* filesOf */.R8)(task);
    if (files.length === 0 || files.length > MOST_SUGGESTED_FILES) {
        return (0,model_words/* code */.aY)('git revert --no-edit HEAD');
    }
    const words = files.map((file) => /^[\w./@-]+$/.test(file) ? file : `'${file.replaceAll("'", "'\\''")}'`);
    return `${(0,model_words/* code */.aY)(`git checkout -- ${words.join(' ')}`)}, with \`rm\` for a file that the task creates`;
}

// EXTERNAL MODULE: ./src/plan/locations.ts
var locations = __webpack_require__(6447);
// EXTERNAL MODULE: ./src/plan/values/mentions.ts
var mentions = __webpack_require__(8107);
;// CONCATENATED MODULE: ./src/athena/changed-files.ts



const CHANGES = new RegExp('^(?:(?:re)?(?:creat|writ|generat|mov)(?:e|es|ing)|' +
    '(?:updat|chang|delet|overwrit|replac|renam|restructur|wir|configur)(?:e|es|ing)|modif(?:y|ies|ying)|' +
    '(?:add|edit|append|extend|insert|adjust|alter|amend|tweak|bump|refactor|implement|register)(?:s|ing)?|' +
    '(?:patch|touch|fix)(?:es|ing)?|(?:set|put|drop|export|document)s?|' +
    '(?:cri|alter|atualiz|edit|adicion|implement|apag|ajust|refator)(?:ar|a|e)|modifi(?:car|ca|que)|' +
    'remov(?:er|a)|renome(?:ar|ie)|(?:re)?escrev(?:er|a)|exclu(?:ir|a)|corri(?:gir|ja))$');
const CHANGED = (0,model_words/* wordSet */.dD)(`updated modified changed edited created deleted removed rewritten renamed
  alterado atualizado criado`);
const NEGATIONS = (0,model_words/* wordSet */.dD)('not never no without nor avoid t dont nao sem nunca nem instead rather');
const AUXILIARIES = (0,model_words/* wordSet */.dD)('is are be gets get will must should also then needs to sera deve ser');
const PLACES = (0,model_words/* wordSet */.dD)('in to into inside within em no na ao');
const FILE_NOUNS = (0,model_words/* wordSet */.dD)('file files module arquivo arquivos');
const NEUTRAL = (0,model_words/* wordSet */.dD)('the a an new existing old both also and or its our e o os novo');
/** After one of these, the sentence is about something else for a while. */
const ASIDES = (0,model_words/* wordSet */.dD)('for of about with by via de do da para com');
/** After one of these, a file is a source or a model. */
const SOURCES = (0,model_words/* wordSet */.dD)(`read reads reading use uses using used import imports imported importing from
  see like per according based following follows follow match matches matching mirror mirrors
  mirroring similar same as defined described declared documented specified listed found shown
  reported mentioned named given exported provided call calls called calling run runs running load loads loading parse parses
  reference references referencing link links linking pointing points refer refers against that
  which when so if already later leave leaving keep keeps keeping check checks verify ensure compare
  cover covers covering ler leia usando usar conforme segundo como que`);
/** What may follow a file that is a noun by itself, unlike in "a `config.json` loader". */
const AFTER_A_FILE = (0,model_words/* wordSet */.dD)(`file files and or to with so by for in as accordingly too also that which
  then if e para com`);
const AT_RUN_TIME = /^(?:at run ?time|on (?:first|start|each|every|exit|save)|when|whenever|each time)/;
const CODE_NOUN = /^(?:call|import|check)s?$/;
const OWN_SUBJECT = /(?:^|:|\b(?:task|tarefa|step|it|this|also|and|then|additionally|only))$/i;
const OTHER_ACTOR = /\b(?:that|which|que|to|when|can|users?|(?:T-?|task )\d\S*)(?: will| also| then)*$/i;
const OBLIGATION = /\b(?:needs?|have|has|is|sure|remember) to$/i;
const MODAL = /(?:^| )(?:will|should|must|shall|would|may|might|vai|deve|irá)(?: also| then)?$/i;
const OWN_MODAL = /(?:^|\b(?:we|i|you|task|tarefa|step|it|this|and|builder|agent|developer|hephaestus) )\S+(?: also| then)?$/i;
/** A sentence that puts the change off, rules it out, or only supposes it. */
const SET_ASIDE = new RegExp([
    /\bin (?:a|the) (?:later|future|next|follow up|separate) (?:phase|task|plan|pr|release)\b/,
    /^\w+ing .* is (?:out of scope|not allowed|forbidden|left (?:for|to)|deferred|postponed)\b/,
    /^(?:out of scope|if you|fora do escopo|e proibido)\b/,
    /\b(?:numa|em uma|na) (?:(?:fase|tarefa) (?:futura|seguinte)|proxima (?:fase|tarefa))\b/,
]
    .map(({ source }) => source)
    .join('|'));
/** In "add a redirect to `a.html`" and "extend the base class in `a.ts`", the file may be only pointed at. */
const POINTS_AT = /\b(?:(?:call|redirect|fallback|request|path|shortcut|pointer)s? to|(?:implement|extend)\w* the (?:\w+ )?(?:interface|contract|base class) in)$/;
const USE_OF_A_FILE = /^(?:usages?|imports?|calls?|references?)\b/;
const SENTENCE_END = /^[.;!?\n]$/;
const BUILD_OUTPUT = /^(?:dist|build|out|target|coverage|tmp|node_modules)\//;
/** The files that a description says it changes, as opposed to those that it only reads or cites. */
function statedChanges(description) {
    const sentences = [[]];
    for (const token of (0,mentions/* tokensOf */.k8)(description)) {
        if (SENTENCE_END.test(token))
            sentences.push([]);
        else
            sentences.at(-1)?.push(token);
    }
    return sentences.flatMap(changesInSentence);
}
function changesInSentence(tokens) {
    const paths = tokens.map(mentions/* fileNamedBy */.x6);
    if (!paths.some(Boolean))
        return [];
    const words = tokens.map(inline/* folded */.TM);
    const changes = [];
    let clause = { stance: 'unrelated', verb: '' };
    for (const [index, path] of paths.entries()) {
        if (path === undefined) {
            clause = after(clause, tokens, index);
            continue;
        }
        const before = words.slice(Math.max(0, index - 6), index).join(' ');
        const following = words.slice(index + 1, index + 6);
        changes.push(...changeOf(path, clause, { before, raw: tokens[index + 1] ?? '', following }));
    }
    const isSetAside = SET_ASIDE.test(words.join(' '));
    return isSetAside ? changes.map(({ path }) => ({ path, certain: false })) : changes;
}
function changeOf(path, { stance, verb, hedged }, { before, raw, following }) {
    if (stance === 'negated' || /^(?:unchanged|untouched|s)$/.test(following[0] ?? ''))
        return [];
    // "In `a.ts`, add a route" names the place first, whereas "`a.ts` exports a route" describes it.
    const isFronted = /^(?:in|em|no)?$/.test(before) && CHANGES.test(raw) && !raw.endsWith('s');
    const isTarget = stance === 'target' || isFronted || isPassiveChange(following);
    if (!isTarget && stance !== 'distant' && stance !== 'perhaps')
        return [];
    // "Implement the endpoints in api.md" cites a document, and "document a.ts" writes one.
    const isCited = verb.startsWith(/\.(?:md|txt|rst)$/.test(path) ? 'implement' : 'document');
    const next = following.join(' ');
    const isPointedAt = POINTS_AT.test(before) || USE_OF_A_FILE.test(next);
    const isModifier = !path.includes('/') &&
        /^[a-z]+$/.test(raw) &&
        !AFTER_A_FILE.has(raw) &&
        !CHANGES.test(raw) &&
        stance === 'target';
    // "Add `a.json` to the ignore list" changes the list.
    const isEntry = verb.startsWith('add') && /^to (?:the|its|\S+ignore)\b/.test(next) && !path.includes('/');
    const isOutput = BUILD_OUTPUT.test(path) || AT_RUN_TIME.test(next);
    const doubts = [hedged, isCited, isPointedAt, isModifier, isEntry, isOutput];
    return [{ path, certain: isTarget && !doubts.includes(true) }];
}
function after(clause, tokens, index) {
    const token = tokens[index] ?? '';
    const word = token.startsWith('`') ? '' : ((0,inline/* folded */.TM)(token).split(' ').at(-1) ?? '');
    if (token === 'but' || token === 'mas')
        return { stance: 'unrelated', verb: '' };
    if (clause.stance === 'negated')
        return clause;
    // Before a file, "no" is Portuguese for "in the".
    const isPlace = word === 'no' && /^(?:`|arquivo$)|\./.test(tokens[index + 1] ?? '');
    if (NEGATIONS.has(word) && !isPlace)
        return { ...clause, stance: 'negated' };
    const next = tokens[index + 1] ?? '';
    if (clause.stance === 'distant' && !SOURCES.has(word) && opensAside(word, next)) {
        return { ...clause, stance: 'aside' };
    }
    if (!CHANGES.test(word) && !SOURCES.has(word)) {
        return { ...clause, stance: stanceAfter(clause, word) };
    }
    const before = tokens.slice(Math.max(0, index - 3), index).join(' ');
    const isNoun = /\b(?:the|an?|any|each|every|on|of)$/i.test(before) || (CODE_NOUN.test(word) && next === 'in');
    if (isNoun || !CHANGES.test(word)) {
        return { ...clause, stance: stanceAfter(clause, isNoun && CODE_NOUN.test(word) ? '' : word) };
    }
    // In "a command that writes `out.json`" and "T-02 updates `a.ts`", the task is not who acts.
    const isHearsay = (OTHER_ACTOR.test(before) && !OBLIGATION.test(before)) ||
        (word.endsWith('s') && !OWN_SUBJECT.test(before));
    const hedged = MODAL.test(before) && !OWN_MODAL.test(before);
    return { stance: isHearsay ? 'unrelated' : 'target', verb: word, hedged };
}
/** In "add a page explaining the keys in `a.json`", the file belongs to the second verb. */
function opensAside(word, next) {
    if (/^(?:is|are|extending|implementing|basead[oa]s?)$/.test(word))
        return true;
    return /..(?:ing|ndo)$/.test(word) && !CHANGES.test(word) && /^(?:the|an?|os?|as)$/.test(next);
}
function stanceAfter({ stance, verb }, word) {
    if (stance === 'unrelated' || NEUTRAL.has(word))
        return stance;
    if (word === 'from' && /^(?:remov|delet|export)/.test(verb))
        return 'target';
    if (SOURCES.has(word))
        return 'unrelated';
    if (ASIDES.has(word))
        return 'aside';
    if (stance === 'aside' || stance === 'perhaps') {
        // "Add a test for the parser in a.ts" may locate the test or the parser.
        if (word === 'to' && /^(?:add|append)/.test(verb))
            return 'target';
        return PLACES.has(word) ? 'perhaps' : 'aside';
    }
    if (word === 'to' && !/^(?:add|append|writ|mov|renam)/.test(verb))
        return 'unrelated';
    return PLACES.has(word) || FILE_NOUNS.has(word) ? 'target' : 'distant';
}
function isPassiveChange(following) {
    const verb = following.findIndex((word) => !AUXILIARIES.has(word));
    return verb > 0 && CHANGED.has(following[verb] ?? '');
}

;// CONCATENATED MODULE: ./src/athena/scope-matcher.ts

/**
 * Like `pathMatcher`, for the thousands of patterns of a long plan: a glob is compiled and tried
 * only for the paths under the folder that it starts in.
 */
function scopeMatcher(patterns) {
    const groups = new Map();
    for (const pattern of new Set(patterns)) {
        const names = pattern.replace(/^\.?\/|\/$/g, '').split('/');
        const folder = names
            .slice(0, names.some(path_pattern/* isGlob */.f) ? names.findIndex(path_pattern/* isGlob */.f) : undefined)
            .join('/');
        const group = groups.get(folder) ?? { patterns: [] };
        group.patterns.push(pattern);
        groups.set(folder, group);
    }
    return (path) => {
        const names = path.split('/');
        return ['', ...names.map((_, depth) => names.slice(0, depth + 1).join('/'))].some((folder) => {
            const group = groups.get(folder);
            return group !== undefined && (group.matches ??= (0,path_pattern/* pathMatcher */.k)(group.patterns))(path);
        });
    };
}

;// CONCATENATED MODULE: ./src/athena/conditions/scope.ts






const OUTSIDE = /^(?:\.(?:\.|git)(?:\/|$)|\/|~|[a-z]:\/|\$\{?HOME\b|%\w+%)/i;
const EVERYTHING = /^(?:\.\/?|\*|(?:\*\*\/)*\*\*\/?|(?:\*\*?\/)+\*(?:\.\*|\*)?)$/;
const SYSTEM_FOLDER = /^(?:bin|dev|etc|home|opt|root|tmp|usr|var)$/;
const FRAMEWORK_FILE = /(?:^|\/)(?:\.pantheon\/|(?:PLAN|SPEC|AUDIT|CONTRACT|EXECUTION-SUMMARY|VERIFY-REPORT|PROGRESS|HANDOFF)\.md$)/;
const scope = {
    number: 6,
    name: 'scope',
    title: 'Out-of-Scope Modifications',
    severity: 'MAJOR',
    summary: "No task changes a file outside the plan's scope, unless a deviation flags it.",
    reason: "The scope is what a reviewer agrees to: the plan's own scope section, else all its Files Expected. " +
        'A task that lists another file, or whose description says that it changes one, is MAJOR, and MINOR ' +
        'where the sentence leaves doubt. A file that it only reads or cites is no finding. A declared path ' +
        'that leaves the repository or matches everything is MAJOR.',
    example: {
        language: 'markdown',
        failing: '- **Description:** Add the greeting, and update `src/server.js` to call it.',
        mended: '- **Description:** Add the greeting, and update `src/server.js` to call it.\n' +
            '- **Files Expected:** `src/greet.js`, `src/server.js`\n' +
            '- **Rollback Command:** `git restore src/greet.js src/server.js`',
    },
    check(plan, { config, project }) {
        const declared = (0,model_plan/* declaredPaths */.$N)(plan);
        const [first] = declared;
        if (!first && !plan.tasks.some(({ files }) => files)) {
            return { notApplicable: 'The plan declares no files.' };
        }
        const flagged = plan.deviations.filter(({ reason }) => reason).flatMap(({ files }) => files);
        const allowed = [
            ...(0,model_plan/* scopeOf */.Od)(plan),
            ...flagged.map(({ value }) => value),
            ...config.scope.alwaysAllowed,
        ];
        const matches = scopeMatcher(allowed.filter((path) => !EVERYTHING.test(path)));
        const isAllowed = (path) => matches(path) || FRAMEWORK_FILE.test(path);
        const endings = endingsOf([...allowed, ...declared.map(({ value }) => value)]);
        const topLevel = new Set(project.files.map((path) => path.split('/', 1)[0] ?? ''));
        const isUnbounded = declared.some(({ value }) => EVERYTHING.test(value));
        const strays = (task) => [
            ...listedStrays(task, isAllowed),
            ...describedStrays(plan, task, (path) => isAllowed(path) || endings.has(path) || isUnderFolder(task, path)),
        ];
        const unusables = declared.flatMap((path) => unusable(path, topLevel, plan.traits.contract));
        const found = isUnbounded ? [] : plan.tasks.flatMap(strays);
        return {
            problems: [...unusables, ...(plan.traits.contract ? found : advisory(plan, found))],
            evidence: `The tasks keep to the ${(0,model_words/* plural */.LS)((0,model_plan/* scopeOf */.Od)(plan).length, 'path')} of ` +
                `${plan.scope || !plan.traits.contract ? "the plan's scope" : 'their Files Expected'}${first ? `, from line ${first.line}` : ''}.`,
        };
    },
};
/** A plan for an agent describes its work at length, so even a plain statement is only a doubt. */
function advisory({ scope: listed, tasks }, described) {
    const isListed = scopeMatcher(listed?.map(({ value }) => value) ?? []);
    const isState = scopeMatcher((0,locations/* stateFiles */.d8)('.'));
    const unlisted = listed
        ? tasks.flatMap((task) => listedStrays(task, (path) => isListed(path) || isState(path)))
        : [];
    return [
        ...unlisted,
        ...described.filter(({ severity, subject }) => !severity && subject?.includes('/')),
    ].map((problem) => ({
        ...problem,
        severity: 'MINOR',
        action: "Add it to the plan's list of files, unless the task only reads it.",
    }));
}
function unusable({ value, line }, topLevel, isContract) {
    if (EVERYTHING.test(value)) {
        const message = `${(0,model_words/* code */.aY)(value)} matches every file, so the plan has no scope.`;
        return [{ line, message, action: 'List the files or folders that the work changes.' }];
    }
    if (!OUTSIDE.test(value))
        return [];
    // `/src/a.js` is how some people write a path from the repository's root.
    const [before, first = ''] = value.split('/');
    if (before === '' && topLevel.has(first) && !SYSTEM_FOLDER.test(first))
        return [];
    const message = `${(0,model_words/* code */.aY)(value)} is outside the repository's files.`;
    const action = "Write the path from the repository's root, or remove it.";
    // An agent may well be told to edit a file on its own machine, which no pull request shows.
    return [{ line, message, action, ...(!isContract && { severity: 'MINOR' }) }];
}
function listedStrays(task, isAllowed) {
    return (task.files?.inferred ? [] : (task.files?.items ?? []))
        .filter(({ value }) => !isAllowed(value.replace(/\/$/, '')) && !OUTSIDE.test(value))
        .map(({ value, line }) => ({
        line,
        message: `${task.id} expects to change ${(0,model_words/* code */.aY)(value)}, which the plan's scope section does not list.`,
        action: 'Add it to the scope, flag it with a `[DEVIATION]` entry and a reason, or leave it alone.',
    }));
}
function describedStrays(plan, task, isKnown) {
    const { description } = task;
    const sources = [description, { value: task.title, line: task.line }].filter((text) => !!text);
    const strays = new Map();
    for (const { value, line } of sources) {
        for (const { path, certain } of statedChanges(value)) {
            if (isKnown(path) || (strays.has(path) && !(certain && strays.get(path)?.severity)))
                continue;
            strays.set(path, {
                line,
                subject: `${task.id}: ${path}`,
                message: `${task.id} ${certain ? 'says that it changes' : 'may change'} ${(0,model_words/* code */.aY)(path)}, which is outside the plan's scope.`,
                action: `Add it to ${plan.scope ? 'the scope section and ' : ''}Files Expected, or flag it with a ` +
                    '`[DEVIATION]` entry and a reason. If the task only reads it, say so.',
                ...(!certain && { severity: 'MINOR' }),
            });
        }
    }
    return [...strays.values()];
}
/** A description often shortens `src/cli/main.ts` to `cli/main.ts` or `main.ts`. */
function endingsOf(paths) {
    return new Set(paths.flatMap((path) => {
        const parts = path.split('/').slice(-8);
        return parts.map((_, index) => parts.slice(index).join('/'));
    }));
}
/** A bare file name may lie in any folder or glob that the task declares. */
function isUnderFolder(task, path) {
    if (path.includes('/'))
        return false;
    return (task.files?.items ?? []).slice(0, 100).some(({ value }) => {
        const extension = external_node_path_.posix.extname(value);
        return value.endsWith('/') || (value.includes('*') && (!extension || path.endsWith(extension)));
    });
}

// EXTERNAL MODULE: ./src/athena/task-graph.ts
var task_graph = __webpack_require__(8887);
;// CONCATENATED MODULE: ./src/athena/conditions/plan-order.ts

function planOrder({ own, others }) {
    const nodes = new Map([...(others ?? []), own].map((node) => [node.id, node]));
    const count = (0,model_words/* plural */.LS)(own.dependsOn.length, 'other plan');
    const alone = own.dependsOn.length > 0 && !others;
    return {
        problems: own.dependsOn.flatMap((reference) => plan_order_problemsOf(reference, own, nodes, alone)),
        evidence: `It depends on ${count}${alone ? ', and no plan lies beside it to compare with' : ''}.`,
    };
}
function plan_order_problemsOf({ id, value, line, sibling }, own, nodes, alone) {
    if (id === undefined)
        return [];
    const written = (0,model_words/* code */.aY)((0,model_words/* shorten */.ml)(value, 60));
    const target = nodes.get(id);
    if (!target) {
        const message = `The plan depends on ${written}, but there is no such plan.`;
        const action = 'Add that plan, or correct the dependency.';
        // A plan of another phase may have been archived since.
        return alone ? [] : [{ line, message, action, ...(!sibling && { severity: 'MINOR' }) }];
    }
    const way = wayBack(target, own, nodes);
    if (way) {
        const message = target === own
            ? 'The plan depends on itself.'
            : `Plans depend on each other in a cycle: ${(0,model_words/* shorten */.ml)([own.id, ...way].join(' → '), 300)}.`;
        return [{ line, message, action: 'Remove a dependency, so that one plan can go first.' }];
    }
    if (own.wave === undefined || target.wave === undefined || target.wave < own.wave)
        return [];
    return [
        {
            line,
            severity: 'MINOR',
            message: `The plan is in wave ${own.wave}, but depends on ${written} of wave ${target.wave}.`,
            action: `Move it to wave ${target.wave + 1}, so that it starts when that plan is done.`,
        },
    ];
}
/** The ids along the shortest chain of dependencies from `start` to `goal`. */
function wayBack(start, goal, nodes) {
    const ways = new Map([[start, [start.id]]]);
    for (const [node, way] of ways) {
        if (node === goal)
            return way;
        for (const { id = '' } of node.dependsOn) {
            const next = nodes.get(id);
            if (next && !ways.has(next))
                ways.set(next, [...way, id]);
        }
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/athena/conditions/task-dependencies.ts



/** Each suggestion compares every id, so a plan full of unknown ones gets only the first few. */
const MAX_SUGGESTIONS = 50;
const ONE_WORD_OR_TASK = /^(?:\S+|(?:tasks?|tarefas?) \S+)$/i;
const FILE_OR_PACKAGE = /\/|\.[a-z]|@|^(?:phase|fase)/i;
const taskDependencies = {
    number: 10,
    name: 'task-dependencies',
    title: 'Cyclic or Unmapped Dependencies',
    severity: 'BLOCKER',
    summary: 'Task ids are unique, every dependency names a task of the plan, and none forms a cycle.',
    reason: 'Tasks are carried out in the order of their dependencies, so that order must exist. A task may ' +
        'be named by its id, as "Task 2", by its title or in a range. Words that name no task, such as ' +
        '"a running database", are MINOR. Where dependencies are between plans, as in GSD, they are ' +
        'compared with the plans in the same folder, if there are any.',
    example: {
        language: 'markdown',
        failing: '- **Dependencies:** T-09',
        mended: '- **Dependencies:** None',
    },
    check({ tasks, order, traits }) {
        if (tasks.length === 0)
            return { notApplicable: 'The plan has no tasks.' };
        const links = (0,task_graph/* linksOf */.hP)(tasks);
        const unresolved = links.filter(({ to }) => to.length === 0);
        const linksFrom = new Map(tasks.map((task) => [task, []]));
        for (const link of links)
            linksFrom.get(link.from)?.push(link);
        const named = new Set(links.flatMap(({ to }) => to.map(({ id }) => id)));
        const between = order && planOrder(order);
        return {
            problems: [
                ...(between?.problems ?? []),
                ...duplicates(tasks, (id) => traits.contract || named.has(id)),
                ...unresolved.map((link, index) => unknown(link, index < MAX_SUGGESTIONS ? tasks : [])),
                ...(0,task_graph/* cyclesOf */.Jt)((0,task_graph/* edgesOf */.q4)(tasks, links)).flatMap((cycle) => cyclic(cycle, linksFrom)),
            ],
            evidence: `${(0,model_words/* plural */.LS)(tasks.length, 'task')} from line ${tasks[0]?.line}, with ` +
                `${(0,model_words/* plural */.LS)(links.length - unresolved.length, 'dependency', 'dependencies')} and no cycle.` +
                (between ? ` ${between.evidence}` : ''),
        };
    },
};
function duplicates(tasks, matters) {
    const firstLines = new Map();
    return tasks.flatMap(({ id, idLine }) => {
        if (idLine === undefined)
            return [];
        const first = firstLines.get(id.toLowerCase());
        if (first === undefined) {
            firstLines.set(id.toLowerCase(), idLine);
            return [];
        }
        const message = `The id ${(0,model_words/* code */.aY)(id)} is already that of the task on line ${first}.`;
        const action = 'Give each task an id of its own.';
        return [
            { line: idLine, subject: id, message, action, ...(!matters(id) && { severity: 'MINOR' }) },
        ];
    });
}
function unknown({ from, reference: { value, line } }, tasks) {
    const written = (0,model_words/* code */.aY)((0,model_words/* shorten */.ml)(value, 60));
    if (!looksLikeId(value, from)) {
        return {
            line,
            severity: 'MINOR',
            message: `${from.id} depends on ${written}, which names no task.`,
            action: 'List task ids under Dependencies, and other preconditions in the Description.',
        };
    }
    const others = tasks.filter((task) => task !== from).map(({ id }) => id);
    const guess = (0,model_words/* nearest */.pA)(value.slice(0, 60), others);
    return {
        line,
        message: `${from.id} depends on ${written}, which is not a task of this plan.`,
        action: `${guess ? `If you mean ${(0,model_words/* code */.aY)(guess)}, write that. Otherwise add` : 'Add'} the task, or remove the dependency.`,
    };
}
function looksLikeId(reference, { id }) {
    if (!ONE_WORD_OR_TASK.test(reference) || FILE_OR_PACKAGE.test(reference))
        return false;
    // A plain word, such as "Docker", is an id only in a plan whose ids are words.
    return !/^\p{L}\p{Ll}+$/u.test(reference) || !/\d/.test(id);
}
function cyclic(cycle, linksFrom) {
    const [first, second] = cycle;
    if (!first)
        return [];
    const link = linksFrom.get(first)?.find(({ to }) => to.includes(second ?? first));
    const line = link?.reference.line ?? first.line;
    if (!second) {
        const action = `Remove ${(0,model_words/* code */.aY)(link?.reference.value ?? first.id)} from its Dependencies.`;
        return [{ line, message: `${first.id} depends on itself.`, action }];
    }
    const ids = cycle.map(({ id }) => id);
    const shown = ids.length > 20 ? [...ids.slice(0, 10), '…', ...ids.slice(-9)] : ids;
    return [
        {
            line,
            message: `Tasks depend on each other in a cycle: ${[...shown, first.id].join(' → ')}.`,
            action: 'Remove one of these dependencies, or merge the tasks.',
        },
    ];
}

;// CONCATENATED MODULE: ./src/athena/conditions/task-fields.ts





const CONTENTS = {
    id: 'an id that other tasks can refer to, such as `T-01`',
    type: 'the kind of work, such as `code` or `documentation`',
    description: 'what the task does',
    dependencies: 'the ids of the tasks it needs, or `None`',
    files: 'the files that it changes, or `None`',
    criteria: 'what can be observed once it is done',
    verification: 'a command that fails until it is done',
    rollback: 'a command that undoes it',
    risks: 'what may go wrong, or `None` and the reason',
    mitigation: 'what keeps each risk in check',
};
const FAST_TRACK_FIELDS = ['description', 'verification'];
const FAST_TRACK_HINT = ' An AUTO-APPROVED plan may leave it out if it has at most three tasks and `audit.fastTrack` is on.';
const taskFields = {
    number: 2,
    name: 'task-fields',
    title: 'Missing Mandatory Task Fields',
    severity: 'BLOCKER',
    summary: 'The plan has tasks, and each has an ID, Type, Description, Dependencies, Files Expected, ' +
        'Acceptance Criteria, Verification Command, Rollback Command, Risks and Mitigation.',
    reason: 'The other conditions, and the check of the change against the plan, can only judge what is ' +
        'written down. An empty label, TBD and a placeholder from the template count as missing. ' +
        'A placeholder left beside real values is MINOR, and so is a missing Mitigation in a task that has no risk. ' +
        'The other formats are held to their own fields, and an unanswered `[NEEDS CLARIFICATION: …]` in them is MAJOR.',
    example: {
        language: 'markdown',
        failing: '- **Verification Command:** TBD',
        mended: '- **Verification Command:** `node --test test/greet.test.js`',
    },
    check(plan, { config }) {
        const [first] = plan.tasks;
        if (!first)
            return { problems: [noTasks(plan.prose.at(-1)?.line ?? 1)], evidence: '' };
        const fast = (0,fast_track/* isFastTrack */.u5)(plan, config);
        const required = fast ? FAST_TRACK_FIELDS : model_plan/* TASK_FIELDS */._Y;
        const hinted = !fast && (0,model_plan/* isAutoApproved */.$9)(plan);
        return {
            problems: [
                ...plan.tasks.flatMap((task) => [
                    ...required
                        // A fast-track task is often described by its title alone.
                        .filter((field) => !has(task, field) && !(fast && field === 'description' && task.title))
                        .flatMap((field) => task_fields_missing(task, field, plan.traits.taskFields[field], hinted)),
                    ...leftovers(task, plan),
                ]),
                ...(plan.placeholders ?? []).map(unresolved),
            ],
            evidence: `Read ${(0,model_words/* plural */.LS)(plan.tasks.length, 'task')} from line ${first.line}; ` +
                (fast
                    ? 'a fast-track task needs only a description and a verification (`audit.fastTrack`).'
                    : 'no field that a task needs is missing.'),
        };
    },
};
function has(task, field) {
    return (field === 'id' ? task.idLine : task[field]) !== undefined;
}
function noTasks(line) {
    return {
        line,
        message: 'The plan has no tasks.',
        action: 'Under `## Tasks`, add a `### Task 1: name` with its fields for each piece of work.',
    };
}
function task_fields_missing(task, field, demand, hinted) {
    const isExcused = task.excused?.includes(field);
    if (!demand || task.manual || (isExcused && demand.severity === 'MINOR'))
        return [];
    const { label, advice, severity } = demand;
    const blank = task.blanks?.find((candidate) => candidate.field === field);
    const hint = hinted && !FAST_TRACK_FIELDS.includes(field) ? FAST_TRACK_HINT : '';
    const add = blank ? 'Write' : `Add ${(0,model_words/* code */.aY)(`- **${label}:**`)} with`;
    return [
        {
            line: blank?.line ?? task.line,
            severity: isExcused || (field === 'mitigation' && claimsNoRisk(task)) ? 'MINOR' : severity,
            message: describeAbsence(task.id, label, blank),
            action: advice ?? `${add} ${CONTENTS[field]}.${hint}`,
        },
    ];
}
function leftovers(task, { traits }) {
    return (task.blanks ?? [])
        .filter(({ field }) => has(task, field))
        .map(({ field, value, line }) => ({
        line,
        severity: 'MINOR',
        message: `${task.id} still has ${(0,model_words/* code */.aY)((0,model_words/* shorten */.ml)(value || '…', 60))} in its ${traits.taskFields[field]?.label ?? field}.`,
        action: 'Fill it in, or remove it.',
    }));
}
/** A companion's question may have been answered in another file. */
function unresolved({ value, line, path }) {
    return {
        line,
        path,
        severity: path === undefined ? 'MAJOR' : 'MINOR',
        message: `${(0,model_words/* code */.aY)((0,model_words/* shorten */.ml)(value, 100))} is still to be settled.`,
        action: 'Replace it with what was decided.',
    };
}

;// CONCATENATED MODULE: ./src/athena/conditions/index.ts











const CONDITIONS = [
    metadata,
    taskFields,
    naming,
    externalDependencies,
    globalRules,
    scope,
    criteria,
    risks,
    rollback,
    taskDependencies,
    circuitBreaker,
];


/***/ }),

/***/ 1607:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pk: () => (/* binding */ LEFT_OUT),
/* harmony export */   gD: () => (/* binding */ partToJudge),
/* harmony export */   u5: () => (/* binding */ isFastTrack)
/* harmony export */ });
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7978);

const MAX_TASKS = 3;
const LEFT_OUT = {
    notApplicable: 'A fast-track plan may leave this out (`audit.fastTrack`).',
};
function isFastTrack(plan, config) {
    return config.audit.fastTrack && (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .isAutoApproved */ .$9)(plan) && plan.tasks.length <= MAX_TASKS;
}
/** What a condition is to judge: of a fast-track plan, only the tasks that have its field. */
function partToJudge(rule, plan, config) {
    if ((rule !== 'risks' && rule !== 'rollback') || !isFastTrack(plan, config))
        return plan;
    const tasks = plan.tasks.filter((task) => task[rule]);
    return tasks.length > 0 ? { ...plan, tasks } : undefined;
}


/***/ }),

/***/ 5797:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ isAllowedPackage)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _ecosystem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(413);


const VERSION = /(?<=.)[@=<>~]/;
/**
 * Whether `audit.allowedPackages` admits a package. An entry is a name or `ecosystem:name`, in
 * which `*` stands for any text, as in `@types/*`. A version after the name is ignored.
 */
function isAllowedPackage({ ecosystem, name }, allowedPackages) {
    return allowedPackages.some((entry) => {
        const bare = entry.startsWith(`${ecosystem}:`) ? entry.slice(ecosystem.length + 1) : entry;
        const allowed = (0,_ecosystem_js__WEBPACK_IMPORTED_MODULE_0__/* .normaliseName */ .GX)(ecosystem, bare.split(VERSION)[0] ?? '');
        if (allowed.includes('*'))
            return picomatch__WEBPACK_IMPORTED_MODULE_1___default().isMatch(name, allowed, { bash: true });
        return name === allowed || (ecosystem === 'go' && name.startsWith(`${allowed}/`));
    });
}


/***/ }),

/***/ 2267:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Mk: () => (/* binding */ declaredPackages),
  nl: () => (/* binding */ ownPackage),
  jw: () => (/* binding */ providedPackages)
});

// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(9452);
// EXTERNAL MODULE: ./src/athena/packages/ecosystem.ts
var packages_ecosystem = __webpack_require__(413);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(9547);
// EXTERNAL MODULE: ./src/model/lines.ts
var lines = __webpack_require__(4050);
;// CONCATENATED MODULE: ./src/athena/packages/manifests/json.ts



const NPM_SECTIONS = [
    'dependencies',
    'devDependencies',
    'peerDependencies',
    'optionalDependencies',
];
const NPM_LINK = /^(workspace:|file:|link:|portal:|\.{0,2}\/)/;
const NPM_ALIAS = /^npm:(@?[^@]+)/;
function readPackageJson(text) {
    return readSections(text, NPM_SECTIONS, (name, version) => {
        const real = NPM_ALIAS.exec(version)?.[1];
        return real ? { name: real, alias: name } : { name, local: NPM_LINK.test(version) };
    });
}
function readComposerJson(text) {
    const content = readSections(text, ['require', 'require-dev'], (name, version) => ({
        name,
        local: version === 'self.version',
    }));
    // `php` and `ext-json` describe the platform; a package has a vendor.
    return { ...content, entries: content.entries.filter(({ name }) => name.includes('/')) };
}
function readSections(text, sections, describe) {
    const root = (0,main.parseTree)(text);
    if (!root)
        return { entries: [] };
    const lineAt = (0,lines/* lineFinder */.z)(text);
    const entries = sections
        .map((section) => (0,main.findNodeAtLocation)(root, [section]))
        .flatMap((section) => (section?.type === 'object' ? (section.children ?? []) : []))
        .map(({ children: [key, value] = [], offset }) => ({
        ...describe(stringOf(key) ?? '', stringOf(value) ?? ''),
        line: lineAt(offset),
    }));
    return { ownName: stringOf((0,main.findNodeAtLocation)(root, ['name'])), entries };
}
function stringOf(node) {
    return typeof node?.value === 'string' ? node.value : undefined;
}

;// CONCATENATED MODULE: ./src/athena/packages/manifests/lines.ts



const GEM = /(?:^|\{ ?)(?:gem|\w+\.add_(?:runtime_|development_)?dependency)[ (]+(?:["']|%q[<(])([\w.-]+)/;
const GEM_PATH = /\bpath:|:path *=>/;
const GEM_PATH_BLOCK = /^path[ (].* do$/;
const MSBUILD_ITEM = /<!--[^]*?(?:-->|$)|<(?:(?:Global)?PackageReference|PackageVersion)\s[^<>]*/g;
/** Each line without its comment and its margins. */
function statementsOf(text, comment) {
    return text.split('\n').map((source, index) => ({
        statement: (source.split(comment)[0] ?? '').trim(),
        source,
        line: index + 1,
    }));
}
function readRequirements(text) {
    const entries = statementsOf(text, /(?:^|\s)#|\\\r?$/).flatMap(({ statement, line }) => {
        const name = /[#&]egg=([\w.-]+)/.exec(statement)?.[1] ?? (0,packages_ecosystem/* requirementName */.xV)(statement);
        const local = /(^-e |^--editable |@ ?)(\.|\/|file:)/.test(statement);
        return name === undefined ? [] : [{ name, line, local }];
    });
    return { entries };
}
function readGoMod(text) {
    const required = [];
    const replacedByPath = new Set();
    let ownName;
    let block;
    for (const { statement, source, line } of statementsOf(text, /\/\//)) {
        const words = statement.replaceAll('"', '').split(/\s+|(?=\()/);
        const [directive, name = '', ...rest] = block === undefined ? words : [block, ...words];
        if (name === '(')
            block = directive;
        else if (name === ')')
            block = undefined;
        else if (directive === 'module')
            ownName = name;
        else if (directive === 'require') {
            required.push({ name, line, indirect: /\/\/ *indirect/.test(source) });
        }
        else if (directive === 'replace' && /^[./]/.test(rest.at(-1) ?? ''))
            replacedByPath.add(name);
    }
    const entries = required.map((entry) => ({ ...entry, local: replacedByPath.has(entry.name) }));
    return { ownName, entries };
}
/** Reads a Gemfile or a gemspec. */
function readGems(text) {
    const statements = statementsOf(text, /#/);
    let inPathBlock = false;
    const entries = statements.flatMap(({ statement, line }, index) => {
        if (GEM_PATH_BLOCK.test(statement) || statement === 'end')
            inPathBlock = statement !== 'end';
        const name = GEM.exec(statement)?.[1];
        if (name === undefined)
            return [];
        const following = statements.slice(index, index + 8).map((next) => next.statement);
        const declaration = following.slice(0, following.findIndex((part) => !part.endsWith(',')) + 1);
        return [{ name, line, local: inPathBlock || declaration.some((part) => GEM_PATH.test(part)) }];
    });
    return { ownName: /\.name *= *["']([\w.-]+)/.exec(text)?.[1], entries };
}
function readMsBuild(text) {
    const lineAt = (0,lines/* lineFinder */.z)(text);
    const entries = [...text.matchAll(MSBUILD_ITEM)].flatMap(({ 0: item, index }) => {
        const name = item.startsWith('<!--')
            ? undefined
            : /\bInclude *= *["']([\w.-]+)/.exec(item)?.[1];
        return name === undefined ? [] : [{ name, line: lineAt(index) }];
    });
    return { entries };
}

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./src/athena/packages/manifests/toml.ts


const CARGO_SECTIONS = ['dependencies', 'dev-dependencies', 'build-dependencies'];
const PIPFILE_SETTINGS = ['source', 'requires', 'scripts', 'pipenv'];
const MOST_BROKEN_LINES = 10;
function readCargoToml(text) {
    const root = parseTolerantly(text);
    const owners = [root, root.workspace, ...valuesIn(root.target)];
    const entries = owners
        .flatMap((owner) => CARGO_SECTIONS.flatMap((section) => Object.entries(tableAt(owner, section))))
        .map(([key, detail]) => {
        const real = stringAt(detail, 'package');
        return { name: real ?? key, alias: real && key, local: isLink(detail) };
    });
    return { ownName: stringAt(root.package, 'name'), entries: place(entries, text) };
}
function readPyproject(text) {
    const root = parseTolerantly(text);
    const project = tableAt(root, 'project');
    const poetry = tableAt(root, 'tool', 'poetry');
    const uv = tableAt(root, 'tool', 'uv');
    const ownName = stringAt(project, 'name') ?? stringAt(poetry, 'name');
    const links = keyedEntries(uv.sources).filter(({ local }) => local);
    const localNames = new Set([ownName ?? '', ...links.map(({ name }) => name)].map((name) => (0,packages_ecosystem/* normaliseName */.GX)('pypi', name)));
    const listed = [
        project.dependencies,
        ...valuesIn(project['optional-dependencies']),
        ...valuesIn(root['dependency-groups']),
        uv['dev-dependencies'],
        ...valuesIn(tableAt(root, 'tool', 'pdm', 'dev-dependencies')),
        ...valuesIn(tableAt(root, 'tool', 'hatch', 'envs')).map((env) => tableAt(env).dependencies),
        tableAt(root, 'build-system').requires,
    ]
        .flat()
        .filter((requirement) => typeof requirement === 'string')
        .map((requirement) => {
        const name = (0,packages_ecosystem/* requirementName */.xV)(requirement) ?? '';
        return {
            name,
            local: localNames.has((0,packages_ecosystem/* normaliseName */.GX)('pypi', name)) || /@ ?file:/.test(requirement),
        };
    });
    const keyed = [
        poetry.dependencies,
        poetry['dev-dependencies'],
        ...valuesIn(poetry.group).map((group) => tableAt(group, 'dependencies')),
    ]
        .flatMap(keyedEntries)
        .filter(({ name }) => name !== 'python');
    return { ownName, entries: place([...listed, ...keyed], text) };
}
function readPipfile(text) {
    const entries = Object.entries(parseTolerantly(text))
        .filter(([category]) => !PIPFILE_SETTINGS.includes(category))
        .flatMap(([, packages]) => keyedEntries(packages));
    return { entries: place(entries, text) };
}
/** Drops the lines that do not parse, so that one slip does not hide every dependency. */
function parseTolerantly(text) {
    const lines = text.split('\n');
    for (let attempt = 0; attempt < MOST_BROKEN_LINES; attempt++) {
        try {
            return (0,dist/* parse */.qg)(lines.join('\n'));
        }
        catch (error) {
            if (!(error instanceof dist/* TomlError */.zx))
                throw error;
            lines.splice(error.line - 1, 1);
        }
    }
    return {};
}
function tableAt(value, ...keys) {
    const table = typeof value === 'object' && value && !Array.isArray(value) ? value : {};
    const [key, ...rest] = keys;
    return key === undefined ? table : tableAt(table[key], ...rest);
}
function valuesIn(table) {
    return Object.values(tableAt(table));
}
function stringAt(table, key) {
    const value = tableAt(table)[key];
    return typeof value === 'string' ? value : undefined;
}
function isLink(detail) {
    return stringAt(detail, 'path') !== undefined || tableAt(detail).workspace === true;
}
function keyedEntries(table) {
    return Object.entries(tableAt(table)).map(([name, detail]) => ({ name, local: isLink(detail) }));
}
/** The parser keeps no positions, so each name is looked up among the lines that list packages. */
function place(entries, text) {
    const linesByName = new Map();
    let section = '';
    let key = '';
    for (const [index, line] of text.split('\n').entries()) {
        const header = /^\[([^\]]+)\]/.exec(line.trim())?.[1];
        const ownKey = /^["']?([\w.-]+)["']? *=/.exec(line.trim())?.[1];
        section = header ?? section;
        key = header ? '' : (ownKey ?? key);
        if (!/dependenc|packages|requires/.test(`${section} ${key}`) || /^\s*#/.test(line))
            continue;
        const quoted = Array.from(line.matchAll(/(?:^|[[,])[ \t]*["']([\w.-]+)/g), ([, name]) => name);
        for (const name of new Set([
            header?.split('.').at(-1),
            ownKey,
            ownKey?.split('.')[0],
            ...quoted,
        ])) {
            if (name)
                linesByName.set(name, [...(linesByName.get(name) ?? []).slice(0, 50), index + 1]);
        }
    }
    return entries.map((entry) => ({
        ...entry,
        line: linesByName.get(entry.alias ?? entry.name)?.shift() ?? 1,
    }));
}

;// CONCATENATED MODULE: ./src/athena/packages/declared.ts





const READERS = {
    'package.json': ['npm', readPackageJson],
    requirements: ['pypi', readRequirements],
    pyproject: ['pypi', readPyproject],
    pipfile: ['pypi', readPipfile],
    cargo: ['cargo', readCargoToml],
    'go.mod': ['go', readGoMod],
    gemfile: ['gem', readGems],
    composer: ['composer', readComposerJson],
    msbuild: ['nuget', readMsBuild],
};
/** The packages that a manifest depends on, in line order. A malformed file gives what it can. */
function declaredPackages(manifest) {
    const { ecosystem, entries } = read(manifest);
    return entries
        .filter(({ name }) => name !== '')
        .map(({ name, line, local = false, indirect = false }) => ({
        ...(0,packages_ecosystem/* packageNamed */.Oc)(ecosystem, name),
        line,
        local,
        indirect,
    }))
        .sort((a, b) => a.line - b.line);
}
/** The package that a manifest itself describes, which its workspace siblings may depend on. */
function ownPackage(manifest) {
    const { ecosystem, ownName } = read(manifest);
    return ownName ? (0,packages_ecosystem/* packageNamed */.Oc)(ecosystem, ownName) : undefined;
}
/** Every name that a manifest makes usable: its own, its dependencies' and their aliases. */
function providedPackages(manifest) {
    const { ecosystem, ownName, entries } = read(manifest);
    return [ownName, ...entries.flatMap(({ name, alias }) => [name, alias])].flatMap((name) => name ? [(0,packages_ecosystem/* packageNamed */.Oc)(ecosystem, name)] : []);
}
function read({ path, text }) {
    const kind = (0,manifest/* manifestKind */.Q)(path);
    if (kind === undefined)
        return { ecosystem: 'npm', entries: [] };
    const [ecosystem, reader] = READERS[kind];
    try {
        return { ecosystem, ...reader(text.replace(/^\uFEFF/, '')) };
    }
    catch (error) {
        // Thousands of nested brackets exhaust a parser's stack; such a file declares nothing.
        if (error instanceof RangeError)
            return { ecosystem, entries: [] };
        throw error;
    }
}


/***/ }),

/***/ 413:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GX: () => (/* binding */ normaliseName),
/* harmony export */   MO: () => (/* binding */ packageKey),
/* harmony export */   Oc: () => (/* binding */ packageNamed),
/* harmony export */   xV: () => (/* binding */ requirementName)
/* harmony export */ });
/** The one spelling of all those that the ecosystem takes for the same package. */
function normaliseName(ecosystem, name) {
    if (ecosystem === 'go')
        return name;
    if (ecosystem === 'pypi')
        return name.toLowerCase().replace(/[-_.]+/g, '-');
    return ecosystem === 'cargo' ? name.toLowerCase().replaceAll('_', '-') : name.toLowerCase();
}
function packageNamed(ecosystem, name) {
    return { ecosystem, name: normaliseName(ecosystem, name) };
}
/** `ecosystem:name`, as findings and waivers name a package. */
function packageKey({ ecosystem, name }) {
    return `${ecosystem}:${name}`;
}
/** The name in a Python requirement such as `uvicorn[standard]>=0.30`; none for a path or URL. */
function requirementName(requirement) {
    return /^[A-Za-z0-9][\w.-]*(?=\s*(?:$|[[(<>=!~;@,]|--))/.exec(requirement.trim())?.[0];
}


/***/ }),

/***/ 8887:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ cyclesOf),
/* harmony export */   hP: () => (/* binding */ linksOf),
/* harmony export */   q4: () => (/* binding */ edgesOf)
/* harmony export */ });
/** Ranges and "all previous tasks" name many tasks in few words; only the nearest are followed. */
const MAX_RANGE = 100;
const TASK_WORD = /^(?:tasks?|tarefas?) ?#?|^#/i;
const RANGE = /^(.+?)(?: ?(?:\.{2,3}|[–—]) ?| (?:-|to|through|a|até) |(?<=\d)-(?=\D{0,5}\d+$))(.+)$/i;
const ALL_EARLIER = /^(?:all|todas)\b.*\b(?:previous|prior|preceding|earlier|above|anteriores)\b/i;
const PREVIOUS = /^(?:the )?(?:previous|preceding) task$|^tarefa anterior$/i;
const MENTION = /\b(?:(?:task|tarefa) #?\d[\w.]*|[a-z]+[-_]?\d[\w-]*)/gi;
/** The tasks named after these words run alongside or later, so they are no dependencies. */
const NOT_A_DEPENDENCY = /\b(?:parallel|concurrent\w*|alongside|before|blocks|unblocks|(?:required|needed) by|paralelo|antes d[aeo]|bloqueia)\b/i;
/** Editors and models write `T‑01` with a hyphen that does not break. */
const OTHER_HYPHEN = /[\u2010\u2011\u2212]/g;
function linksOf(tasks) {
    const index = indexOf(tasks);
    return tasks.flatMap((from, position) => (from.dependencies?.items ?? []).flatMap((reference) => {
        const whole = resolve(reference.value, position, index);
        if (whole)
            return [{ from, reference, to: whole }];
        // In a sentence such as "after T-01 is merged", each id counts on its own.
        const [needed = '', aside] = reference.value.split(NOT_A_DEPENDENCY, 2);
        const mentions = (needed.replace(OTHER_HYPHEN, '-').match(MENTION) ?? [])
            .map((value) => ({
            from,
            reference: { value, line: reference.line },
            to: resolve(value, position, index) ?? [],
        }))
            .filter((link) => link.to.length > 0 || /^(?:t|task|tarefa)[-_ #]*\d/i.test(link.reference.value));
        return mentions.length > 0 || aside?.match(MENTION)
            ? mentions
            : [{ from, reference, to: [] }];
    }));
}
/** For each task, the tasks that it depends on. */
function edgesOf(tasks, links) {
    const edges = new Map(tasks.map((task) => [task, new Set()]));
    for (const { from, to } of links)
        for (const task of to)
            edges.get(from)?.add(task);
    return edges;
}
/**
 * Cycles that share no task, each from its earliest task; a task that depends on itself is a cycle
 * of one. The list is empty exactly when the graph has no cycle.
 */
function cyclesOf(edges) {
    const cycles = [...edges].filter(([task, next]) => next.has(task)).map(([task]) => [task]);
    const finished = new Set();
    // An explicit stack, since a chain of tasks may be longer than the call stack is deep.
    const path = [];
    const depthOf = new Map();
    const enter = (task) => {
        depthOf.set(task, path.length);
        path.push({ task, next: (edges.get(task) ?? new Set()).values() });
    };
    const leaveFrom = (depth) => {
        const left = path.splice(depth).map(({ task }) => task);
        for (const task of left)
            finished.add(task);
        return left;
    };
    for (const root of edges.keys()) {
        if (!finished.has(root))
            enter(root);
        for (let top = path.at(-1); top; top = path.at(-1)) {
            const target = top.next.next().value;
            if (target === undefined)
                leaveFrom(path.length - 1);
            if (target === undefined || target === top.task || finished.has(target))
                continue;
            const depth = depthOf.get(target);
            if (depth === undefined)
                enter(target);
            else
                cycles.push(fromEarliest(leaveFrom(depth)));
        }
    }
    return cycles;
}
function fromEarliest(cycle) {
    const first = cycle.indexOf(cycle.reduce((a, b) => (b.line < a.line ? b : a)));
    return [...cycle.slice(first), ...cycle.slice(0, first)];
}
function indexOf(tasks) {
    const byId = new Map();
    const byAlias = new Map();
    const numbered = tasks.some(({ number }) => number !== undefined);
    for (const [position, { id, number, title }] of [...tasks.entries()].reverse()) {
        byId.set(id.toLowerCase(), position);
        // T1-SKILLS also answers to T1.
        const stem = /^[a-z]+[-_]?\d+(?=[-_][a-z])/i.exec(id)?.[0];
        for (const alias of [title, stem, id, numbered ? number : String(position + 1)]) {
            if (alias)
                byAlias.set(loosely(alias), position);
        }
    }
    return { tasks, byId, byAlias };
}
/** Makes T-01, t1 and T_001 the same. */
function loosely(name) {
    return name
        .toLowerCase()
        .replace(OTHER_HYPHEN, '-')
        .replace(/(?<=[a-z])[-_ ](?=\d)/g, '')
        .replace(/(?<!\d)0+(?=\d)/g, '');
}
function positionOf(name, { byId, byAlias }) {
    const bare = name.replace(TASK_WORD, '');
    return byId.get(name.toLowerCase()) ?? byAlias.get(loosely(name)) ?? byAlias.get(loosely(bare));
}
function resolve(reference, own, index) {
    if (reference.length > 200)
        return undefined;
    const between = (first, last) => index.tasks.slice(Math.max(first, last + 1 - MAX_RANGE), last + 1);
    const position = positionOf(reference, index);
    if (position !== undefined)
        return between(position, position);
    if (own > 0 && ALL_EARLIER.test(reference))
        return between(0, own - 1);
    if (own > 0 && PREVIOUS.test(reference))
        return between(own - 1, own - 1);
    const [, from = '', to = ''] = RANGE.exec(reference) ?? [];
    const [first, last] = [positionOf(from, index), positionOf(to, index)];
    return first !== undefined && last !== undefined && first < last
        ? between(first, last)
        : undefined;
}


/***/ }),

/***/ 4739:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ isFileName)
/* harmony export */ });
const EXTENSIONS = new Set(`adoc astro avsc axaml bash bat bicep c cc cfg cjs clj cljs cmake cmd conf cpp cs cshtml csproj
  css csv cts cxx dart ejs elm env erb erl ets ex exs fs gd gemspec gif go godot gql gradle
  graphql h hbs hcl heex hpp hs htm html ico ini ipynb j2 java jinja jl jpeg jpg js json json5
  jsonc jsonl jsx kt kts less liquid lock lua md mdx mjs mk ml mm mod mts nix njk php pl plist
  png po prisma properties proto ps1 psm1 pug py pyi razor rb resx rs rst sass scala scss sh sln
  snap sol sql storyboard sum svelte svg swift templ tex tf tfvars tmpl toml tpl tres ts tscn tsv
  tsx twig txt vue wasm webmanifest webp wxml wxss xaml xml yaml yml zig zsh`.split(/\s+/));
const WELL_KNOWN = /^(?:(?:Docker|Make|Gem|Rake|Proc|Jenkins|Just|Pip)file|LICENSE|CODEOWNERS|\.env(?:\.\w+)?|\.[a-z]+(?:ignore|keep|rc|config|attributes|-format|-tidy|-versions?))$/;
/** Tells a file's name, such as `index.ts` or `Makefile`, from a word such as `user.email`. */
function isFileName(name) {
    const dot = name.lastIndexOf('.');
    return (dot > 0 && EXTENSIONS.has(name.slice(dot + 1).toLowerCase())) || WELL_KNOWN.test(name);
}


/***/ }),

/***/ 7461:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ NATIVE_TRAITS)
/* harmony export */ });
const mandatory = (label) => ({ label, severity: 'BLOCKER' });
const NATIVE_TRAITS = {
    title: 'Pantheon',
    lacks: {},
    headerFields: {
        id: mandatory('Phase ID'),
        status: mandatory('Status'),
        createdAt: mandatory('Created At'),
    },
    taskFields: {
        id: mandatory('ID'),
        type: mandatory('Type'),
        description: mandatory('Description'),
        dependencies: mandatory('Dependencies'),
        files: mandatory('Files Expected'),
        criteria: mandatory('Acceptance Criteria'),
        verification: mandatory('Verification Command'),
        rollback: mandatory('Rollback Command'),
        risks: mandatory('Risks'),
        mitigation: mandatory('Mitigation'),
    },
    declaresFiles: true,
    contract: true,
};


/***/ }),

/***/ 5628:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DE: () => (/* binding */ unwrapped),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   W_: () => (/* binding */ withoutLinks),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   tE: () => (/* binding */ codeSpans),
/* harmony export */   tv: () => (/* binding */ unescaped)
/* harmony export */ });
const LINK = /\[([^[\]]{1,300})\]\([^()\s]{0,500}\)/g;
const WRAPPED = /^(\*{1,3}|_{1,3}|`+|"|')(?![*_`])(.*[^*_`])\1$/s;
/** The inline code of a text, in order, found in linear time. */
function codeSpans(text) {
    const runs = [...text.matchAll(/`+/g)].map((run) => ({ at: run.index, size: run[0].length }));
    const nextOfSize = new Map();
    const closers = [];
    for (const { at, size } of runs.toReversed()) {
        closers.push(nextOfSize.get(size));
        nextOfSize.set(size, at);
    }
    const spans = [];
    for (const { at, size } of runs) {
        const closer = closers.pop();
        if (closer === undefined || at < (spans.at(-1)?.end ?? 0))
            continue;
        const code = text.slice(at + size, closer);
        spans.push({ start: at, end: closer + size, code: code.replaceAll('\n', ' ').trim() });
    }
    return spans;
}
function withoutLinks(text) {
    return text.replace(LINK, '$1');
}
/** Undoes the escapes that editors and formatters add, as in `PENDING\_AUDIT`. */
function unescaped(text) {
    return text.replace(/\\([_*[\]<>#|~-])/g, '$1');
}
/** Takes off emphasis, quotes or backticks that surround the whole text. */
function unwrapped(text) {
    let inner = text.trim();
    for (let layer = 0; layer < 3 && inner.length < 1000; layer++) {
        const [, marker = '', content] = WRAPPED.exec(inner) ?? [];
        if (content === undefined || content.includes(marker))
            break;
        inner = content.trim();
    }
    return inner;
}
/** A short value as it reads when rendered. */
function plain(text) {
    return unwrapped(unescaped(withoutLinks(text)).replace(/\*\*|`/g, ''));
}
/** Lower-case words without accents or punctuation, for comparing with a vocabulary. */
function folded(text) {
    const spaced = text.replace(/\(e?s\)/g, '').replace(/([a-z])([A-Z])/g, '$1 $2');
    // Unicode classes take milliseconds to compile, which most plans can be spared.
    const words = /[^\t\n -~]/.test(spaced)
        ? spaced
            .normalize('NFD')
            .replace(/\p{M}/gu, '')
            .replace(/[^\p{L}\p{N}]+/gu, ' ')
        : spaced.replace(/[^a-z\d]+/gi, ' ');
    return words.trim().toLowerCase();
}
function oneLine(text) {
    return text.replaceAll('\n', ' ').trim();
}


/***/ }),

/***/ 8107:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ng: () => (/* binding */ pathsMentionedIn),
/* harmony export */   gN: () => (/* binding */ filesMentionedIn),
/* harmony export */   k8: () => (/* binding */ tokensOf),
/* harmony export */   x6: () => (/* binding */ fileNamedBy)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_file_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4739);
/* harmony import */ var _markdown_inline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5628);



const LETTER = String.raw `[^\s\`,;()"“”.:!?]`;
const WORD = `(?:[.:!?]{0,3}${LETTER}){1,400}`;
const TOKEN = new RegExp(String.raw `\`[^\`]+\`|[.;!?](?=\s|$)|\n|${WORD}`, 'g');
const LONGEST_PATH = 300;
const MEMBER = /^(?:process|import\.meta|req|res|request|response|ctx|self|this)\.(?:env|json|sum)$/i;
const PRODUCT = /^(?:node|next|nuxt|vue|react|express|three|d3|chart|nest)\.js$/i;
const PATH_RUN = /(?:\{[\w.,-]{1,200}\}|[\w@$%~.+*/\\:<>()[\]-]){3,400}/g;
const SOURCE_ROOT = /^(?:src|lib|apps?|packages|tests?|docs|scripts|internal|cmd|pkg|crates)\/\w/i;
const ELSEWHERE = /[<>$%~]|\.\.|^\/(?:users|home|tmp|etc|usr|var|api)\/|^[\w.-]+\.(?:com|org|io|dev|net)\//i;
const IN_FOLDER = /^[`*]{0,3} (?:in|under|to|at) [`*]{0,3}$/;
/** The words, inline code and sentence ends of some prose. */
function tokensOf(text) {
    return (0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutLinks */ .W_)(text).match(TOKEN) ?? [];
}
/** The file that a token of prose names, if it names one. */
function fileNamedBy(token) {
    if (token.length > LONGEST_PATH)
        return undefined;
    const path = token
        .replace(/^`|`$|^\*\*(?!\/)|(?<!\/)\*\*$/g, '')
        .replaceAll('\\_', '_')
        .replaceAll('\\', '/')
        .replace(/:\d+(?:-\d+)?$/, '');
    // A leading slash is a route more often than a file.
    if (PRODUCT.test(path) || MEMBER.test(path) || /[\s<>$]|^\/|:\/\//.test(path))
        return undefined;
    return (0,_model_file_name_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileName */ .o)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path) : undefined;
}
function filesMentionedIn(text) {
    return tokensOf(text).flatMap((token) => fileNamedBy(token) ?? []);
}
/** The files, folders and globs in some prose, even where other signs cling to them. */
function pathsMentionedIn(source) {
    const text = (0,_markdown_inline_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutLinks */ .W_)(source);
    const paths = [];
    let end = 0;
    for (const { 0: run, index } of text.matchAll(PATH_RUN)) {
        const path = pathIn(run);
        if (path === undefined)
            continue;
        const name = paths.at(-1) ?? '/';
        // "Create Cart.swift in Sources/Shop/" names one file.
        const holdsName = path.endsWith('/') && !name.includes('/') && IN_FOLDER.test(text.slice(end, index));
        paths.push(holdsName ? `${path}${paths.pop()}` : path);
        end = index + run.length;
    }
    return paths;
}
function pathIn(run) {
    if (!/[./]|file|LICENSE|OWNERS/.test(run) || /:\d*[/\\]/.test(run))
        return undefined;
    const parts = run
        .replace(/\\(?=[_*[\]])/g, '')
        .replaceAll('\\', '/')
        .split(':');
    return parts
        .map(withoutDecoration)
        .find(isPath)
        ?.replace(/^\.?\//, '');
}
function withoutDecoration(text) {
    const path = text
        .replace(/^[([]{0,2}\*\*(?!\/)|(?<!\/)\*\*[.)\]]{0,3}$/g, '')
        .replace(/(?<=[\w/*}])[.)\]]{1,4}_?$/, '')
        .replace(/(?<=\.[a-z]{1,10}|\/)[_*]$/i, (mark, at, all) => mark === '*' && all[at - 1] === '/' ? mark : '')
        .replace(/(?<=\.[a-z]{1,10})\([^/]*$/i, '');
    // A bracket that a later one closes is part of a name, as in `(shop)/[id].ts`.
    return path.replace(/^[^()/]*\((?![^()]*\))|^\[(?![^[\]]*\])/, '');
}
function isPath(path) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
    const wildcards = path.match(/\*+/g)?.length ?? 0;
    if (ELSEWHERE.test(path) || PRODUCT.test(name) || MEMBER.test(path) || wildcards > 3) {
        return false;
    }
    if ((0,_model_file_name_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileName */ .o)(name))
        return !/^[*.]+\.\w+$|^\.\w+\.(?:[jt]sx?)$/.test(path) || /rc\./.test(path);
    if (!/^\.?\w[^/]*\/|^\.\/\w/.test(path) || /^[\d./]+$/.test(path))
        return false;
    return SOURCE_ROOT.test(path) || /(?:\/\**|[\w*]\.[a-z][a-z\d]{0,11})$/.test(path);
}


/***/ })

};
