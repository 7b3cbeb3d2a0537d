// An adapter for --games. This engine's boards are square.
const {Game} = require('./game.cjs');

let game;

exports.new_game = (size) => {
    game = new Game(Array.from({length: size}, () => Array(size).fill(0)));
    game.spawn();
    game.spawn();
    return game.rows;
};

exports.play = (direction) => {
    const before = game.score;
    const moved = game.play(direction);
    return {board: game.rows, score: game.score - before, moved};
};
