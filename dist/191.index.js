export const id = 191;
export const ids = [191];
export const modules = {

/***/ 17191:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TerminalDialogue: () => (/* binding */ TerminalDialogue)
});

// EXTERNAL MODULE: ./node_modules/@clack/prompts/dist/index.mjs + 6 modules
var dist = __webpack_require__(26170);
// EXTERNAL MODULE: ./src/interview/wording.ts
var wording = __webpack_require__(15251);
// EXTERNAL MODULE: ./src/model/words.ts
var model_words = __webpack_require__(96768);
// EXTERNAL MODULE: ./src/cli/present.ts + 1 modules
var present = __webpack_require__(38872);
;// CONCATENATED MODULE: ./src/cli/interview/choose.ts

const LETTERS = 'ABCDE';
const MOVES = { up: -1, left: -1, down: 1, right: 1 };
/** The index of the choice that a letter, or the arrows and Enter, picked; undefined after Esc. */
async function choose(message, choices, signal) {
    const options = choices.map(({ label, hint }, value) => ({
        value,
        hint,
        label: `${LETTERS[value]}. ${label}`,
    }));
    const picked = (0,dist/* select */.Lt)({ message, options, signal, showInstructions: false });
    // The library's list knows only arrows, so a letter presses them.
    let cursor = 0;
    const press = (name) => process.stdin.emit('keypress', undefined, { name });
    const onKey = (_, { name = '', ctrl, meta }) => {
        const move = MOVES[dist/* settings */.W0.aliases.get(name) ?? name] ?? 0;
        cursor = (cursor + move + options.length) % options.length;
        const wanted = name.length === 1 && !ctrl && !meta ? LETTERS.indexOf(name.toUpperCase()) : -1;
        if (wanted < 0 || wanted >= options.length)
            return;
        while (cursor !== wanted)
            press('down');
        press('return');
    };
    process.stdin.on('keypress', onKey);
    try {
        const value = await picked;
        return (0,dist/* isCancel */.FZ)(value) ? undefined : value;
    }
    finally {
        process.stdin.off('keypress', onKey);
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/cli/interview/keyboard.ts

const DRAIN_MS = 50;
/** Gives a prompt a signal of its own: the library would close every past prompt again on an abort. */
async function whileOpen(outer, prompt) {
    const controller = new AbortController();
    const abort = () => controller.abort();
    if (outer.aborted)
        abort();
    outer.addEventListener('abort', abort);
    try {
        return await prompt(controller.signal);
    }
    finally {
        outer.removeEventListener('abort', abort);
    }
}
async function dropPendingKeys() {
    const { stdin } = process;
    stdin.setRawMode(true).resume();
    await (0,promises_.setTimeout)(DRAIN_MS);
    stdin.setRawMode(false).pause();
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
;// CONCATENATED MODULE: ./src/cli/interview/typesetter.ts




const NARROWEST = 24;
const WIDEST = 96;
/** The guide at the left, and a free column at the right. */
const MARGINS = 4;
const INVISIBLE = /[^\P{Cc}\t]|[\u202a-\u202e\u2066-\u2069]/gu;
/** Fits messages to the terminal. Each word is styled alone, so no colour runs into the guide. */
class Typesetter {
    colored;
    colors;
    constructor(colored) {
        this.colored = colored;
        this.colors = picocolors_default().createColors(colored);
    }
    /** The lines of a message that starts `indent` columns in. */
    lines(message, indent = 0, style = String) {
        const width = widthFrom(indent);
        return filled(this.words(message, style, indent === 0 ? Infinity : width), width);
    }
    /** A line that is already styled, continued under its own indent. */
    folded(line) {
        const indent = /^ */.exec(line)?.[0] ?? '';
        if (widthOf(line) <= widthFrom(0))
            return [line];
        return filled(line.trim().split(' '), widthFrom(indent.length + 2)).map((part, index) => indent + (index === 0 ? '' : '  ') + part);
    }
    /** Like `lines`, behind a mark under which later lines do not go. */
    item(mark, message, indent = 0, style) {
        const hang = ' '.repeat(widthOf(mark));
        return this.lines(message, indent + hang.length, style).map((line, index) => (index === 0 ? mark : hang) + line);
    }
    diff(patch) {
        const lines = patch.trimEnd().split('\n');
        const body = lines.findIndex((line) => line.startsWith('@@'));
        const header = (body < 0 ? lines : lines.slice(0, body)).filter((line) => /^(deleted|old|new mode|new file mode (?!100644)|Binary)/.test(line));
        const { green, red, dim } = this.colors;
        const styles = { '+': green, '-': red, ' ': String };
        // Nothing is cut or hidden: this is what the person agrees to.
        const piece = new RegExp(`[^]{1,${widthFrom(1)}}`, 'gu');
        const changes = (body < 0 ? [] : lines.slice(body)).flatMap((line) => {
            const mark = line.charAt(0);
            const parts = line.slice(1).replace(/\r$/, '').replace(INVISIBLE, '�').match(piece) ?? [''];
            return parts.map((part, index) => (styles[mark] ?? dim)((index === 0 ? mark : '↳') + part));
        });
        return [...header.map((line) => dim((0,markdown/* withoutControls */.DJ)(line))), ...changes];
    }
    /** A line of another program's output, as it would have ended up on the screen. */
    output(line) {
        const visible = (0,external_node_util_.stripVTControlCharacters)(line).replace(/\r+$/, '').split('\r').at(-1) ?? '';
        return this.colors.dim((0,markdown/* withoutControls */.DJ)(visible));
    }
    /** Code that is no longer than `width` stays in one piece, so that it can be copied. */
    words(message, style, width) {
        const words = [''];
        for (const { text, isCode } of (0,markdown/* segments */.JF)(message)) {
            const shown = isCode && !this.colored ? (0,model_words/* code */.aY)(text) : text;
            const pieces = isCode && shown.length < width - 1 ? [shown] : shown.split(' ');
            const [first = '', ...rest] = pieces.map((piece) => piece && (isCode ? this.colors.cyan(piece) : style(piece)));
            words.push(`${words.pop()}${first}`, ...rest);
        }
        return words.filter(Boolean);
    }
}
function widthOf(text) {
    return (0,external_node_util_.stripVTControlCharacters)(text).length;
}
function widthFrom(indent) {
    return Math.max(NARROWEST, Math.min(process.stdout.columns || 80, WIDEST) - MARGINS - indent);
}
function filled(words, width) {
    const lines = [''];
    for (const word of words) {
        const line = lines.pop() ?? '';
        if (line === '')
            lines.push(word);
        else if (widthOf(line) + 1 + widthOf(word) > width)
            lines.push(line, word);
        else
            lines.push(`${line} ${word}`);
    }
    return lines;
}

;// CONCATENATED MODULE: ./src/cli/interview/dialogue.ts







const REVIEW_ANSWERS = [
    ['build', 'Yes, begin the build'],
    ['ask-each', 'Yes, but ask before each edit'],
    ['more', 'No, ask more questions'],
];
const TONES = { info: dist/* log */.Rm.info, done: dist/* log */.Rm.success, warn: dist/* log */.Rm.warn, error: dist/* log */.Rm.error };
/** What the library puts around a card's text and before a choice's. */
const CARD_BORDER = 4;
const CHOICE_MARKS = 11;
class TerminalDialogue {
    signal;
    type = new Typesetter((0,present/* isColored */.VY)(process.stdout));
    constructor(signal) {
        this.signal = signal;
        // Ctrl-D would close the input under the prompt.
        (0,dist/* updateSettings */.Xx)({ aliases: { '\x04': 'cancel' } });
    }
    open() {
        const { bold, dim, yellow } = this.type.colors;
        (0,dist/* intro */.Lv)(yellow(bold('∵ Apollo Mode')));
        dist/* log */.Rm.message(dim('Press a letter, or ↑ ↓ and Enter. Esc leaves, and keeps your answers.'), {
            spacing: 0,
        });
    }
    close({ exitCode, outcome, advice }) {
        const tones = ['done', 'error', 'warn'];
        this.say(tones[exitCode], [outcome]);
        (0,dist/* outro */.Md)(advice.flatMap((line) => this.type.lines(line)).join('\n   '));
    }
    say(tone, lines) {
        TONES[tone](lines.flatMap((line) => this.type.lines(line)).join('\n'));
    }
    async ask(poll, progress) {
        const { bold, dim, yellow } = this.type.colors;
        const message = [
            ...this.type.lines(poll.question, 0, bold),
            ...(poll.objection ? this.type.lines(poll.objection, 0, yellow) : []),
            ...this.type.lines(`${progress ? `Question ${progress}. ` : ''}Settles ${poll.settles}.`, 0, dim),
        ].join('\n');
        const picked = await this.choose(message, [...poll.options, { label: `${poll.freeText}…` }]);
        if (picked === undefined)
            return undefined;
        const option = poll.options[picked];
        if (option)
            return { option };
        const typed = await whileOpen(this.signal, (signal) => (0,dist/* text */.Qq)({
            message: poll.freeText,
            signal,
            validate: (value = '') => (0,wording/* tidy */.DZ)(value) === '' ? 'Type an answer, or press Esc to leave.' : undefined,
        }));
        return (0,dist/* isCancel */.FZ)(typed) ? undefined : { text: typed };
    }
    /** A question that stands alone, outside an interview. */
    async pick(question, options) {
        const message = this.type.lines(question, 0, this.type.colors.bold).join('\n');
        const picked = await this.choose(message, options);
        return picked === undefined ? undefined : options[picked];
    }
    show({ title, summary, files, blockers, notes, runNote }) {
        const { bold, dim, yellow } = this.type.colors;
        const section = (heading, items, mark = dim('· ')) => items.length === 0
            ? []
            : ['', bold(heading), ...items.flatMap((item) => this.type.item(mark, item, CARD_BORDER))];
        const lines = [
            ...this.type.lines(title, CARD_BORDER, bold),
            ...section('Summary', summary),
            ...section('Files', files),
            ...(blockers.length > 0
                ? section('Blockers', blockers, yellow('! '))
                : ['', `${bold('Blockers')}  none`]),
            ...section('Notes', notes),
            ...section('Run', [runNote]),
        ];
        (0,dist/* note */.N4)(lines.join('\n'), '∵ Review', { format: String });
    }
    async approve() {
        const choices = REVIEW_ANSWERS.map(([, label]) => ({ label }));
        const picked = await this.choose(this.type.colors.bold('Begin the build?'), choices);
        return picked === undefined ? undefined : REVIEW_ANSWERS[picked]?.[0];
    }
    async confirmEdit(path, diff) {
        const name = this.type.lines((0,model_words/* code */.aY)(path)).join('');
        dist/* log */.Rm.info([name, ...this.type.diff(diff)].join('\n'));
        const picked = await this.choose(`Make this edit to ${name}?`, [
            { label: 'Yes, make it' },
            { label: 'No, skip this file' },
        ]);
        return picked === undefined ? undefined : picked === 0;
    }
    relay(line) {
        dist/* log */.Rm.message(this.type.output(line), { spacing: 0 });
    }
    forgetKeys() {
        return dropPendingKeys();
    }
    report(result) {
        const lines = (0,present/* viewFor */.De)(process.stdout).result(result).trimEnd().split('\n');
        dist/* log */.Rm.message(lines.flatMap((line) => this.type.folded(line)));
    }
    choose(message, choices) {
        const fitted = choices.map(({ label, hint }) => ({
            label: this.type.lines(label, CHOICE_MARKS).join('\n     '),
            hint: hint && this.type.lines(hint).join(' '),
        }));
        return whileOpen(this.signal, (signal) => choose(message, fitted, signal));
    }
}


/***/ })

};
