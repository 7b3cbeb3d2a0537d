// Finds the tables, lists and numbers among the variables in scope, and lists them in the trace.
'use strict';
const {MISSING, Name} = require('./watch_trace.cjs');
const {isNumber, keysOf, lengthOf, memberOf, numberIn, rowsIn} = require('./watch_values.cjs');

const LEVELS = 3;
const MOST_TABLES = 12;

// A border, or an empty cell, may be null or missing.
function firstIn(list, most) {
    for (let index = 0, end = Math.min(lengthOf(list), most); index < end; index++) {
        if (list[index] !== undefined && list[index] !== null) return list[index];
    }
    return null;
}

function partOf(cell, key) {
    if (typeof key === 'string') return memberOf(cell, key);
    return key < lengthOf(cell) ? cell[key] : null;
}

class Scanner {
    // An event names its variables by the number of a list.
    constructor(size, trace, nameLists) {
        this.size = size;
        this.side = size + 2;
        this.trace = trace;
        this.cells = Array.from({length: this.side * this.side}, () => 0);
        this.inDetail = false;
        const root = new Name('');
        this.nameLists = nameLists.map((names) => names.map((name) => root.plus(name)));
        this.returned = root.plus('return');
    }

    look(list, values, inDetail) {
        this.inDetail = inDetail;
        this.trace.startList();
        const names = this.nameLists[list];
        for (let index = 0; this.size > 0 && index < values.length; index++) {
            if (inDetail || typeof values[index] === 'object') this.add(names[index], values[index], LEVELS);
        }
    }

    addReturned(value) {
        if (this.size > 0) this.add(this.returned, value, LEVELS);
    }

    add(name, thing, levels) {
        if (typeof thing !== 'object') return this.addScalar(name, thing);
        const length = lengthOf(thing);
        if (length >= 0) return this.addList(name, thing, length, levels);
        const rows = rowsIn(thing, this.side);
        if (rows) return this.addList(name, rows, this.side, 0);
        if (levels === 0) return;
        for (const key of keysOf(thing)) this.add(name.member(key), memberOf(thing, key), levels - 1);
    }

    addScalar(name, thing) {
        const isFlag = typeof thing === 'boolean';
        this.cells[0] = isFlag ? Number(thing) : numberIn(thing);
        if (this.inDetail && this.cells[0] !== MISSING) this.trace.list(name.plus(isFlag ? '?' : '#'), 1, 1, this.cells);
    }

    addList(name, list, length, levels) {
        const item = firstIn(list, this.cells.length);
        if (isNumber(item) && !this.isMixed(list)) return this.addRow(name, list, length);
        if (item === null || typeof item === 'string') return;
        const width = this.widthOf(list, length);
        const cell = width < 0 ? null : this.firstCellIn(list, length);
        const isShort = length <= MOST_TABLES;
        const holdsTables = isShort && lengthOf(cell) >= this.size;
        // A small cube may be either a list of tables or a table of pairs, so it is taken as both.
        const isSmallCube = length === width && lengthOf(cell) <= 3;
        if (cell !== null && (!holdsTables || isSmallCube)) this.addTable(name, list, width, cell);
        const holdsFlatLists = isNumber(cell) && width >= this.size * this.size && width > length + 2;
        if (!isShort || levels === 0 || !(cell === null || holdsTables || holdsFlatLists)) return;
        for (let index = 0; index < length; index++) this.add(name.member(index), list[index], levels - 1);
    }

    // As in [n, ...rows] or [depth, board], which are no lists of numbers.
    isMixed(list) {
        return list.length > 1 && lengthOf(list[1]) >= 0;
    }

    addRow(name, list, length) {
        if (length < this.size * this.size && !this.inDetail) return;
        const columns = Math.min(length, this.cells.length);
        this.copyNumbers(list, 0, columns);
        this.trace.list(name, 1, columns, this.cells);
    }

    addTable(name, table, width, cell) {
        const rows = Math.min(table.length, this.side);
        const columns = Math.min(width, this.side);
        if (isNumber(cell)) {
            for (let row = 0; row < rows; row++) this.copyNumbers(table[row], row * columns, columns);
            return this.trace.list(name, rows, columns, this.cells);
        }
        const count = Math.min(lengthOf(cell), MOST_TABLES);
        for (const key of count < 0 ? keysOf(cell) : Array(count).keys()) {
            if (!isNumber(partOf(cell, key))) continue;
            for (let row = 0; row < rows; row++) this.copyParts(table[row], key, row * columns, columns);
            this.trace.list(name.plus('[][]').member(key), rows, columns, this.cells);
        }
    }

    copyNumbers(list, start, count) {
        const {cells} = this;
        const length = lengthOf(list);
        for (let index = 0; index < count; index++) {
            cells[start + index] = index < length ? numberIn(list[index]) : MISSING;
        }
    }

    copyParts(list, key, start, count) {
        const {cells} = this;
        const length = lengthOf(list);
        for (let index = 0; index < count; index++) {
            cells[start + index] = index < length ? numberIn(partOf(list[index], key)) : MISSING;
        }
    }

    // The length of the longest row, or -1 if too few rows are long enough for a table.
    widthOf(table, rows) {
        let width = 0;
        let longRows = 0;
        for (let row = 0; row < rows && row < this.side; row++) {
            const length = lengthOf(table[row]);
            if (length > width) width = length;
            if (length >= this.size) longRows++;
        }
        return longRows >= this.size ? width : -1;
    }

    firstCellIn(table, rows) {
        let cell = null;
        for (let row = 0; row < rows && row < this.side && cell === null; row++) cell = firstIn(table[row], this.side);
        return cell;
    }
}

module.exports = {Scanner};
