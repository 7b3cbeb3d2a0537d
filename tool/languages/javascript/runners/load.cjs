// Finds the functions of an engine's file. Node 12 must be able to read this, so it has no `?.` and no `??`.
'use strict';
const Module = require('module');
const path = require('path');
const {pathToFileURL} = require('url');
const {bundle} = require('./bundle.cjs');

const NAMES = {move: ['move'], merge: ['merge'], seed: ['seed'], new_game: ['new_game', 'newGame'], play: ['play']};
const isFunction = (value) => typeof value === 'function';

/** A module's default export may hold the functions, and once it is compiled to CommonJS it is wrapped twice. */
function layersOf(exported) {
    const once = exported.default || {};
    return [exported, once, once.default || {}];
}

function exportedAs(exported, names) {
    for (const owner of layersOf(exported)) {
        const name = names.find((one) => isFunction(owner[one]));
        if (name) return Object.assign(owner[name].bind(owner), {isExported: true});
        if (isFunction(owner) && names.includes(owner.name)) return Object.assign(owner.bind(null), {isExported: true});
    }
    return undefined;
}

/** A function that is not exported may have one of our names for its own ends, so its parameters must fit too. */
function adapterIn(exported, inner, wanted) {
    if (wanted) return {named: exportedAs(exported, [wanted]) || inner[wanted]};
    const adapter = {};
    for (const [role, names] of Object.entries(NAMES)) adapter[role] = exportedAs(exported, names);
    const only = layersOf(exported).find((one) => isFunction(one) && one.name !== 'merge');
    adapter.move = adapter.move || exportedAs({move: only}, ['move']);
    if (Object.values(adapter).some(isFunction)) return adapter;
    const taking = (count, one) => isFunction(one) && one.length === count ? one : undefined;
    return {move: taking(2, inner.move), merge: taking(1, inner.merge)};
}

function loadBundled(file, wanted) {
    const inner = (wanted ? [wanted] : ['move', 'merge']).map((name) => `${name}: typeof ${name} === 'function' ? ${name} : undefined`);
    const script = bundle(file, `;globalThis.$fuzz2048 = {${inner}};`);
    const loaded = Object.assign(new Module(file), {filename: file, paths: Module._nodeModulePaths(path.dirname(file))});
    loaded._compile(script, file);
    return adapterIn(loaded.exports, globalThis.$fuzz2048 || {}, wanted);
}

/** Node loads what it can by itself. TypeScript, path aliases, and functions that are not exported go through esbuild. */
exports.load = async (file, wanted) => {
    if (!/\.[cm]?js$/i.test(file)) return loadBundled(file, wanted);
    let adapter = {};
    try {
        adapter = adapterIn(await import(pathToFileURL(file)), {}, wanted);
    } catch (error) {
        const isBeyondNode = error instanceof SyntaxError ? !/does not provide an export/.test(error.message) :
            /MODULE_NOT_FOUND|UNKNOWN_FILE_EXTENSION|UNSUPPORTED_DIR_IMPORT|REQUIRE_ESM/.test(error && error.code);
        if (!isBeyondNode) throw error;
    }
    return Object.values(adapter).some(isFunction) ? adapter : loadBundled(file, wanted);
};
