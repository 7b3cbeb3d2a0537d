// Prints how many moves a second the example's adapter makes when nothing is checked.
const {move} = require('./adapter.cjs');

const DIRECTIONS = ['up', 'down', 'left', 'right'];
const MOVES = 200000;
const fourOf = (make) => Array.from({length: 4}, make);
const tile = () => [0, 2, 4, 8, 16][Math.floor(Math.random() * 5)];
const boards = Array.from({length: MOVES}, () => fourOf(() => fourOf(tile)));

const start = performance.now();
boards.forEach((board, index) => move(board, DIRECTIONS[index % 4]));
console.log(1000 * MOVES / (performance.now() - start));
