// Marks the lines of a report's listing in the editor. It follows kept.js in one script.
class LineMarks {
    constructor(editor, sentence) {
        Object.assign(this, {editor, sentence, lines: [], undo: []});
    }

    // The editor's handles follow their lines through later edits.
    takeLinesAsChecked() {
        this.lines = [];
        this.editor.eachLine((line) => { this.lines.push(line); });
    }

    forgetLines() {
        this.clear();
        this.lines = [];
    }

    clear() {
        this.undo.splice(0).forEach((undo) => undo());
    }

    show(listing) {
        this.clear();
        if (!listing || this.lines.length === 0) return;
        const rows = [...listing.querySelectorAll('[data-line]')].filter((row) => this.lineOf(row));
        rows.forEach((row) => this.mark(row));
        const sentence = add(listing, 'p', 'in-editor', this.sentence);
        this.undo.push(() => sentence.remove());
        const first = rows.find((row) => row.matches('mark')) ?? rows.find((row) => row.querySelector('.note')) ?? rows[0];
        if (first) this.scrollTo(this.lineOf(first));
    }

    lineOf(row) {
        const line = this.lines[row.dataset.line - 1];
        return line?.lineNo() === null ? undefined : line;
    }

    mark(row) {
        const line = this.lineOf(row);
        this.addClass(line, 'background', row.matches('mark') ? 'current-line' : 'ran-line');
        if (row.querySelector('.number').textContent.startsWith('>')) this.addClass(line, 'gutter', 'marked-line');
        for (const note of row.querySelectorAll('.note')) {
            const widget = this.editor.addLineWidget(line, note.cloneNode(true));
            this.undo.push(() => widget.clear());
        }
    }

    addClass(line, part, name) {
        this.editor.addLineClass(line, part, name);
        this.undo.push(() => line.lineNo() === null || this.editor.removeLineClass(line, part, name));
    }

    // Only the editor scrolls, so that the page stays where its reader is.
    scrollTo(line) {
        const {top, clientHeight} = this.editor.getScrollInfo();
        const height = this.editor.heightAtLine(line, 'local');
        if (height < top + 40 || height > top + clientHeight - 80) this.editor.scrollTo(null, height - clientHeight / 2);
    }
}
