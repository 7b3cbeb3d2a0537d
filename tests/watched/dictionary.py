def pushed(tiles, way):
    after = {}
    for line in range(n):
        places = [(at, line) if way < 2 else (line, at) for at in range(n)]
        if way % 2:
            places.reverse()
        count, last = 0, 0
        for tile in [tiles[place] for place in places if place in tiles]:
            if tile == last:
                after[places[count - 1]] = last = 2 * tile  # fault: wrong-move
            else:
                after[places[count]] = last = tile
                count += 1
    return after


def search(tiles, left):
    best = max(tiles.values())
    for way in range(4 if left else 0):
        best = max(best, search(pushed(tiles, way), left - 1))
    return best


n = int(input())
print(search({(row, column): int(word) for row in range(n)
              for column, word in enumerate(input().split())
              if word != "0"}, 5))
