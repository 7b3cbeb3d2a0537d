const [n, ...cells] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let best = 0;

function push(from, to, way) {
    for (let line = 0; line < n; line++) {
        let count = 0;
        for (let at = 0; at < n; at++) {
            let place = way % 2 === 0 ? at : n - 1 - at;
            let tile = way < 2 ? from[place][line] : from[line][place];
            if (tile === 0) continue;
            let last = way % 2 === 0 ? count - 1 : n - count;
            let fresh = count === 0 || tile !== (way < 2 ? to[last][line] : to[line][last]);
            let goal = !fresh ? last : way % 2 === 0 ? count : n - 1 - count;
            to[way < 2 ? goal : line][way < 2 ? line : goal] = fresh ? tile : 2 * tile;
            if (fresh) count++;
        }
    }
}

function search(board, left) {
    best = Math.max(best, ...board.flat());
    for (let way = 0; left > 0 && way < 4; way++) {
        const moved = board.map((row) => row.map(() => 0));
        push(board, moved, way);
        search(moved, left - 1);
    }
}

search(Array.from({length: n}, (_, row) => cells.splice(0, n)), 5);
console.log(best);
