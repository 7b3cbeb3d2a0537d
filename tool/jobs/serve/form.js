// The editor, and the checks that it sends. It follows marks.js in one script.
const form = document.querySelector('form');
const [language, problem, file, statusLine, report] = ['language', 'problem', 'file', 'status', 'report'].map(byId);
const editor = CodeMirror.fromTextArea(byId('source'), {
    lineNumbers: true,
    indentUnit: 4,
    dragDrop: false,
    screenReaderLabel: form.querySelector('[for=source]').textContent,
    extraKeys: {
        'Ctrl-Enter': check,
        'Cmd-Enter': check,
        'Esc': () => byId('check').focus(),
        'Shift-Tab': 'indentLess',
        'Tab': () => editor.execCommand(editor.somethingSelected() ? 'indentMore' : editor.getValue().includes('\t') ? 'insertTab' : 'insertSoftTab'),
    },
});
const marks = new LineMarks(editor, form.dataset.marked);
let lastCheck = new AbortController();

function tell(status) {
    if (statusLine.textContent !== status) statusLine.textContent = status;
}

// Two texts are one program if they share most of their longer lines.
function isEditOf(earlier, text) {
    const linesOf = (source) => new Set(source.split('\n').map((line) => line.trim()).filter((line) => line.length > 8));
    const [then, now] = [linesOf(earlier ?? ''), linesOf(text)];
    return earlier === text || 2 * [...now].filter((line) => then.has(line)).length > Math.max(then.size, now.size);
}

// Only the colours rest on this guess. The server recognises the language.
function chooseColours(source) {
    const type = language.selectedOptions[0].dataset.type ?? (/[;{]\s*$/m.test(source) ? 'text/x-c++src' : 'text/x-python');
    if (editor.getOption('mode') !== type) editor.setOption('mode', type);
}

function noteChange() {
    const source = editor.getValue();
    keep({source, language: language.value, problem: problem.value});
    byId('outdated').hidden = !kept.report || kept.checked === source;
    if (!isEditOf(kept.checked, source)) marks.clear();
    chooseColours(source);
}

function markListingIn(part) {
    marks.show([...part.querySelectorAll('.listing')].find((listing) => !listing.closest('[hidden], details:not([open])')));
}

function drawReport() {
    marks.forgetLines();
    showReport(kept.report ?? '');
    noteChange();
    if (kept.checked === kept.source) marks.takeLinesAsChecked();
    markListingIn(report);
}

// On a narrow screen the report lies below the editor.
function revealReport() {
    const {top} = report.getBoundingClientRect();
    if (top < 0 || top > window.innerHeight / 2) report.scrollIntoView();
}

async function* eventsIn(response) {
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = '';
    for (let piece; !(piece = await reader.read()).done;) {
        const lines = (rest + piece.value).split('\n');
        rest = lines.pop();
        yield* lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
    }
}

// Gives what is left to say. The last report stays until a new one comes.
async function follow(response, source) {
    if (response.status === 404) return form.dataset.moved + (storage ? '' : ` ${form.dataset.copyFirst}`);
    let notice = '';
    let hasReport = false;
    for await (const event of eventsIn(response)) {
        notice = event.notice ?? notice;
        if (event.status) tell(event.status);
        if (event.html) {
            keep({report: event.html, checked: source});
            drawReport();
            if (!hasReport) revealReport();
            hasReport = true;
        }
        if (!event.result) continue;
        if (event.result.verdict !== 'error') keep({failed: source, failure: event.result.findings[0]?.boards});
        return notice;
    }
    return form.dataset.lost;
}

function stopCheck() {
    lastCheck.abort();
    lastCheck = new AbortController();
    keep({isChecking: false});
    tell('');
}

async function check() {
    stopCheck();
    const {signal} = lastCheck;
    const source = editor.getValue();
    if (!source.trim()) return tell(form.dataset.empty);
    if (new Blob([source]).size > form.dataset.mostBytes) return tell(form.dataset.tooLarge);
    tell(form.dataset.sending);
    keep({isChecking: true});
    const body = JSON.stringify({
        source,
        name: isEditOf(kept.opened, source) ? kept.name : null,
        last_failure: isEditOf(kept.failed, source) ? kept.failure : null,
        language: language.value,
        problem: problem.value,
        lang: document.documentElement.lang,
    });
    const notice = await fetch('check', {method: 'POST', headers: {Accept: 'application/x-ndjson'}, body, signal})
        .then((response) => follow(response, source))
        .catch(() => form.dataset.lost);
    if (signal.aborted) return;
    keep({isChecking: false});
    tell(notice);
}

// What was typed is not replaced unasked.
function take(text, name) {
    const source = editor.getValue();
    if (source.trim() && source !== text && source !== kept.opened && !confirm(form.dataset.replace)) return false;
    stopCheck();
    language.value = '';
    editor.setValue(text);
    keep({name, opened: editor.getValue()});
    return true;
}

// Windows saves Korean text as UTF-16 or CP949.
async function takeFile(chosen) {
    if (chosen.size > 2 * form.dataset.mostBytes) return tell(form.dataset.tooLarge);
    const bytes = new Uint8Array(await chosen.arrayBuffer());
    const text = new TextDecoder(bytes[0] === 0xFF ? 'utf-16le' : bytes[0] === 0xFE ? 'utf-16be' : 'utf-8').decode(bytes);
    if (text.includes('\0')) return tell(form.dataset.notText);
    take(text.includes('\uFFFD') ? new TextDecoder('euc-kr').decode(bytes) : text, chosen.name);
}

for (const field of [language, problem]) {
    field.value = kept[field.id];
    if (field.selectedIndex < 0) field.selectedIndex = 0;
}
editor.setValue(kept.source ?? '');
editor.clearHistory();
drawReport();
restoreView(history.state?.view);
if (kept.isChecking) tell(form.dataset.reloaded);
keep({isChecking: false});
// A reload breaks the connection first, which must not count as the end of the check.
window.addEventListener('beforeunload', (event) => event.defaultPrevented || lastCheck.abort());

editor.on('changes', noteChange);
language.addEventListener('change', noteChange);
problem.addEventListener('change', () => keep({problem: problem.value, failure: null}));
form.addEventListener('submit', (event) => {
    event.preventDefault();
    check();
});
report.addEventListener('step', (event) => markListingIn(event.target));
report.addEventListener('toggle', (event) => markListingIn(event.target.open && event.target.querySelector('.listing') ? event.target : report), true);
byId('open').addEventListener('click', () => file.click());
file.addEventListener('change', async () => {
    if (file.files[0]) await takeFile(file.files[0]);
    file.value = '';
});
byId('example').hidden = !form.dataset.example;
byId('example').addEventListener('click', () => {
    if (!take(form.dataset.example, null)) return;
    problem.selectedIndex = 0;
    keep({problem: problem.value, failure: null});
    check();
});
clearOnClick(() => {
    stopCheck();
    kept.report = '';
    editor.setValue('');
    editor.clearHistory();
    drawReport();
});
for (const name of ['dragover', 'drop']) {
    document.addEventListener(name, (event) => {
        if (!event.dataTransfer.types.includes('Files')) return;
        event.preventDefault();
        if (name === 'drop') takeFile(event.dataTransfer.files[0]);
    });
}
