// A small 2048. Its script tag may switch a fault on: data-fault="merge-twice", "idle-spawn", "early-end" or "crash".
'use strict';
const FAULT = document.currentScript.dataset.fault;
const SIZE = 4;
const CELLS = [...Array(SIZE * SIZE).keys()];
const ROWS = CELLS.slice(0, SIZE).map((row) => CELLS.filter((cell) => Math.floor(cell / SIZE) === row));
const COLUMNS = CELLS.slice(0, SIZE).map((column) => CELLS.filter((cell) => cell % SIZE === column));
const reversed = (lines) => lines.map((line) => [...line].reverse());
const LINES = {ArrowLeft: ROWS, ArrowRight: reversed(ROWS), ArrowUp: COLUMNS, ArrowDown: reversed(COLUMNS)};

const tiles = CELLS.map(() => null);
let score = 0;

function place(tile, cell) {
    tiles[cell] = tile;
    tile.style.left = `${cell % SIZE * 100}px`;
    tile.style.top = `${Math.floor(cell / SIZE) * 100}px`;
}

function spawn() {
    const free = CELLS.filter((cell) => !tiles[cell]);
    if (free.length === 0) return;
    const tile = document.createElement('div');
    tile.className = 'tile';
    tile.textContent = Math.random() < 0.1 ? 4 : 2;
    place(tile, free[Math.floor(Math.random() * free.length)]);
    document.getElementById('board').append(tile);
}

function merge(target, tile) {
    target.textContent *= 2;
    score += Number(target.textContent);
    tile.remove();
    if (FAULT === 'crash' && target.textContent === '16') tile.parentNode.normalize();
}

// The first cell of a line lies at the wall.
function slide(line) {
    let open = null;
    let filled = 0;
    for (const cell of line) {
        const tile = tiles[cell];
        if (!tile) continue;
        tiles[cell] = null;
        if (open && open.textContent === tile.textContent) {
            merge(open, tile);
            if (FAULT !== 'merge-twice') open = null;
        } else {
            place(tile, line[filled++]);
            open = tile;
        }
    }
}

function isOver() {
    const hasPair = (line) => line.slice(1).some((cell, at) => tiles[cell].textContent === tiles[line[at]].textContent);
    return tiles.every(Boolean) && !(FAULT === 'early-end' ? ROWS : [...ROWS, ...COLUMNS]).some(hasPair);
}

document.addEventListener('keydown', (event) => {
    if (!LINES[event.key] || isOver()) return;
    event.preventDefault();
    const before = [...tiles];
    LINES[event.key].forEach(slide);
    if (FAULT === 'idle-spawn' || CELLS.some((cell) => tiles[cell] !== before[cell])) spawn();
    document.getElementById('score').textContent = score;
    document.getElementById('over').hidden = !isOver();
});

spawn();
spawn();
