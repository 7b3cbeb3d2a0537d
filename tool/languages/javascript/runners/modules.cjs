// A hook for Node's loader, which makes a file an ES module if it is written as one.
'use strict';
const fs = require('fs');
const {compileFunction} = require('vm');

exports.isModuleSyntax = (error) => error instanceof SyntaxError &&
    /outside a module|Unexpected token 'export'/.test(error.message);

exports.load = async (url, context, next) => {
    const loaded = await next(url, context);
    if (loaded.format !== 'commonjs') return loaded;
    const source = fs.readFileSync(new URL(url), 'utf8');
    try {
        compileFunction(source);
    } catch (error) {
        if (exports.isModuleSyntax(error)) return {format: 'module', source};
    }
    return loaded;
};
