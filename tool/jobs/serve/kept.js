// The learner's code and last report. Only this tab keeps them, since the next learner may sit at
// the same computer. It follows page.js in one script.
const byId = (id) => document.getElementById(id);

// A browser that blocks cookies refuses its storage too, but still keeps the state of the tab's history.
const storage = (() => {
    try {
        return sessionStorage;
    } catch {
        return null;
    }
})();

let kept = (storage ? JSON.parse(storage.getItem('fuzz2048')) : history.state?.kept) ?? {};

// The history's state is lost if a reload finds the server down, so the browser asks first.
window.addEventListener('beforeunload', (event) => {
    if (!storage && kept.source) event.preventDefault();
});

function keep(changes) {
    Object.assign(kept, changes);
    try {
        if (storage) storage.setItem('fuzz2048', JSON.stringify(kept));
        else history.replaceState({...history.state, kept}, '');
    } catch {
        // A text of megabytes does not fit, and stays in the editor alone.
    }
}

function showReport(html) {
    const view = currentView();
    byId('report').innerHTML = html;
    addControls(byId('report'));
    restoreView(view);
}

function clearOnClick(clearPage) {
    byId('clear').addEventListener('click', (event) => {
        if (!confirm(event.target.dataset.question)) return;
        clearPage();
        kept = {};
        keep({});
    });
}

function showKeptWork() {
    byId('kept').hidden = !kept.source;
    byId('source').textContent = kept.source;
    showReport(kept.report ?? '');
    clearOnClick(() => byId('kept').remove());
}
