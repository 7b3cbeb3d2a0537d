const {Game} = require('./game.cjs');

exports.move = (board, direction) => {
    const game = new Game(board);
    const moved = game.play(direction);
    return {board: game.rows, score: game.score, moved};
};
