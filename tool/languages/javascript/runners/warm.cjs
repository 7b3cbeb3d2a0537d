// Starts Node once, and runs a solution in a fresh context for each board.
// Whatever this cannot mimic ends in a failed run, and the harness falls back to plain ones.
// The real stack is left smaller than --stack-size, so an overflow cannot be caught too early.
'use strict';
const fs = require('fs');
const path = require('path');
const vm = require('vm');
const {Console} = require('console');
const {Writable} = require('stream');

// Node 12 and 14 refuse to start with these on the command line.
if (parseInt(process.versions.node) >= 16) require('v8').setFlagsFromString('--sparkplug --always-sparkplug');

const REQUESTS = 3;
const REPORTS = 4;
const EXIT = Symbol('process.exit');
const MODULES = new Set([
    'assert', 'buffer', 'events', 'fs', 'fs/promises', 'os', 'path', 'perf_hooks', 'readline',
    'readline/promises', 'stream', 'string_decoder', 'util',
]);
const SHARED_OF_PROCESS = new Set([
    'arch', 'cpuUsage', 'cwd', 'hrtime', 'memoryUsage', 'nextTick', 'platform', 'version', 'versions',
]);
const TIMERS = {setTimeout: clearTimeout, setInterval: clearInterval, setImmediate: clearImmediate};

const file = process.argv[2];
const kilobytes = process.argv[3] * 768;  // nearer the limit, only a plain run can tell
const source = fs.readFileSync(file, 'utf8').replace(/^#!/, '//');
const script = new vm.Script(
    `(function (exports, require, module, __filename, __dirname) {${source}\n})`, {filename: file});

// A context has none of Node's own globals, and it would be slow to hand over all of them.
const ofJavaScript = new Set(vm.runInNewContext('Object.getOwnPropertyNames(globalThis)'));
const namedGlobals = [...new Set(source.match(/\w+/g))].filter((word) => word in global && !ofJavaScript.has(word));
// A context has no import(), and what Node makes is no instance of the context's classes.
const suits = !/\bimport\s*\(/.test(source) &&
    ![...source.matchAll(/\binstanceof\s+(\w+)/g)].some((match) => ofJavaScript.has(match[1]));

const outputSize = () => fs.fstatSync(1).size;
const standardFiles = () => [0, 1, 2].map((descriptor) => fs.fstatSync(descriptor).ino).join();
const filesAtStart = standardFiles();

class Run {
    constructor() {
        this.failed = !suits;
        this.sizeAtExit = null;
        this.cancellers = [];
    }

    get exited() {
        return this.sizeAtExit !== null;
    }

    // The solution may catch what is thrown; the run has failed all the same.
    refuse() {
        if (!this.exited) this.failed = true;
        throw EXIT;
    }

    end() {
        if (!this.exited) this.sizeAtExit = outputSize();
        for (const cancel of this.cancellers.splice(0)) cancel();
    }

    passed() {
        this.end();
        return !this.failed && outputSize() === this.sizeAtExit;
    }
}

function streamTo(descriptor, run) {
    const stream = new Writable({
        write(chunk, encoding, done) {
            if (!run.exited) fs.writeSync(descriptor, chunk);
            done();
        },
    });
    return Object.assign(stream, {fd: descriptor, end: () => run.refuse(), destroy: () => run.refuse()});
}

function processFor(run) {
    let stdin = null;
    let env = null;
    const own = {
        argv: [process.argv[0], file],
        exitCode: undefined,
        stdout: streamTo(1, run),
        stderr: streamTo(2, run),
        get env() {
            return env = env || {...process.env};
        },
        get stdin() {
            return stdin = stdin || fs.createReadStream(null, {fd: 0, autoClose: false});
        },
        exit(code) {
            if (code !== undefined && code !== 0) run.refuse();
            run.end();
            throw EXIT;
        },
    };
    return new Proxy(own, {
        get(_, key) {
            if (key in own) return own[key];
            return SHARED_OF_PROCESS.has(key) || !(key in process) ? process[key] : run.refuse();
        },
        set: (_, key, value) => key === 'exitCode' && value === 0 ? Reflect.set(own, key, 0) : run.refuse(),
    });
}

// No timer outlives its run.
function timerFor(name, run) {
    return new Proxy(global[name], {
        apply(set, _, words) {
            if (run.exited) throw EXIT;
            const timer = set(...words);
            run.cancellers.push(() => TIMERS[name](timer));
            return timer;
        },
    });
}

// Gives copies, so that what a solution hangs on a module is gone by the next board.
function requireFor(run, modules) {
    return (name) => {
        const bare = name.replace(/^node:/, '');
        if (modules.has(bare)) return modules.get(bare);
        if (!MODULES.has(bare)) run.refuse();
        const module = require(name);
        return modules.set(bare, typeof module === 'object' ? Object.create(module) : module).get(bare);
    };
}

function start(run) {
    const own = {process: processFor(run)};
    own.console = new Console(own.process.stdout, own.process.stderr);
    const load = requireFor(run, new Map(Object.entries(own)));
    const context = vm.createContext(vm.constants && vm.constants.DONT_CONTEXTIFY || {});
    const scope = vm.runInContext('globalThis', context);
    for (const name of namedGlobals) scope[name] = name in TIMERS ? timerFor(name, run) : global[name];
    Object.assign(scope, own, {global: scope});
    const module = load.main = {exports: {}};
    script.runInContext(context).call(
        module.exports, module.exports, load, module, file, path.dirname(file));
}

let current = null;

// Called whenever the event loop has drained, which is when a plain run would end.
function serve() {
    // Earlier runs add to the memory too, so this is no failure of the solution's: it ends the runtime.
    if (current && process.resourceUsage().maxRSS > kilobytes) process.exit(1);
    if (current) fs.writeSync(REPORTS, current.passed() ? '0 0\n' : '1 0\n');
    if (fs.readSync(REQUESTS, Buffer.alloc(1), 0, 1, null) !== 1) return;
    if (standardFiles() !== filesAtStart) process.exit(1);
    current = new Run();
    setImmediate(suits ? start : () => {}, current);
}

function onUncaught() {
    if (!current) process.exit(1);
    if (!current.exited) current.failed = true;
    current.end();
}

process.on('beforeExit', serve);
process.on('uncaughtException', onUncaught);
process.on('unhandledRejection', onUncaught);
