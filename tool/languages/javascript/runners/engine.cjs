// Serves the functions of an engine in JavaScript or TypeScript over the line protocol.
// Node 12 must be able to read this, so it has no `?.` and no `??`.
'use strict';
const readline = require('readline');
const {inspect} = require('util');
const {load} = require('./load.cjs');

const [file, wanted] = process.argv.slice(2);
const DIRECTIONS = ['up', 'down', 'left', 'right'];
const knownKeys = new Set(['board', 'score', 'moved', 'game_over', 'gameOver', 'won', 'legal']);

/** Stands for a line that ends the run: a key of the phrases, and its value. */
class Refusal {
    constructor(key, value) {
        this.line = remark('refusal', key, value);
    }
}

const spelt = (value) => inspect(value).replace(/\s+/g, ' ').replace(/\[ /g, '[').replace(/ \]/g, ']').slice(0, 200);

function remark(sort, key, value) {
    return `@remark ${sort}\t${key}\t${String(value).replace(/\s+/g, ' ').slice(0, 300)}`;
}

/** A function that the user has named stands for `merge` or `move`, by the number of its parameters. */
async function loadAdapter() {
    const adapter = await load(file, wanted);
    if (!wanted) return adapter;
    if (!adapter.named) throw new Refusal('error.no-such-function', wanted);
    const role = {1: 'merge', 2: 'move'}[adapter.named.length];
    if (!role) throw new Refusal('error.parameters', wanted);
    return {[role]: adapter.named};
}

/** A function may change its row in place, or give it beside other things, such as a score. */
function rowIn(result, given) {
    const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);
    const rows = result && typeof result === 'object' ? Object.values(result).filter(isList) : [given];
    return rows.length === 1 ? rows[0] : result;
}

function transposed(rows) {
    return rows[0].map((_, column) => rows.map((row) => row[column]));
}

async function mergeLines(merge, board, direction) {
    const called = `@remark called\tmerge\n${merge.isExported ? '' : '@remark called\tunexported\n'}`;
    const vertical = direction === 'up' || direction === 'down';
    const turned = (line) => direction === 'down' || direction === 'right' ? Array.from(line).reverse() : Array.from(line);
    const lines = [];
    for (const line of vertical ? transposed(board) : board) {
        const given = turned(line);
        const merged = rowIn(await merge(given), given);
        if (merged.length !== line.length) {
            const isRow = merged.length >= 0 && Array.from(merged).every(Number.isInteger);
            return `${isRow ? called : ''}@board ${wanted || 'merge'}(${spelt(turned(line))}) gives ${spelt(merged)}`;
        }
        lines.push(turned(merged));
    }
    const holdsNumbers = lines.every((line) => line.every((cell) => Number.isInteger(Number(String(cell)))));
    return (holdsNumbers ? called : '') + describe(vertical ? transposed(lines) : lines, [board.length, board[0].length], false);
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
        const isFlat = Array.isArray(rows) && rows.length === height * width && rows.every(Number.isInteger);
        if (isFlat) throw new Refusal('error.flat-board', rows.length);
        return `@board ${spelt(result)}`;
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
    if (!adapter.move) return mergeLines(adapter.merge, board, verb);
    const called = adapter.move.isExported ? '' : '@remark called\tunexported\n';
    return called + describe(await adapter.move(board, verb), [height, width], false);
}

/** The lines of an error's stack that are not ours or Node's. */
function ownLinesOf(error) {
    const [first, ...rest] = String(error && error.stack || error).split('\n');
    return [first, ...rest.filter((line) => !line.includes(__dirname) && !/node:|[( ]internal\/|^\s+-> /.test(line))];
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
    const adapter = await loadAdapter().catch((error) => {
        const key = /\b(document|window|localStorage) is not defined/.test(error) ? 'error.needs-page' : 'error.not-loaded';
        write(`\n${error instanceof Refusal ? error.line : remark('refusal', key, `${error}${placeIn(ownLinesOf(error))}`)}\n`);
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
