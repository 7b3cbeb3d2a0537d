use std::io::Read;

fn slide(row: &[u32]) -> Vec<u32> {
    let mut tiles = row.iter().copied().filter(|&tile| tile != 0).peekable();
    let mut merged = Vec::new();
    while let Some(tile) = tiles.next() {
        merged.push(tile + tiles.next_if_eq(&tile).unwrap_or(0));
    }
    merged.resize(row.len(), 0);
    merged
}

fn best(mut cells: Vec<u32>, n: usize, moves: u32) -> u32 {
    let mut largest = *cells.iter().max().unwrap();
    for _ in 0..if moves > 0 { 4 } else { 0 } {
        largest = largest.max(best(cells.chunks(n).flat_map(slide).collect(), n, moves - 1));
        cells = (0..n * n).map(|at| cells[(n - 1 - at % n) * n + at / n]).collect();
    }
    largest
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<u32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", best(numbers[1..].to_vec(), numbers[0] as usize, 5));
}
