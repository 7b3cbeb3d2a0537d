const [n, ...cells] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);

function pushed(tiles, way) {
  const after = new Map();
  for (let line = 0; line < n; line++) {
    const place = (at) => {
      const along = way % 2 ? n - 1 - at : at;
      return way < 2 ? `${along},${line}` : `${line},${along}`;
    };
    let count = 0;
    let last = 0;
    for (let at = 0; at < n; at++) {
      const tile = tiles.get(place(at));
      if (!tile) continue;
      last = tile === last ? 2 * tile : tile; // fault: wrong-move
      after.set(place(last === tile ? count++ : count - 1), last);
    }
  }
  return after;
}

function search(tiles, left) {
  let best = Math.max(...tiles.values());
  for (let way = 0; left > 0 && way < 4; way++) {
    best = Math.max(best, search(pushed(tiles, way), left - 1));
  }
  return best;
}

console.log(search(new Map(cells.map((tile, cell) => [`${Math.floor(cell / n)},${cell % n}`, tile])), 5));
