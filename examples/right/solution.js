const [[n], ...rows] = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\n')
    .map((line) => line.split(' ').map(Number));

function slide(row) {
    const merged = [];
    let held = 0;
    for (const tile of row) {
        if (tile === 0) continue;
        if (tile === held) merged[merged.length - 1] *= 2;
        else merged.push(tile);
        held = tile === held ? 0 : tile;
    }
    while (merged.length < n) merged.push(0);
    return merged;
}

let largest = 0;
function search(grid, moves) {
    for (const row of grid) for (const tile of row) if (tile > largest) largest = tile;
    for (let side = 0; side < 4 && moves > 0; side++) {
        search(grid.map(slide), moves - 1);
        grid = grid.map((row, i) => row.map((_, j) => grid[n - 1 - j][i]));
    }
}

search(rows, 5);
console.log(largest);
