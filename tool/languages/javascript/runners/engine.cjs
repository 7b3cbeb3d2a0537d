// Serves the functions of a CommonJS or ES module over the line protocol.
// Node 12 must be able to read this, so it has no `?.` and no `??`.
'use strict';
const fs = require('fs');
const {register} = require('module');
const readline = require('readline');
const {pathToFileURL} = require('url');
const {inspect} = require('util');
const {isModuleSyntax} = require('./modules.cjs');

async function importModule(file) {
    try {
        return await import(pathToFileURL(file));
    } catch (error) {
        if (!isModuleSyntax(error)) throw error;
        // Older Nodes take a .js file without a package.json for CommonJS, whatever it holds.
        if (!register) return import(`data:text/javascript;base64,${fs.readFileSync(file, 'base64')}`);
        register(pathToFileURL(`${__dirname}/modules.cjs`));
        return import(`${pathToFileURL(file)}?again`);
    }
}

const DIRECTIONS = ['up', 'down', 'left', 'right'];
const knownKeys = new Set(['board', 'score', 'moved', 'game_over', 'gameOver', 'won', 'legal']);

/** Stands for a line that ends the run: a key of the phrases, and its value. */
class Refusal {
    constructor(key, value) {
        this.line = remark('refusal', key, value);
    }
}

function remark(sort, key, value) {
    return `@remark ${sort}\t${key}\t${String(value).replace(/\s+/g, ' ').slice(0, 300)}`;
}

async function load(file) {
    const module = await importModule(file);
    const named = (...names) => {
        const owner = [module, module.default || {}].find((one) => names.some((name) => typeof one[name] === 'function'));
        return owner && owner[names.find((name) => typeof owner[name] === 'function')].bind(owner);
    };
    const only = typeof module.default === 'function' ? module.default : undefined;
    return {move: named('move') || only, merge: named('merge'),
        seed: named('seed'), new_game: named('new_game', 'newGame'), play: named('play')};
}

function transposed(rows) {
    return rows[0].map((_, column) => rows.map((row) => row[column]));
}

async function mergeLines(merge, board, direction) {
    const vertical = direction === 'up' || direction === 'down';
    const turned = (line) => direction === 'down' || direction === 'right' ? Array.from(line).reverse() : Array.from(line);
    const lines = [];
    for (const line of vertical ? transposed(board) : board) {
        const given = turned(line);
        const merged = await merge(given) || given;
        if (merged.length !== line.length) return `merge([${turned(line)}]) gives [${merged}]`;
        lines.push(turned(merged));
    }
    return vertical ? transposed(lines) : lines;
}

function legalMovesOf(fields) {
    const names = fields.legal[Symbol.iterator] ? Array.from(fields.legal) : [fields.legal];
    if (!names.every((name) => DIRECTIONS.includes(name))) throw new Refusal('error.legal-names', inspect(fields.legal));
    return `legal=${names}`;
}

function warningsAbout(fields) {
    const unknown = Object.keys(fields).filter((key) => !knownKeys.has(key));
    unknown.forEach((key) => knownKeys.add(key));
    return unknown.map((key) => remark('warning', 'warning.unknown-key', key));
}

function describe(result, [height, width], inGame) {
    const fields = Array.isArray(result) ? {board: result} : result || {};
    const over = fields.game_over != null ? fields.game_over : fields.gameOver;
    const rows = fields.board;
    const isWhole = Array.isArray(rows) && rows.length === height && rows.every((row) => row && row.length === width);
    if (!isWhole && !(inGame && rows === null && over)) {
        return `@board ${inspect(result).replace(/\s+/g, ' ').slice(0, 200)}`;
    }
    const words = ['@board', ...(rows || []).flatMap((row) => Array.from(row, String))];
    if (fields.score != null) words.push(`score=${fields.score}`);
    if (fields.moved != null) words.push(`moved=${fields.moved ? 1 : 0}`);
    if (over != null) words.push(`game_over=${over ? 1 : 0}`);
    if (fields.won != null) words.push(`won=${fields.won ? 1 : 0}`);
    if (fields.legal != null) words.push(legalMovesOf(fields));
    return [...warningsAbout(fields), words.join(' ')].join('\n');
}

// An adapter may have a function of that name for its own ends.
async function seed(adapter, number) {
    try {
        await adapter.seed(number);
        return '@remark called\tseed';
    } catch (error) {
        return remark('warning', 'warning.seed-fails', error);
    }
}

let shape = [0, 0];

async function answer(adapter, [verb, ...words]) {
    if (verb === 'play') return describe(await adapter.play(words[0]), shape, true);
    if (verb === 'new') {
        const missing = ['new_game', 'play'].find((name) => !adapter[name]);
        if (missing) throw new Refusal('error.no-game-function', missing);
        shape = words.slice(0, 2).map(Number);
        const seeded = adapter.seed ? await seed(adapter, Number(words[2])) : '';
        return `${seeded}\n${describe(await adapter.new_game(...shape), shape, true)}`;
    }
    if (!adapter.move && !adapter.merge) {
        throw new Refusal(adapter.new_game ? 'error.only-games' : 'error.no-function', 'move(board, direction)');
    }
    const [height, width = height] = words[0].split('x').map(Number);
    const cells = words.slice(1).map(Number);
    const board = Array.from({length: height}, (_, row) => cells.slice(row * width, (row + 1) * width));
    const result = adapter.move ? adapter.move(board, verb) : mergeLines(adapter.merge, board, verb);
    return (adapter.move ? '' : '@remark called\tmerge\n') + describe(await result, [height, width], false);
}

/** The lines of an error's stack that are not ours or Node's. */
function ownLinesOf(error) {
    const [first, ...rest] = String(error && error.stack || error).split('\n');
    return [first, ...rest.filter((line) => !line.includes(__dirname) && !/node:|[( ]internal\//.test(line))];
}

function placeIn(lines) {
    const place = lines.join('\n').match(/[^/(\s]+\.\w+:\d+/);
    return place ? `, at ${place}` : '';
}

async function respond(adapter, request) {
    try {
        return await answer(adapter, request.split(' '));
    } catch (error) {
        if (error instanceof Refusal) return error.line;
        const [what, ...frames] = ownLinesOf(error);
        return `@error ${[what + placeIn(frames), ...frames].join('\\n')}`;
    }
}

async function main() {
    const write = process.stdout.write.bind(process.stdout);
    process.stdout.write = () => true;
    const folder = process.env.FUZZ2048_COVERAGE;
    const flushCoverage = folder && require('./coverage.cjs').measure(folder);
    const adapter = await load(process.argv[2]).catch((error) => {
        write(`\n${remark('refusal', 'error.not-loaded', `${error}${placeIn(ownLinesOf(error))}`)}\n`);
        throw error;
    });
    for await (const request of readline.createInterface({input: process.stdin})) {
        write(`\n${request === 'cover' ? flushCoverage() : await respond(adapter, request)}\n`);
    }
}

// Before version 15, Node only warns of a rejected promise.
main().catch((error) => setImmediate(() => {
    throw error;
}));
