// Reads lists, numbers and members, and never runs any of the solution's code to do so.
'use strict';
const {isProxy} = require('util').types;
const {MISSING} = require('./watch_trace.cjs');

const MOST_KEYS = 64;
const PLACE = /^(\d{1,2})\D+(\d{1,2})$/;
const NO_KEYS = [];
const TypedArray = Object.getPrototypeOf(Int32Array);
const isSolutionsPrototype = new Map([[null, true], [Object.prototype, true]]);
const tooLarge = new WeakSet();
let solution = '';
let mayUseProxies = false;

function learnSource(text) {
    solution = text;
    mayUseProxies = text.includes('Proxy');
}

function isObject(thing) {
    return typeof thing === 'object' && thing !== null && !(mayUseProxies && isProxy(thing));
}

// The length of an array, typed or not, or -1 for anything else.
function lengthOf(thing) {
    if (mayUseProxies && isProxy(thing)) return -1;
    return Array.isArray(thing) || ArrayBuffer.isView(thing) && thing instanceof TypedArray ? thing.length : -1;
}

function isNumber(thing) {
    return typeof thing === 'number' || typeof thing === 'bigint';
}

function numberIn(thing) {
    if (typeof thing === 'number') return Number.isSafeInteger(thing) ? thing : MISSING;
    return typeof thing === 'bigint' ? numberIn(Number(thing)) : MISSING;
}

// Undefined for a getter.
function memberOf(thing, key) {
    const property = isObject(thing) ? Object.getOwnPropertyDescriptor(thing, key) : undefined;
    return property && property.value;
}

function isSolutions(thing) {
    const prototype = Object.getPrototypeOf(thing);
    if (!isSolutionsPrototype.has(prototype)) {
        const maker = memberOf(prototype, 'constructor');
        const isOwn = typeof maker !== 'function' || solution.includes(Function.prototype.toString.call(maker));
        isSolutionsPrototype.set(prototype, isOwn);
    }
    return isSolutionsPrototype.get(prototype);
}

// None for Node's own objects, and for one that serves as a large dictionary.
function keysOf(thing) {
    if (!isObject(thing) || thing === global || !isSolutions(thing) || tooLarge.has(thing)) return NO_KEYS;
    const keys = Object.keys(thing);
    if (keys.length <= MOST_KEYS) return keys;
    tooLarge.add(thing);
    return NO_KEYS;
}

// The table in a map or an object whose keys are places such as "2,0", or else null.
function rowsIn(thing, side) {
    const isMap = isObject(thing) && Object.getPrototypeOf(thing) === Map.prototype;
    const keys = !isMap ? keysOf(thing) : thing.size <= side * side ? [...thing.keys()] : NO_KEYS;
    if (keys.length === 0 || !keys.every((key) => typeof key === 'string' && PLACE.test(key))) return null;
    const rows = Array.from({length: side}, () => Array(side).fill(0));
    for (const key of keys) {
        const [, row, column] = PLACE.exec(key);
        if (row < side && column < side) rows[row][column] = (isMap ? thing.get(key) : memberOf(thing, key)) || 0;
    }
    return rows;
}

module.exports = {isNumber, keysOf, learnSource, lengthOf, memberOf, numberIn, rowsIn};
