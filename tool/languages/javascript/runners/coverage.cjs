// Turns V8's counts of an engine's blocks into lines, and adds them to a file in lcov's format.
'use strict';
const fs = require('fs');
const {Session} = require('inspector');
const path = require('path');
const {fileURLToPath} = require('url');
const {mapIn} = require('./bundle.cjs');
const {countedLines} = require('./script_lines.cjs');

const isOwn = (file) => path.dirname(file) !== __dirname && !file.includes('/node_modules/');

/** Nothing if a loader has rewritten the file without a source map, since the counts are then about other lines. */
function recordsOf(file, source, functions) {
    const bare = (text) => text.replace(/^\uFEFF/, '');
    const isRewritten = bare(source) !== bare(fs.readFileSync(file, 'utf8'));
    const map = isRewritten && mapIn(source);
    if (isRewritten && !(map && map.sourcesContent)) return '';
    if (map) map.sources = map.sources.map((name) => path.resolve(path.dirname(file), name));
    return countedLines({file, source, map, functions}, isOwn)
        .map((one) => `SF:${one.file}\n${one.lines.map(([number, count]) => `DA:${number},${count}\n`).join('')}`).join('');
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
                if (!fs.existsSync(file) || !isOwn(file)) continue;
                session.post('Debugger.getScriptSource', {scriptId}, (missing, script) => {
                    if (!missing) fs.appendFileSync(path.join(folder, `${process.pid}.lcov`), recordsOf(file, script.scriptSource, functions));
                });
            }
        });
        return '@covered';
    };
};
