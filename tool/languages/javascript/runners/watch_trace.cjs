// Writes the records. Each is added whole, since the stack may overflow in any call.
'use strict';
const {openSync, unlinkSync, writeFileSync} = require('fs');

const CHUNK = 1 << 15;
const MISSING = -(1 << 29);

// Where a thing lies. Each name is made once, so that an event builds no text to compare names.
class Name {
    constructor(text) {
        this.text = text;
        this.longer = new Map();
        // The grid that lay here when last seen, and most likely still does.
        this.latest = {rows: 0, columns: 0, cells: [], number: -1, next: null};
    }

    plus(ending) {
        return this.longer.get(ending) || this.add(ending, ending);
    }

    member(key) {
        return this.longer.get(key) || this.add(key, typeof key === 'number' ? `[${key}]` : `.${key}`);
    }

    add(key, ending) {
        const name = new Name(this.text + ending.replace(/[\s=]/g, '_'));
        this.longer.set(key, name);
        return name;
    }
}

function isSame(grid, rows, columns, cells) {
    if (grid.rows !== rows || grid.columns !== columns) return false;
    const known = grid.cells;
    for (let index = 0; index < known.length; index++) {
        if (known[index] !== cells[index]) return false;
    }
    return true;
}

function hashOf(cells, count) {
    let hash = count;
    for (let index = 0; index < count; index++) hash = (hash * 1021 + cells[index]) % 1048573;
    return hash;
}

class Trace {
    constructor({path, mostBytes}) {
        this.path = path;
        this.file = openSync(path, 'w');
        this.room = mostBytes;
        this.text = '';
        this.ended = false;
        this.gridsByHash = new Map();
        this.gridCount = 0;
        this.names = [];
        this.numbers = [];
        this.listed = 0;
        this.listedBefore = 0;
        this.listChanged = false;
    }

    startList() {
        this.listed = 0;
    }

    // Overwrites the last event's list, and notes whether that changes it.
    list(name, rows, columns, cells) {
        if (!isSame(name.latest, rows, columns, cells)) name.latest = this.written(rows, columns, cells);
        const index = this.listed++;
        const wasListed = index < this.listedBefore && this.names[index] === name;
        if (wasListed && this.numbers[index] === name.latest.number) return;
        this.listChanged = true;
        this.names[index] = name;
        this.numbers[index] = name.latest.number;
    }

    event({kind, tick, depth, line, name}) {
        let record = `${kind} ${tick} ${depth} ${line}`;
        if (kind === 'c') record += ` ${name}`;
        if (this.listChanged || this.listed !== this.listedBefore) record += this.listAsText();
        this.add(record + '\n');
        this.listedBefore = this.listed;
        this.listChanged = false;
    }

    listAsText() {
        let text = ' :';
        for (let index = 0; index < this.listed; index++) text += ` ${this.names[index].text}=${this.numbers[index]}`;
        return text;
    }

    written(rows, columns, cells) {
        const hash = hashOf(cells, rows * columns);
        const next = this.gridsByHash.get(hash) || null;
        for (let grid = next; grid !== null; grid = grid.next) {
            if (isSame(grid, rows, columns, cells)) return grid;
        }
        const own = cells.slice(0, rows * columns);
        this.add(`g ${rows} ${columns} ${own.map((cell) => cell === MISSING ? '_' : cell).join(' ')}\n`);
        const grid = {rows, columns, cells: own, number: this.gridCount++, next};
        this.gridsByHash.set(hash, grid);
        return grid;
    }

    add(record) {
        if (this.text.length >= CHUNK) this.flush();
        if (this.text.length + record.length > this.room) this.stop();
        this.text += record;
    }

    end(record) {
        this.add(record);
        this.flush();
        this.ended = true;
    }

    stop() {
        this.flush();
        process.reallyExit(0);
    }

    // The recorder's own trouble must not look like the program's. A full stack is the program's.
    giveUp(error) {
        if (error instanceof RangeError) throw error;
        unlinkSync(this.path);
        process.reallyExit(0);
    }

    flush() {
        let bytes = Buffer.from(this.ended ? '' : this.text);
        // The room is checked in letters, and a name in Korean takes more bytes than that.
        const overflows = bytes.length > this.room;
        if (overflows) bytes = bytes.slice(0, bytes.lastIndexOf('\n', this.room - 1) + 1);
        try {
            writeFileSync(this.file, bytes);
        } catch (error) {
            this.giveUp(error);
        }
        this.room -= bytes.length;
        this.text = '';
        if (overflows) process.reallyExit(0);
    }
}

module.exports = {MISSING, Name, Trace};
