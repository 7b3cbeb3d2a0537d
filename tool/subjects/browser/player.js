// Runs in a page before its own scripts. It seeds the dice, keeps the clock, presses keys and reads the screen.
// It is given `setup`, and the functions of script_lines.cjs as `exports`.
const real = {
    setTimeout: window.setTimeout.bind(window),
    requestAnimationFrame: window.requestAnimationFrame.bind(window),
    now: performance.now.bind(performance),
    fetch: window.fetch.bind(window),
};
for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection', 'WebTransport']) delete window[name];
if (window !== window.top || location.protocol === 'about:') return;
localStorage.clear();
sessionStorage.clear();

// The dice. Each move has a stream of its own, so that the draws of an animation cannot change a later spawn.
let move = 0;
let draws = 0;

function mixed(number) {
    const once = Math.imul(number ^ number >>> 16, 0x85ebca6b);
    const twice = Math.imul(once ^ once >>> 13, 0xc2b2ae35);
    return (twice ^ twice >>> 16) >>> 0;
}

const nextWord = () => mixed(mixed(mixed(setup.seed + 0x9e3779b9) + move) + Math.imul(++draws, 0x9e3779b9));
Math.random = () => nextWord() / 2 ** 32;
crypto.getRandomValues = (array) => {
    new Uint8Array(array.buffer, array.byteOffset, array.byteLength).forEach((_, at, bytes) => { bytes[at] = nextWord(); });
    return array;
};

// What the page says and throws.
let dialogs = [];
let error;

function noteError(thrown, {filename = '', lineno = 0, colno = 0} = {}) {
    const frame = String(thrown?.stack).split('\n').map((line) => line.match(/(https?:\S+):(\d+):(\d+)/)).find((one) => one?.[1].startsWith(location.origin));
    const [url, line, column] = frame?.slice(1) ?? [filename, lineno, colno];
    error ??= {text: String(thrown).split('\n')[0].slice(0, 200), url, line: Number(line), column: Number(column)};
}

window.addEventListener('error', (event) => event instanceof ErrorEvent && noteError(event.error ?? event.message, event));
// A sound that is cut short by the next move is no fault of the game.
window.addEventListener('unhandledrejection', ({reason}) => reason instanceof DOMException || noteError(reason));
for (const name of ['alert', 'confirm', 'prompt']) window[name] = (text) => { dialogs.push(String(text)); return null; };
window.open = () => null;
// A development server's client loads the page anew when it loses its socket.
window.navigation?.addEventListener('navigate', (event) => {
    if (event.navigationType === 'reload' || (move > 0 && !event.destination.sameDocument)) event.preventDefault();
});
window.addEventListener('beforeunload', (event) => event.stopImmediatePropagation());

// The texts on each canvas, which stay until something is painted over their middles.
const canvasTexts = new WeakMap();

function before(owner, name, action) {
    const original = owner[name];
    owner[name] = function (...values) {
        action.apply(this, values);
        return original.apply(this, values);
    };
}

function erase(context, isCovered) {
    canvasTexts.set(context.canvas, (canvasTexts.get(context.canvas) ?? []).filter((text) => !isCovered(text)));
}

function eraseRectangle(left, top, width, height) {
    const inverse = this.getTransform().inverse();
    erase(this, (text) => {
        const {x, y} = inverse.transformPoint(text);
        return (x - left) * (x - left - width) <= 0 && (y - top) * (y - top - height) <= 0;
    });
}

function noteText(text, left, top) {
    const size = this.measureText(text);
    const transform = this.getTransform();
    const {x, y} = transform.transformPoint({
        x: left + (size.actualBoundingBoxRight - size.actualBoundingBoxLeft) / 2,
        y: top + (size.actualBoundingBoxDescent - size.actualBoundingBoxAscent) / 2,
    });
    const height = (size.actualBoundingBoxAscent + size.actualBoundingBoxDescent) * Math.hypot(transform.c, transform.d);
    erase(this, (other) => other.text === String(text) && other.x === x && other.y === y);
    if (this.globalAlpha > 0 && height > 0) canvasTexts.get(this.canvas).push({text: String(text), x, y, height});
}

