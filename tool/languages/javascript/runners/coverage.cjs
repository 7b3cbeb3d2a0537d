// Turns V8's counts of an engine's blocks into lines, and adds them to a file in lcov's format.
'use strict';
const fs = require('fs');
const {Session} = require('inspector');
const path = require('path');
const {fileURLToPath} = require('url');

/** The offset at which each line's code starts, or -1 if it has only brackets and comments. */
function startsOfLines(source) {
    const blanked = (text) => text.replace(/[^\n]/g, ' ');
    const stringOrComment = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`)|\/\/.*|\/\*[^]*?\*\//g;
    let offset = 0;
    return source.replace(stringOrComment, (text, string) => string || blanked(text)).split('\n').map((line) => {
        const column = line.replace(/^[\s}]*else\b/, blanked).search(/[^\s{}()[\];,]/);
        offset += line.length + 1;
        return column < 0 ? -1 : offset - line.length - 1 + column;
    });
}

function recordOf(file, source, functions) {
    // Each range lies inside those before it, or beside them.
    const ranges = functions.flatMap((one) => one.ranges).reverse();
    const lines = startsOfLines(source).map((start, index) => {
        const innermost = ranges.find((range) => range.startOffset <= start && start < range.endOffset);
        return start < 0 ? '' : `DA:${index + 1},${innermost ? innermost.count : 0}\n`;
    });
    return `SF:${file}\n${lines.join('')}`;
}

/** Nothing if a loader has rewritten the file, since the counts are then about other lines. */
function sourceIfUnchanged(session, scriptId, file) {
    const bare = (text) => text.replace(/^\uFEFF/, '');
    let source;
    session.post('Debugger.getScriptSource', {scriptId}, (error, result) => {
        const isSame = !error && fs.existsSync(file) && bare(result.scriptSource) === bare(fs.readFileSync(file, 'utf8'));
        if (isSame) source = result.scriptSource;
    });
    return source;
}

/** Starts counting. Gives the function that writes down what has run since it was last called. */
exports.measure = (folder) => {
    // An optimizing compiler inlines small functions, and then their calls are not counted.
    require('v8').setFlagsFromString(parseInt(process.versions.node, 10) < 22 ? '--no-opt' : '--no-opt --no-maglev');
    const session = new Session();
    session.connect();
    session.post('Debugger.enable');
    session.post('Debugger.setSkipAllPauses', {skip: true});
    session.post('Profiler.enable');
    session.post('Profiler.startPreciseCoverage', {callCount: true, detailed: true});
    return () => {
        session.post('Profiler.takePreciseCoverage', (error, {result}) => {
            for (const {scriptId, url, functions} of result) {
                const file = url.startsWith('file:') ? fileURLToPath(url) : '';
                if (!file || path.dirname(file) === __dirname || file.includes('/node_modules/')) continue;
                const source = sourceIfUnchanged(session, scriptId, file);
                if (source) fs.appendFileSync(path.join(folder, `${process.pid}.lcov`), recordOf(file, source, functions));
            }
        });
        return '@covered';
    };
};
