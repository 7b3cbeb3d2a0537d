// Has esbuild join a file and its imports into one CommonJS script, whatever mixture of TypeScript and modules they are.
'use strict';
const {spawnSync} = require('child_process');
const fs = require('fs');
const path = require('path');
const {pathToFileURL} = require('url');

const ASSETS = ['css', 'scss', 'svg', 'png', 'jpg', 'mp3', 'wav'];

/** Gives the script, with `ending` after the file's own text. It runs in the file's folder, to find the project's path aliases. */
exports.bundle = (file, ending, ...flags) => {
    const loader = {'.ts': 'ts', '.mts': 'ts', '.cts': 'ts', '.tsx': 'tsx'}[path.extname(file).toLowerCase()] || 'jsx';
    const run = spawnSync('esbuild', [
        '--bundle', '--platform=node', `--target=node${process.versions.node}`, '--tree-shaking=false', '--charset=utf8',
        '--sourcemap=inline', '--log-level=error', `--loader=${loader}`, `--sourcefile=${path.basename(file)}`,
        `--define:import.meta.url=${JSON.stringify(pathToFileURL(file).href)}`,
        ...ASSETS.map((extension) => `--loader:.${extension}=empty`), ...flags,
    ], {cwd: path.dirname(file), input: `${fs.readFileSync(file, 'utf8')}\n${ending}`, encoding: 'utf8', maxBuffer: 1 << 28});
    if (run.error) throw new Error(`${path.basename(file)} needs esbuild; on Debian, install the package esbuild (${run.error.code})`);
    const [, what, place] = run.stderr.match(/\[ERROR\] (.*)\s+(\S+:\d+):\d+:/) || [];
    if (run.status !== 0) throw new SyntaxError(what ? `${what}, at ${place}` : run.stderr);
    return run.stdout;
};

/** The source map at the end of a script, if there is one. */
exports.mapIn = (script) => {
    const [, encoded] = script.match(/\/\/# sourceMappingURL=data:.*base64,(\S+)\s*$/) || [];
    return encoded && JSON.parse(Buffer.from(encoded, 'base64').toString());
};
