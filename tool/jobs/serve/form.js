// It follows page.js in one script.
const form = document.querySelector('form');
const [source, language, problem, file, statusLine, report] =
    ['source', 'language', 'problem', 'file', 'status', 'report'].map((id) => document.getElementById(id));
// Only this tab keeps it, since the next learner may sit at the same computer.
const kept = JSON.parse(sessionStorage.getItem('fuzz2048')) || {};
let lastCheck = new AbortController();

function keep(changes) {
    Object.assign(kept, {source: source.value, language: language.value, problem: problem.value}, changes);
    if (kept.source.length <= form.dataset.mostBytes) sessionStorage.setItem('fuzz2048', JSON.stringify(kept));
}

function show(event) {
    if (event.status) statusLine.textContent = event.status;
    if (event.html) {
        const isFirst = !report.hasChildNodes();
        report.innerHTML = event.html;
        addControls(report);
        if (isFirst) report.focus({preventScroll: true});
        if (isFirst) statusLine.scrollIntoView();
    }
    if (!event.result) return;
    statusLine.textContent = '';
    if (event.result.verdict !== 'error') keep({last_failure: event.result.findings[0]?.boards});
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

async function check() {
    lastCheck.abort();
    const {signal} = lastCheck = new AbortController();
    keep();
    report.replaceChildren();
    if (new Blob([source.value]).size > form.dataset.mostBytes) return show({status: form.dataset.tooLarge});
    show({status: form.dataset.sending});
    let isDone = false;
    try {
        const body = JSON.stringify({...kept, lang: document.documentElement.lang});
        const response = await fetch('check', {method: 'POST', headers: {Accept: 'application/x-ndjson'}, body, signal});
        for await (const event of eventsIn(response)) {
            show(event);
            isDone = 'result' in event;
        }
    } catch {
        // It is told below.
    }
    if (!isDone && !signal.aborted) show({status: form.dataset.lost});
}

// What was typed is not replaced unasked.
function take(text, name) {
    const isUntouched = [text, kept.taken, ''].includes(source.value.trim() && source.value);
    if (!isUntouched && !confirm(form.dataset.replace)) return false;
    lastCheck.abort();
    report.replaceChildren();
    source.value = text;
    statusLine.textContent = language.value = '';
    keep({name, taken: source.value});
    return true;
}

// Windows saves Korean text as UTF-16 or CP949.
async function takeFile(chosen) {
    if (chosen.size > 2 * form.dataset.mostBytes) return show({status: form.dataset.tooLarge});
    const bytes = new Uint8Array(await chosen.arrayBuffer());
    const text = new TextDecoder(bytes[0] === 0xFF ? 'utf-16le' : bytes[0] === 0xFE ? 'utf-16be' : 'utf-8').decode(bytes);
    if (text.includes('\0')) return show({status: form.dataset.notText});
    take(text.includes('\uFFFD') ? new TextDecoder('euc-kr').decode(bytes) : text, chosen.name);
}

for (const field of [source, language, problem]) field.value = kept[field.id] ?? field.value;
form.addEventListener('input', () => keep());
problem.addEventListener('change', () => keep({last_failure: null}));
// What is pasted may be in another language than the file was.
source.addEventListener('paste', () => keep({name: null}));
form.addEventListener('submit', (event) => {
    event.preventDefault();
    check();
});
source.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
document.getElementById('open').addEventListener('click', () => file.click());
file.addEventListener('change', async () => {
    if (file.files[0]) await takeFile(file.files[0]);
    file.value = '';
});
document.getElementById('example').addEventListener('click', () => {
    if (!take(form.dataset.example, null)) return;
    problem.selectedIndex = 0;
    keep({last_failure: null});
    check();
});
for (const name of ['dragover', 'drop']) {
    document.addEventListener(name, (event) => {
        if (!event.dataTransfer.types.includes('Files')) return;
        event.preventDefault();
        if (name === 'drop') takeFile(event.dataTransfer.files[0]);
    });
}
