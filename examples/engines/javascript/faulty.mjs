import {FaultyGame} from './game.cjs';

export function move(board, direction) {
    const game = new FaultyGame(board);
    game.play(direction);
    return game.rows;
}
