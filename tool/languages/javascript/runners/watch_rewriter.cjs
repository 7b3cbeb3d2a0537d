// Puts the events into a solution's text. No edit adds a line, so a stack trace keeps its numbers.
// The walk goes in the order of the text, and a method named for a kind of node handles that kind.
'use strict';
const {Scope, childrenOf, descendantsOf, isFunction, namesIn} = require('./watch_scope.cjs');

// These run nothing, or make their own first event.
const WITHOUT_EVENT = /^(FunctionDeclaration|ImportDeclaration|(Block|Empty|While|DoWhile)Statement)$/;

function nameOf(node, parent) {
    const target = node.id || parent.id || parent.key || parent.type === 'AssignmentExpression' && parent.left;
    return target && (target.property || target).name || 'anonymous';
}

const callsSuper = ({callee}) => Boolean(callee && callee.type === 'Super');

class Rewriter {
    constructor(source, url) {
        this.source = source;
        this.url = url;
        this.text = '';
        this.copied = 0;
        this.nameLists = [];
        this.counters = 0;
        this.call = {depth: '0', name: null, line: 0};
        this.scope = new Scope(null, this.call);
    }

    rewritten(program) {
        this.scope.showGlobalsOf(program);
        this.inScope(() => {
            this.scope.hoistVars(program);
            if (program.body.length > 0) this.body(program.body, program.body[0].start, () => '');
        });
        return this.text + this.source.slice(this.copied);
    }

    insert(place, text) {
        this.text += this.source.slice(this.copied, place) + text;
        this.copied = place;
    }

    walk(node, parent) {
        if (!node) return;
        if (isFunction(node)) this.function(node, parent);
        else if (this[node.type]) this[node.type](node, parent);
        else this.walkChildren(node);
    }

    walkChildren(node) {
        // The key and the value of `{board}` are one piece of text.
        for (const child of node.shorthand ? [node.value] : childrenOf(node)) this.walk(child, node);
    }

    inScope(work) {
        this.scope = new Scope(this.scope, this.call);
        work();
        this.scope = this.scope.outer;
    }

    // The number of the list of names, and the array of their values.
    variables() {
        const variables = this.scope.visibleTo(this.call);
        return [this.nameLists.push([...variables.keys()]) - 1, `[${[...variables.values()]}]`];
    }

    event(kind, line, more = '') {
        return `$watch.${kind}(${this.call.depth}, ${line}${more}) && $watch.see(${this.variables()})`;
    }

    line(node) {
        return this.event('line', node.loc.start.line);
    }

    entry() {
        const called = this.event('called', this.call.line, `, '${this.call.name}'`);
        return `$depth = $watch.running() + 1, $called = ${called}`;
    }

    // The event comes once the value is known.
    returning(value, line, parent) {
        this.insert(value.start, ' $watch.returned((');
        this.walk(value, parent);
        const [list, values] = this.variables();
        this.insert(value.end, `), ${list}, $watch.returns($depth, ${line}) && ${values})`);
    }

    function(node, parent) {
        const outer = this.call;
        const name = nameOf(node, parent);
        this.call = {depth: '$depth', name, line: node.loc.start.line};
        this.inScope(() => {
            this.parameters(node);
            if (node.expression) this.expressionBody(node);
            else this.blockBody(node.body);
        });
        this.call = outer;
    }

    parameters(node) {
        const names = [].concat(...node.params.map(namesIn));
        if (node.id) this.scope.hide(node.id.name);
        if (node.type !== 'ArrowFunctionExpression') {
            // A derived class has no `this` until `super` has run.
            const isDerived = descendantsOf(node.body, isFunction).some(callsSuper);
            this.scope[isDerived ? 'hide' : 'show']('this');
        }
        names.forEach((name) => this.scope.hide(name));
        node.params.forEach((parameter) => this.walk(parameter, node));
        names.forEach((name) => this.scope.show(name));
    }

    expressionBody(node) {
        this.insert(node.body.start, `{let ${this.entry()}; ${this.line(node.body)}; return`);
        this.returning(node.body, node.body.loc.start.line, node);
        this.insert(node.body.end, '}');
    }

    blockBody(block) {
        this.scope.hoistVars(block);
        this.body(block.body, block.start + 1, () => `let ${this.entry()};`);
        this.insert(block.end - 1, `;${this.event('returns', block.loc.end.line)};`);
    }

    // Statements with a scope of their own. Nothing may come before a 'use strict'.
    body(statements, start, opening) {
        const directives = statements.filter((statement) => statement.directive !== undefined);
        this.scope.declareAll(statements);
        if (this.scope.counted > 0) this.scope.counter = `$ready${this.counters++}`;
        const counter = this.scope.counter ? `let ${this.scope.counter} = 0;` : '';
        this.insert(directives.length > 0 ? directives[directives.length - 1].end : start, `;${counter}${opening()}`);
        this.statements(statements.slice(directives.length));
    }

