// Replaces a solution in TypeScript by JavaScript that has each statement on the same line.
// Stack traces and the recorder then need no source map.
'use strict';
const fs = require('fs');
const path = require('path');
const {bundle, mapIn} = require('./bundle.cjs');
const {mappingsOf} = require('./script_lines.cjs');

function withLinesOf(name, script) {
    const map = mapIn(script);
    const code = script.slice(0, script.indexOf('\n'));
    let [text, copied, lineReached] = ['', 0, 0];
    for (const [start, source, line] of mappingsOf(map)[0]) {
        // Anywhere else, a line break could end a statement.
        const mayBreak = start === 0 || /([;,{}()[:=?&|]|\belse|\bdo) ?$/.test(code.slice(Math.max(start - 6, 0), start));
        if (map.sources[source] !== name || line <= lineReached || !mayBreak || /^(=>|\+\+|--)/.test(code.substr(start, 2)) && code[start - 1] === ')') continue;
        text += code.slice(copied, start) + '\n'.repeat(line - lineReached);
        [copied, lineReached] = [start, line];
    }
    return `${text}${code.slice(copied)}\n`;
}

const file = path.resolve(process.argv[2]);
try {
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(/^#!/, '//'));
    const script = bundle(file, '', '--minify-whitespace', '--legal-comments=none', '--supported:template-literal=false');
    fs.writeFileSync(file, withLinesOf(path.basename(file), script));
} catch (error) {
    console.error(String(error));
    process.exitCode = 1;
}
