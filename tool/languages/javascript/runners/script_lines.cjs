// Turns V8's counts of a script's blocks into the lines of its sources. It runs in Node, from version 12 on, and in a page.
// A script has its `file`, its `source`, and perhaps the source `map` that leads to the files that it was made from.
const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

function numbersIn(segment) {
    const numbers = [];
    let [value, weight] = [0, 1];
    for (const digit of segment) {
        value += (BASE64.indexOf(digit) & 31) * weight;
        weight *= 32;
        if (BASE64.indexOf(digit) >= 32) continue;
        numbers.push(value % 2 ? (1 - value) / 2 : value / 2);
        [value, weight] = [0, 1];
    }
    return numbers;
}

/** For each line of a script, its places as [column, source, line, column], all counted from 0. */
function mappingsOf(map) {
    const place = [0, 0, 0, 0];
    return map.mappings.split(';').map((segments) => {
        place[0] = 0;
        return segments.split(',').map(numbersIn).flatMap((steps) => {
            steps.slice(0, 4).forEach((step, at) => { place[at] += step; });
            return steps.length < 4 ? [] : [[...place]];
        });
    });
}

exports.mappingsOf = mappingsOf;

/** Gives the function that turns a line and a column of the script, counted from 1, into a file and a line. */
exports.placesOf = ({file, map}) => {
    const mappings = map ? mappingsOf(map) : [];
    return (line, column) => {
        const own = mappings[line - 1] || [];
        const place = own.filter(([start]) => start < column).pop() || own[0];
        return place ? [map.sources[place[1]], place[2] + 1] : [file, line];
    };
};

/** The column at which each line's code starts, or -1 if it has only brackets and comments. */
function startsOfCode(source) {
    const blanked = (text) => text.replace(/[^\n]/g, ' ');
    const stringOrComment = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`)|\/\/.*|\/\*[^]*?\*\//g;
    return source.replace(stringOrComment, (text, string) => string || blanked(text)).split('\n')
        .map((line) => line.replace(/^[\s}]*else\b/, blanked).search(/[^\s{}()[\];,]/));
}

/** For each source, the offset in the script at which the code of each of its lines starts. */
function offsetsOfLines({file, source, map}, isOwn) {
    const lineStarts = [0];
    for (const line of source.split('\n')) lineStarts.push(lineStarts[lineStarts.length - 1] + line.length + 1);
    const sources = (map ? map.sources : [file]).map((name, at) => {
        const text = (map ? map.sourcesContent[at] : source) || '';
        return {file: name, text, starts: isOwn(name, text) ? startsOfCode(text) : [], offsets: new Map()};
    });
    const mappings = map ? mappingsOf(map) : sources[0].starts.map((start, line) => [[start, 0, line, start]]);
    mappings.forEach((places, at) => {
        for (const [start, index, line, column] of places) {
            const {starts, offsets} = sources[index];
            if (!(starts[line] >= 0 && column >= starts[line]) || (offsets.has(line) && offsets.get(line).column < column)) continue;
            offsets.set(line, {column, offset: lineStarts[at] + start});
        }
    });
    return sources;
}

/** Each own source, with its lines of code as [number, count, text]. `startLine` is that of a script inside a page. */
exports.countedLines = (script, isOwn) => {
    // Each range lies inside those before it, or beside them.
    const ranges = script.functions.flatMap((one) => one.ranges).reverse();
    const countAt = (offset) => (ranges.find((range) => range.startOffset <= offset && offset < range.endOffset) || {count: 0}).count;
    const first = 1 + (!script.map && script.startLine || 0);
    return offsetsOfLines(script, isOwn).filter(({offsets}) => offsets.size > 0).map(({file, text, offsets}) => {
        const texts = text.split('\n');
        return {file, lines: [...offsets].map(([line, {offset}]) => [line + first, countAt(offset), texts[line].slice(0, 400)])};
    });
};
