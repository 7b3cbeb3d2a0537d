// Which variables an event may read. Reading a `let` or a `const` before its declaration has run
// throws. Within one function the order of the text settles that. An inner function may be called at
// any time, so it asks a counter of the declarations that have run.
'use strict';

const isFunction = (node) => /^(Function(Declaration|Expression)|ArrowFunctionExpression)$/.test(node.type);

function childrenOf(node) {
    const children = [];
    for (const key in node) {
        for (const child of Array.isArray(node[key]) ? node[key] : [node[key]]) {
            if (child && typeof child.type === 'string') children.push(child);
        }
    }
    return children.sort((one, other) => one.start - other.start);
}

// The nodes that lie below one, except within those that `stops` at.
function descendantsOf(node, stops, found = []) {
    for (const child of childrenOf(node)) {
        found.push(child);
        if (!stops(child)) descendantsOf(child, stops, found);
    }
    return found;
}

function namesIn(pattern) {
    if (!pattern || pattern.type === 'MemberExpression') return [];
    if (pattern.type === 'Identifier') return [pattern.name];
    const parts = pattern.properties || pattern.elements || [pattern.value || pattern.left || pattern.argument];
    return [].concat(...parts.map(namesIn));
}

function holdsCode({init}) {
    if (!init) return false;
    const isImport = Boolean(init.callee && init.callee.name === 'require');
    return isImport || isFunction(init) || init.type === 'ClassExpression';
}

class Scope {
    // The owner stands for the function that the scope lies in.
    constructor(outer, owner) {
        this.outer = outer;
        this.owner = owner;
        this.variables = new Map();
        this.counter = null;
        this.counted = 0;
    }

    // A variable that is never read still hides an outer one.
    hide(name) {
        this.variables.set(name, {expression: null, rank: 0});
    }

    show(name, expression = name) {
        this.variables.set(name, {expression, rank: 0});
    }

    // Sloppy code may make a global by assigning to it.
    showGlobalsOf(program) {
        for (const node of descendantsOf(program, () => false)) {
            if (node.type !== 'AssignmentExpression') continue;
            for (const name of namesIn(node.left)) this.show(name, `$watch.global.${name}`);
        }
        for (const node of descendantsOf(program, () => false)) {
            for (const pattern of node.params || [node.id]) {
                namesIn(pattern).forEach((name) => this.variables.delete(name));
            }
        }
    }

    hoistVars(body) {
        for (const node of descendantsOf(body, (child) => isFunction(child) || child.type === 'StaticBlock')) {
            if (node.kind !== 'var') continue;
            for (const {id} of node.declarations) namesIn(id).forEach((name) => this.show(name));
        }
    }

    declareAll(statements) {
        for (const statement of statements) {
            const node = statement.declaration || statement;
            if (/^(Function|Class)Declaration$/.test(node.type) && node.id) this.hide(node.id.name);
            if (node.type === 'VariableDeclaration' && node.kind !== 'var') {
                node.declarations.forEach(this.declare, this);
            }
        }
    }

    declare(declarator) {
        const rank = ++this.counted;
        for (const name of namesIn(declarator.id)) {
            this.variables.set(name, {expression: null, rank: holdsCode(declarator) ? 0 : rank});
        }
    }

    // Called as the rewriter passes a declarator. Gives its rank, or 0 if nothing would read it.
    reach(declarator) {
        let rank = 0;
        for (const name of namesIn(declarator.id)) {
            const variable = this.variables.get(name);
            if (variable && variable.rank > 0) variable.expression = name;
            if (variable) rank = variable.rank;
        }
        return rank;
    }

    // Each name in scope, and an expression that reads it safely.
    visibleTo(owner) {
        const all = this.outer ? this.outer.visibleTo(owner) : new Map();
        for (const [name, {expression, rank}] of this.variables) {
            const isInDoubt = rank > 0 && this.counter !== null && owner !== this.owner;
            if (isInDoubt) all.set(name, `${this.counter} < ${rank} ? null : ${name}`);
            else if (expression !== null) all.set(name, expression);
            else all.delete(name);
        }
        return all;
    }
}

module.exports = {Scope, childrenOf, descendantsOf, isFunction, namesIn};
