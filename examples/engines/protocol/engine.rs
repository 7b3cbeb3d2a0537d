// An engine in Rust that speaks the line protocol, for single moves and for --games.
//   rustc -O engine.rs && fuzz2048 fuzz --engine-cmd ./engine --games
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};
use std::io::{stdin, BufRead};

#[derive(Default)]
struct Game {
    rows: usize,
    columns: usize,
    cells: Vec<u64>,
}

// The standard library has no dice, but each of its hashers has random keys.
fn below(limit: usize) -> usize {
    RandomState::new().build_hasher().finish() as usize % limit
}

impl Game {
    // The cells of each line, from the wall outward.
    fn lines(&self, direction: &str) -> Vec<Vec<usize>> {
        let (rows, columns) = (self.rows, self.columns);
        let mut lines: Vec<Vec<usize>> = match direction {
            "up" | "down" => (0..columns).map(|c| (0..rows).map(|r| r * columns + c).collect()).collect(),
            _ => (0..rows).map(|r| (r * columns..(r + 1) * columns).collect()).collect(),
        };
        if direction == "down" || direction == "right" {
            lines.iter_mut().for_each(|line| line.reverse());
        }
        lines
    }

    // Returns the score.
    fn slide(&mut self, direction: &str) -> u64 {
        let mut score = 0;
        for line in self.lines(direction) {
            let mut tiles: Vec<u64> = line.iter().rev().map(|&at| self.cells[at]).filter(|&t| t > 0).collect();
            for at in line {
                self.cells[at] = tiles.pop().unwrap_or(0);
                if tiles.last() == Some(&self.cells[at]) {
                    self.cells[at] += tiles.pop().unwrap();
                    score += self.cells[at];
                }
            }
        }
        score
    }

    fn spawn(&mut self) {
        let free: Vec<usize> = (0..self.cells.len()).filter(|&at| self.cells[at] == 0).collect();
        self.cells[free[below(free.len())]] = if below(10) == 0 { 4 } else { 2 };
    }
}

fn main() {
    let mut game = Game::default();
    for request in stdin().lock().lines() {
        let request = request.unwrap();
        let words: Vec<&str> = request.split(' ').collect();
        let mut score = 0;
        match words[0] {
            "new" => {
                let (rows, columns) = (words[1].parse().unwrap(), words[2].parse().unwrap());
                game = Game { rows, columns, cells: vec![0; rows * columns] };
                game.spawn();
                game.spawn();
            }
            "play" => {
                let before = game.cells.clone();
                score = game.slide(words[1]);
                if game.cells != before {
                    game.spawn();
                }
            }
            direction => {
                let cells: Vec<u64> = words[2..].iter().map(|word| word.parse().unwrap()).collect();
                let rows: usize = words[1].split('x').next().unwrap().parse().unwrap();
                game = Game { rows, columns: cells.len() / rows, cells };
                score = game.slide(direction);
            }
        }
        let cells: Vec<String> = game.cells.iter().map(u64::to_string).collect();
        println!("@board {} score={}", cells.join(" "), score);
    }
}