const isOpaque = (context) => context.globalAlpha === 1 && !String(context.fillStyle).startsWith('rgba');
const drawing = CanvasRenderingContext2D.prototype;
before(drawing, 'fillText', noteText);
before(drawing, 'strokeText', noteText);
before(drawing, 'clearRect', eraseRectangle);
before(drawing, 'fillRect', function (...box) { if (isOpaque(this)) eraseRectangle.apply(this, box); });
before(drawing, 'fill', function (...path) {
    if (isOpaque(this)) erase(this, ({x, y}) => this.isPointInPath(...path.filter((one) => one instanceof Path2D), x, y));
});
before(drawing, 'drawImage', function (image, ...box) {
    if (this.globalAlpha === 1) eraseRectangle.apply(this, box.length === 2 ? [...box, image.width, image.height] : box.slice(-4));
});
for (const side of ['width', 'height']) {
    const property = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, side);
    before(property, 'set', function () { canvasTexts.delete(this); });
    Object.defineProperty(HTMLCanvasElement.prototype, side, property);
}

// The screen.
const OVER = /game\s*over|you(?:'ve| have)? los[et]|no (?:more )?moves|게임\s*(?:오버|종료)|游戏结束|遊戲結束|ゲームオーバー|perdu|perdiste|verloren|игра окончена|проиграл/gi;
const WON = /you(?:'ve| have)? w[io]n|victory|승리|你赢|胜利|gagné|ganaste|gewonnen|побед/gi;
const isVisible = (element) => element.checkVisibility({checkOpacity: true, checkVisibilityCSS: true});
let messagesAtStart;

function pathOf(element) {
    if (element.id) return `#${CSS.escape(element.id)}`;
    if (!element.parentElement) return element.localName;
    return `${pathOf(element.parentElement)} > ${element.localName}:nth-child(${[...element.parentElement.children].indexOf(element) + 1})`;
}

function textsOnCanvas(canvas) {
    const box = canvas.getBoundingClientRect();
    const [across, down] = [box.width / canvas.width, box.height / canvas.height];
    return (canvasTexts.get(canvas) ?? []).map(({text, x, y, height}) =>
        ({text: text.trim(), element: canvas, x: box.x + x * across, y: box.y + y * down, height: height * down, place: Math.round(y)}));
}

// A style sheet may give an empty element its text.
function textsOfStyle(element) {
    return ['::before', '::after'].flatMap((place) => {
        const [, text] = getComputedStyle(element, place).content.match(/^"(\d+)"$/) ?? [];
        if (!text || !isVisible(element)) return [];
        const {x, y, width, height} = element.getBoundingClientRect();
        return {text, element, x: x + width / 2, y: y + height / 2, height: parseFloat(getComputedStyle(element, place).fontSize), place};
    });
}

// The document keeps every range up to date until it is collected, so one serves for all.
const range = document.createRange();

function* textsIn(element, parent = element) {
    if (!parent.hasChildNodes()) yield* textsOfStyle(element);
    for (const [place, node] of [...parent.childNodes].entries()) {
        if (node instanceof Element) {
            if (node instanceof HTMLCanvasElement) yield* isVisible(node) ? textsOnCanvas(node) : [];
            yield* textsIn(node);
            if (node.shadowRoot) yield* textsIn(node, node.shadowRoot);
        } else if (node instanceof Text && node.data.trim() && isVisible(element)) {
            range.selectNode(node);
            const {x, y, width, height} = range.getBoundingClientRect();
            if (width > 1 && x + width > 0 && y + height > 0) yield {text: node.data.trim(), element, x: x + width / 2, y: y + height / 2, height, place};
        }
    }
}

// A merged tile often lies on top of the two that it was made of. The upper comes later.
function inOrderOfPainting(numbers) {
    const lieTogether = (one, other) => one !== other && Math.hypot(one.x - other.x, one.y - other.y) < one.height;
    for (const number of numbers) {
        const stack = numbers.some((other) => lieTogether(number, other)) ? document.elementsFromPoint(number.x, number.y) : [];
        number.depth = stack.findIndex((element) => element === number.element || element === number.element.parentElement);
    }
    return numbers.sort((one, other) => other.depth - one.depth);
}

const DIGITS = /\d+(?:[,\u00a0\u202f]\d{3})*/g;
const valueOf = (digits) => Math.min(Number(digits.replace(/\D/g, '')), 2 ** 50);
const countIn = (words, pattern) => words.match(pattern)?.length ?? 0;

function countersIn(texts) {
    const counters = {};
    for (const {text, element, place} of texts) {
        text.match(DIGITS)?.forEach((digits, at) => { counters[`${pathOf(element)} ${place} ${at}`] = valueOf(digits); });
        if (setup.score && element.closest(setup.score) && /\d/.test(text)) counters['--score'] ??= valueOf(text.match(DIGITS)[0]);
    }
    return counters;
}

// A message counts only if it was not there at the start, as in the instructions.
function readScreen() {
    window.scrollTo({top: 0, left: 0, behavior: 'instant'});
    const texts = [...textsIn(document.body)];
    const words = [...texts.map(({text}) => text), ...dialogs].join(' ');
    if (move === 0) messagesAtStart = words;
    const says = (pattern) => countIn(words, pattern) > countIn(messagesAtStart, pattern);
    const numbers = texts.filter(({text, element}) => text.match(DIGITS)?.[0] === text && valueOf(text) > 0 && (!setup.board || element.closest(setup.board)));
    const corner = setup.board && document.querySelector(setup.board)?.getBoundingClientRect() || {x: 0, y: 0};
    return {
        numbers: inOrderOfPainting(numbers).map(({text, x, y, height}) => [valueOf(text), x - corner.x, y - corner.y, height]),
        counters: countersIn(texts),
        saysOver: setup.over ? [...document.querySelectorAll(setup.over)].some(isVisible) : says(OVER),
        saysWon: says(WON),
    };
}

const signature = () => JSON.stringify([...textsIn(document.body)].map(({text, x, y, height}) => [text, x, y, height]));

// The clock. With the real one, the timers are only listed, to tell whether the page has more to do.
const timers = new Map();
const frames = new Map();
let now = 0;
let lastId = 0;

function addTimer(run, delay, values, repeats) {
    const wait = Math.max(Number(delay) || 0, repeats ? 4 : 1);
    timers.set(++lastId, {due: now + wait, period: repeats && wait, run: () => typeof run === 'function' ? run.apply(window, values) : (0, eval)(run)});
    return lastId;
}

function replaceClock() {
    const start = Date.now();
    // Time passes a little whenever it is read, so that a loop that waits for it ends.
    const read = () => now += 1 / 64;
    window.setTimeout = (run, delay, ...values) => addTimer(run, delay, values, false);
    window.setInterval = (run, delay, ...values) => addTimer(run, delay, values, true);
    window.requestIdleCallback = (run) => addTimer(run, 0, [{didTimeout: false, timeRemaining: () => 50}], false);
    window.clearTimeout = window.clearInterval = window.cancelIdleCallback = (id) => { timers.delete(id); };
    window.requestAnimationFrame = window.webkitRequestAnimationFrame = (run) => frames.set(++lastId, run) && lastId;
    window.cancelAnimationFrame = window.webkitCancelAnimationFrame = (id) => { frames.delete(id); };
    performance.now = read;
    Date.now = () => Math.floor(start + read());
    window.Date = new Proxy(Date, {construct: (type, values, made) => Reflect.construct(type, values.length ? values : [Date.now()], made)});
    Object.defineProperty(Event.prototype, 'timeStamp', {get: read});
    for (const type of ['transitionend', 'animationend']) window.addEventListener(type, (event) => event.isTrusted && event.stopImmediatePropagation(), true);
}

function listTimeouts() {
    window.setTimeout = (run, delay, ...values) => {
        const id = real.setTimeout(run, delay, ...values);
        timers.set(id, {due: real.now() + (Number(delay) || 0), delay});
        return id;
    };
    before(window, 'clearTimeout', (id) => timers.delete(id));
}

const channel = new MessageChannel();
const nextTask = () => new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
});
const finiteAnimations = () => document.getAnimations().filter((one) => one.playState === 'running' && one.effect.getComputedTiming().endTime < Infinity);