    statements(statements) {
        for (const statement of statements) {
            if (!WITHOUT_EVENT.test(statement.type)) this.insert(statement.start, `;${this.line(statement)};`);
            this.walk(statement, {});
            if (statement.expression && callsSuper(statement.expression)) this.scope.show('this');
        }
    }

    // The body of an `if` or a loop. It may have no braces of its own.
    branch(body, owner, opening = '') {
        const isOnNewLine = !WITHOUT_EVENT.test(body.type) && body.loc.start.line !== owner.loc.start.line;
        this.insert(body.start, `{${opening};${isOnNewLine ? this.line(body) : ''};`);
        this.walk(body, owner);
        this.insert(body.end, '}');
    }

    afterEvent(expression, lineOwner) {
        this.insert(expression.start, `${this.line(lineOwner)}, `);
        this.walk(expression, {});
    }

    BlockStatement(node) {
        this.inScope(() => this.body(node.body, node.start + 1, () => ''));
    }

    // Left as it is: it is no function, and its variables are its own.
    StaticBlock() {}

    VariableDeclaration(node) {
        for (const declarator of node.declarations) {
            this.walkChildren(declarator);
            const rank = node.kind === 'var' ? 0 : this.scope.reach(declarator);
            // One more declarator, which declares nothing.
            if (rank > 0 && this.scope.counter) this.insert(declarator.end, `, {} = ${this.scope.counter} = ${rank}`);
        }
    }

    IfStatement(node) {
        this.walk(node.test, node);
        this.branch(node.consequent, node);
        if (node.alternate) this.branch(node.alternate, node);
    }

    ForStatement(node) {
        this.inScope(() => {
            if (node.init) this.scope.declareAll([node.init]);
            this.walk(node.init, node);
            this.walk(node.test, node);
            if (node.update) this.afterEvent(node.update, node);
            this.branch(node.body, node, node.update ? '' : this.line(node));
        });
    }

    ForOfStatement(node) {
        this.inScope(() => {
            this.scope.declareAll([node.left]);
            this.walk(node.right, node);
            (node.left.declarations || []).forEach((declarator) => this.scope.reach(declarator));
            this.branch(node.body, node, this.line(node));
        });
    }

    ForInStatement(node) {
        this.ForOfStatement(node);
    }

    WhileStatement(node) {
        this.afterEvent(node.test, node);
        this.branch(node.body, node);
    }

    DoWhileStatement(node) {
        this.branch(node.body, node, this.line(node));
        this.afterEvent(node.test, node.test);
    }

    // The cases share one scope, but a jump to one skips the declarations of those before it.
    SwitchStatement(node) {
        this.walk(node.discriminant, node);
        for (const {consequent} of node.cases) {
            this.inScope(() => {
                node.cases.forEach((other) => this.scope.declareAll(other.consequent));
                this.statements(consequent);
            });
        }
    }

    TryStatement({block, handler, finalizer}) {
        this.walk(block, {});
        this.inScope(() => {
            namesIn(handler && handler.param).forEach((name) => this.scope.hide(name));
            this.walk(handler && handler.body, {});
        });
        if (!finalizer) return;
        // The function may have returned already, and the finalizer's events would undo that.
        this.insert(finalizer.start, '{const $running = $watch.running();');
        this.walk(finalizer, {});
        this.insert(finalizer.end, '$watch.restore($running)}');
    }

    ClassExpression(node) {
        this.inScope(() => {
            if (node.id) this.scope.hide(node.id.name);
            this.walkChildren(node);
        });
    }

    ReturnStatement(node) {
        const {line} = node.loc.start;
        if (this.call.name === null) return this.walkChildren(node);
        if (node.argument) return this.returning(node.argument, line, node);
        this.insert(node.start, `${this.event('returns', line)};`);
    }

    // A function that pauses returns, and is called again when it resumes.
    YieldExpression(node) {
        if (this.call.name === null || !node.argument) return this.walkChildren(node);
        this.insert(node.start, '$watch.first(');
        this.returning(node.argument, node.loc.start.line, node);
        this.insert(node.end, `, (${this.entry()}))`);
    }

    AwaitExpression(node) {
        this.YieldExpression(node);
    }

    // The copy of a module runs from memory, under a URL that names no file.
    MemberExpression(node) {
        const isOwnUrl = node.object.type === 'MetaProperty' && node.property.name === 'url';
        if (!isOwnUrl) return this.walkChildren(node);
        this.insert(node.start, JSON.stringify(this.url));
        this.copied = node.end;
    }
}

module.exports = {Rewriter};
