// An engine in Go that speaks the line protocol, for single moves and for --games.
//
//	go build engine.go && fuzz2048 fuzz --engine-cmd ./engine --games
package main

import (
	"bufio"
	"fmt"
	"math/rand"
	"os"
	"strconv"
	"strings"
)

type game struct {
	rows, columns int
	cells         []int
}

// walk gives the number of lines, their length, the first cell at the wall, and the two strides.
func (g *game) walk(direction string) (lines, length, wall, toLine, toCell int) {
	switch direction {
	case "up":
		return g.columns, g.rows, 0, 1, g.columns
	case "down":
		return g.columns, g.rows, (g.rows - 1) * g.columns, 1, -g.columns
	case "left":
		return g.rows, g.columns, 0, g.columns, 1
	}
	return g.rows, g.columns, g.columns - 1, g.columns, -1
}

func (g *game) slide(direction string) (score int, moved bool) {
	lines, length, wall, toLine, toCell := g.walk(direction)
	for line := 0; line < lines; line++ {
		first := wall + line*toLine
		to, open := first-toCell, 0
		for from := first; from != first+length*toCell; from += toCell {
			tile := g.cells[from]
			if tile == 0 {
				continue
			}
			if tile == open {
				score, open = score+2*tile, 0
			} else {
				to, open = to+toCell, tile
			}
			g.cells[from] = 0
			g.cells[to] += tile
			moved = moved || to != from
		}
	}
	return score, moved
}

func (g *game) spawn() {
	at := rand.Intn(len(g.cells))
	for g.cells[at] != 0 {
		at = rand.Intn(len(g.cells))
	}
	g.cells[at] = 2
	if rand.Intn(10) == 0 {
		g.cells[at] = 4
	}
}

func numbers(words []string) []int {
	values := make([]int, len(words))
	for at, word := range words {
		values[at], _ = strconv.Atoi(word)
	}
	return values
}

func main() {
	var g game
	for requests := bufio.NewScanner(os.Stdin); requests.Scan(); {
		words := strings.Fields(requests.Text())
		score, moved := 0, false
		switch words[0] {
		case "new":
			sides := numbers(words[1:])
			g = game{sides[0], sides[1], make([]int, sides[0]*sides[1])}
			g.spawn()
			g.spawn()
		case "play":
			if score, moved = g.slide(words[1]); moved {
				g.spawn()
			}
		default:
			sides := numbers(strings.Split(words[1], "x"))
			g = game{sides[0], sides[len(sides)-1], numbers(words[2:])}
			score, moved = g.slide(words[0])
		}
		fmt.Printf("@board %s score=%d moved=%t\n", strings.Trim(fmt.Sprint(g.cells), "[]"), score, moved)
	}
}