// The browser would tell of the end only in its next frame, so we do that in its place.
function finish(animation) {
    const {transitionProperty: propertyName, animationName, effect} = animation;
    const details = {bubbles: true, propertyName, animationName, elapsedTime: effect.getComputedTiming().activeDuration / 1000, pseudoElement: effect.pseudoElement ?? ''};
    animation.finish();
    if (propertyName) effect.target.dispatchEvent(new TransitionEvent('transitionend', details));
    if (animationName) effect.target.dispatchEvent(new AnimationEvent('animationend', details));
}

// A framework draws in a task of its own. An animation that a script made ends only in a real frame.
async function finishWork() {
    for (let round = 0; round < 20; round++) {
        for (let task = 0; task < 3; task++) await nextTask();
        const animations = finiteAnimations().sort((one, other) => one.effect.getComputedTiming().endTime - other.effect.getComputedTiming().endTime);
        if (animations.length === 0) return;
        for (const animation of animations) if (animation.playState === 'running') finish(animation);
        if (animations.some((one) => one.constructor === Animation)) await new Promise(real.requestAnimationFrame);
    }
}

function guarded(run) {
    try {
        run(now);
    } catch (thrown) {
        noteError(thrown);
    }
}

// In milliseconds. A move is over once the screen has been still for this long. Frames stop sooner, since each may draw all.
const [MOST_OF_MOVE, STILL, STILL_FOR_FRAMES, FRAME, BETWEEN_LOOKS] = [5000, 1000, 350, 16, 100];

