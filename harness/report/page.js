'use strict';

const words = document.querySelector('main').dataset;
const steppers = new WeakMap();

const all = (selector, part = document) => [...part.querySelectorAll(selector)];

function add(parent, tag, className, text) {
    return parent.appendChild(Object.assign(document.createElement(tag), {className, textContent: text}));
}

// A board that is wider than the screen is scrolled to its first outlined cell.
function revealDifferences(step) {
    for (const board of step.querySelectorAll('.scrolls')) {
        const cell = board.querySelector('.differs, .written') || step.querySelector('.differs');
        if (cell) board.scrollLeft = cell.offsetLeft + cell.offsetWidth / 2 - board.clientWidth / 2;
    }
}

function makeStepper(stepper) {
    const steps = all('.step', stepper);
    if (steps.length < 2) return;
    const controls = document.createElement('div');
    controls.className = 'controls';
    let current = Math.max(0, steps.findIndex((step) => step.querySelector('.differs')));
    const buttons = [[words.previous, -1], [words.next, 1]].map(([label, offset]) => {
        const button = add(controls, 'button', '', label);
        button.addEventListener('click', () => show(current + offset));
        return button;
    });
    add(controls, 'p', 'aside', current > 0 ? `${words.opensAt} ${words.keys}` : words.keys);
    function show(index) {
        current = Math.min(Math.max(index, 0), steps.length - 1);
        steps.forEach((step, at) => { step.hidden = at !== current; });
        buttons[0].setAttribute('aria-disabled', current === 0);
        buttons[1].setAttribute('aria-disabled', current === steps.length - 1);
        revealDifferences(steps[current]);
        stepper.dataset.step = current;
        stepper.dispatchEvent(new Event('step', {bubbles: true}));
    }
    steppers.set(stepper, show);
    stepper.prepend(controls);
    stepper.setAttribute('aria-live', 'polite');
    show(current);
}

// In pixels. A stepper counts as in sight if this much of it shows, or half of a smaller one.
const LEAST_IN_SIGHT = 160;

// The keys step the stepper that has the focus, or else the one of which most is in sight.
function stepByKey(event) {
    const offset = {ArrowLeft: -1, ArrowRight: 1}[event.key];
    const hasOtherUse = event.altKey || event.ctrlKey || event.metaKey || event.target.closest('.scrolls, textarea, select, .CodeMirror');
    if (!offset || hasOtherUse) return;
    const shown = (stepper) => {
        const box = stepper.getBoundingClientRect();
        return Math.min(box.bottom, window.innerHeight) - Math.max(box.top, 0);
    };
    const inSight = all('.stepper')
        .filter((one) => steppers.has(one) && shown(one) >= Math.min(LEAST_IN_SIGHT, one.offsetHeight / 2))
        .sort((one, other) => shown(other) - shown(one));
    const stepper = event.target.closest('.stepper') ?? inSight[0];
    steppers.get(stepper)?.(Number(stepper.dataset.step) + offset);
}

// A page on plain HTTP has no `navigator.clipboard`. If nothing can copy, the text is left selected.
function addCopyButton(block) {
    const button = Object.assign(document.createElement('button'), {className: 'copier', textContent: words.copy});
    block.after(button);
    button.addEventListener('click', async () => {
        window.getSelection().selectAllChildren(block);
        try {
            await navigator.clipboard.writeText(block.textContent);
            button.textContent = words.copied;
        } catch {
            button.textContent = document.execCommand('copy') ? words.copied : words.selected;
        }
        setTimeout(() => { button.textContent = words.copy; }, 2000);
    });
}

function sortBy(header, order = header.getAttribute('aria-sort') === 'ascending' ? -1 : 1) {
    for (const other of header.parentNode.cells) other.removeAttribute('aria-sort');
    header.setAttribute('aria-sort', order > 0 ? 'ascending' : 'descending');
    const body = header.closest('table').tBodies[0];
    const text = (row) => row.cells[header.cellIndex].textContent;
    body.append(...[...body.rows].sort((a, b) => order * text(a).localeCompare(text(b), undefined, {numeric: true})));
}

const FOCUSABLE = 'a, button, summary, [tabindex]';

// An element is known by the nearest id around it, and by its place among its like in there.
function placeOf(element, selector) {
    const part = element.parentElement.closest('[id]');
    return [part.id, selector, all(selector, part).indexOf(element)];
}

function elementAt([id, selector, index]) {
    return document.getElementById(id)?.querySelectorAll(selector)[index];
}

// What the reader has chosen, which outlasts a reload or a new report.
function currentView() {
    return {
        sorts: all('[aria-sort]').map((header) => [placeOf(header, 'th'), header.getAttribute('aria-sort') === 'ascending' ? 1 : -1]),
        open: all('details[open]').map((details) => placeOf(details, 'details')),
        steps: all('[data-step]').map((stepper) => [placeOf(stepper, '.stepper'), Number(stepper.dataset.step)]),
        focus: all(FOCUSABLE).filter((one) => one === document.activeElement).map((one) => placeOf(one, FOCUSABLE)),
    };
}

function restoreView(view) {
    for (const [place, order] of view?.sorts ?? []) if (elementAt(place)) sortBy(elementAt(place), order);
    for (const place of view?.open ?? []) elementAt(place)?.setAttribute('open', '');
    for (const [place, step] of view?.steps ?? []) steppers.get(elementAt(place))?.(step);
    for (const place of view?.focus ?? []) elementAt(place)?.focus({preventScroll: true});
}

function reloadSoon() {
    setTimeout(() => location.reload(), 5000);
}

const SECONDS_UNTIL_OLD = 60;

function showIfOld(notice) {
    notice.hidden = Date.now() / 1000 - notice.dataset.since < SECONDS_UNTIL_OLD;
}

// Not every browser opens a closed listing for a link into it.
function openOnClick(link) {
    link.addEventListener('click', () => { link.closest('details').open = true; });
}

function addControls(report) {
    report.querySelectorAll('.boards').forEach(revealDifferences);
    report.querySelectorAll('.stepper').forEach(makeStepper);
    report.querySelectorAll('.copy').forEach(addCopyButton);
}

addControls(document);
restoreView(history.state?.view);
window.addEventListener('beforeunload', () => history.replaceState({...history.state, view: currentView()}, ''));
document.querySelectorAll('[data-since]').forEach(showIfOld);
document.querySelectorAll('summary a').forEach(openOnClick);
document.addEventListener('keydown', stepByKey);
document.querySelectorAll('.class th').forEach((header) => header.addEventListener('click', () => sortBy(header)));
