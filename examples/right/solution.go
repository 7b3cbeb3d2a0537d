package main

import (
	"bufio"
	"fmt"
	"os"
)

var n, largest int

func search(cells []int, moves int) {
	for _, tile := range cells {
		if tile > largest {
			largest = tile
		}
	}
	if moves == 0 {
		return
	}
	// Each way is its first cell, the step along a line and the step between lines.
	for _, way := range [][3]int{{0, 1, n}, {n - 1, -1, n}, {0, n, 1}, {n * (n - 1), -n, 1}} {
		next := make([]int, n*n)
		for line := 0; line < n; line++ {
			count, held := 0, 0
			for at := 0; at < n; at++ {
				if tile := cells[way[0]+at*way[1]+line*way[2]]; tile != 0 && tile == held {
					next[line*n+count-1], held = 2*tile, 0
				} else if tile != 0 {
					next[line*n+count], held = tile, tile
					count++
				}
			}
		}
		search(next, moves-1)
	}
}

func main() {
	in := bufio.NewReader(os.Stdin)
	fmt.Fscan(in, &n)
	cells := make([]int, n*n)
	for at := range cells {
		fmt.Fscan(in, &cells[at])
	}
	search(cells, 5)
	fmt.Println(largest)
}