async function windOn() {
    const start = now;
    let [seen, lookedAt, changedAt, frameAt, wantsFrame] = ['', now, now, now, true];
    for (await finishWork(); now < start + MOST_OF_MOVE; await finishWork()) {
        const [id, timer] = [...timers].reduce((first, other) => other[1].due < first[1].due ? other : first, [0, {due: Infinity}]);
        const hasFrame = frames.size > 0 && (wantsFrame || now < changedAt + STILL_FOR_FRAMES);
        const due = Math.min(timer.due, hasFrame ? frameAt + FRAME : Infinity);
        if (due === Infinity) break;
        if (due > lookedAt + BETWEEN_LOOKS) {
            if (seen !== (seen = signature())) changedAt = now;
            lookedAt = Math.max(due, now);
        }
        if (due > changedAt + STILL) break;
        now = Math.max(now, due);
        wantsFrame = due === timer.due;
        if (wantsFrame) {
            if (timer.period) timer.due = now + timer.period;
            else timers.delete(id);
            guarded(timer.run);
        } else {
            frameAt = now;
            for (const [frame, run] of [...frames]) if (frames.delete(frame)) guarded(run);
        }
    }
    now = Math.max(now, start + STILL);
}

async function waitForQuiet(milliseconds) {
    const start = real.now();
    for (let [seen, changedAt] = ['', start]; real.now() < Math.min(changedAt + milliseconds, start + MOST_OF_MOVE);) {
        await new Promise((resolve) => real.requestAnimationFrame(() => real.setTimeout(resolve, 20)));
        const isWaiting = [...timers.values()].some(({due, delay}) => due > real.now() && due < start + STILL && delay < STILL);
        if (seen !== (seen = signature()) || isWaiting || finiteAnimations().length > 0) changedAt = real.now();
    }
}

let hasClicked = false;

function clickOn(element) {
    hasClicked = true;
    element.focus();
    for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) element.dispatchEvent(new PointerEvent(type, {bubbles: true, cancelable: true}));
}

// The sources that a script was made from, if it has a map of them.
async function withMap(script) {
    const url = new URL(script.sourceMapURL, script.url);
    const map = script.sourceMapURL && await real.fetch(url).then((response) => response.json()).catch(() => null);
    const nameOf = (address) => decodeURI(new URL(address.replace(/^webpack:\/\/[^/]*/, ''), url.protocol === 'data:' ? script.url : url).pathname.slice(1)) || 'index.html';
    return {...script, file: nameOf(script.url), map: map?.sourcesContent && {...map, sources: map.sources.map(nameOf)}};
}

// Libraries are known by their place or their banner, and minified code by its lines.
function isOwn(file, text) {
    return !/(^|\/)(node_modules|bower_components|vendor|webpack|@vite|@react-refresh)(\/|$)|[.-]min\.js$/.test(file) &&
        !/^\s*\/\*(!|[^]{0,200}@license)/.test(text) && text.length < 200 * (text.split('\n').length + 10);
}

const MOST_PIXELS_OF_SHIFT = 20;
let places = [];

const player = {
    async settle(seconds, click) {
        const rest = () => setup.isReal ? waitForQuiet(1000 * seconds) : windOn();
        await rest();
        if (click && !hasClicked && document.querySelector(click)) {
            clickOn(document.querySelector(click));
            await rest();
        }
        return {...readScreen(), error};
    },
    awaitKey() {
        [move, draws, dialogs, error] = [move + 1, 0, [], undefined];
    },
    press({key, code, windowsVirtualKeyCode: keyCode}) {
        player.awaitKey();
        for (const type of ['keydown', 'keyup']) {
            (document.activeElement ?? document.body).dispatchEvent(new KeyboardEvent(type, {key, code, keyCode, which: keyCode, bubbles: true, cancelable: true, composed: true}));
        }
        return player.settle();
    },
    startButton() {
        const offersStart = (element) => isVisible(element) && /^(start|play|new game|begin|시작|开始)( \S+)?!?$/i.test((element.value || element.textContent).trim());
        const buttons = [...document.querySelectorAll('button, a, input, [onclick], [role=button]')].filter(offersStart);
        // A board may hear keys only once it has the focus.
        const boards = [...document.querySelectorAll('[tabindex]')].filter((element) => /\d/.test(element.textContent));
        const only = [buttons, boards].find((elements) => elements.length === 1);
        return only ? pathOf(only[0]) : '';
    },
    rememberPlaces() {
        places = [...document.querySelectorAll('*')].map((element) => [element, element.getBoundingClientRect()]);
    },
    hasShifted(left, top, right, bottom) {
        const surrounds = (box) => box.left <= left && box.top <= top && box.right >= right && box.bottom >= bottom;
        const [[then, current] = []] = places.map(([element, box]) => [box, element.getBoundingClientRect()])
            .filter((boxes) => boxes.every((box) => box.width > 0) && boxes.some(surrounds))
            .sort(([one], [other]) => one.width * one.height - other.width * other.height);
        return !setup.board && Boolean(then) && Math.hypot(then.x - current.x, then.y - current.y) > MOST_PIXELS_OF_SHIFT;
    },
    linesOf: async (script) => exports.countedLines(await withMap(script), isOwn),
    placeOf: async (script, {line, column}) => exports.placesOf(await withMap(script))(line, column).join(':'),
};

(setup.isReal ? listTimeouts : replaceClock)();
Object.defineProperty(window, '$fuzz2048', {value: player});
