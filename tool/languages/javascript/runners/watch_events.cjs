// What a rewritten solution calls as it runs. An event takes two calls: the first counts it and says
// whether it is recorded, and only then does the second get the variables. So a muted event
// allocates nothing.
'use strict';

const NOT_MUTED = 1 << 29;

function pairHolding(pairs, number) {
    for (let pair = 0; pair < pairs.length; pair += 2) {
        if (pairs[pair] <= number && number <= pairs[pair + 1]) return pair;
    }
    return -1;
}

function eventsFor({stop, muted, detailed}, trace, scanner) {
    const boundaries = detailed.map((tick, index) => tick + index % 2);
    let nextBoundary = 0;
    let inDetail = false;
    let running = 0;
    let mutedDepth = NOT_MUTED;
    let mutedPair = -1;
    const latest = {kind: 'l', tick: -1, depth: 0, line: 1, name: ''};

    function crossBoundary(tick) {
        if (tick >= stop) trace.stop();
        inDetail = pairHolding(detailed, tick) >= 0;
        nextBoundary = Math.min(stop, ...boundaries.filter((boundary) => boundary > tick));
    }

    // Each event says how deep it is, which also mends the count after an exception.
    function count(kind, depth, line) {
        latest.kind = kind;
        latest.depth = running = depth;
        latest.line = line;
        if (++latest.tick >= nextBoundary) crossBoundary(latest.tick);
    }

    function isRecordedAtEitherEnd(depth) {
        if (depth > mutedDepth) return inDetail;
        mutedDepth = NOT_MUTED;
        return true;
    }

    function record(list, values, returned) {
        try {
            scanner.look(list, values, inDetail);
            scanner.addReturned(returned);
            trace.event(latest);
        } catch (error) {
            trace.giveUp(error);
        }
    }

    return {
        global,
        running: () => running,
        restore(depth) {
            running = depth;
        },
        called(depth, line, name) {
            count('c', depth, line);
            latest.name = name;
            return isRecordedAtEitherEnd(depth);
        },
        line(depth, line) {
            count('l', depth, line);
            if (depth > mutedDepth) return inDetail;
            if (depth === mutedDepth && muted[mutedPair] <= line && line <= muted[mutedPair + 1]) return inDetail;
            mutedPair = pairHolding(muted, line);
            mutedDepth = mutedPair < 0 ? NOT_MUTED : depth;
            return true;
        },
        returns(depth, line) {
            count('r', depth, line);
            running = depth - 1;
            return isRecordedAtEitherEnd(depth);
        },
        see: record,
        // The values are false if the event is not recorded.
        returned(value, list, values) {
            if (values) record(list, values, value);
            return value;
        },
        first: (value) => value,
        finish(failed) {
            trace.end(failed ? `x ${Math.max(latest.tick, 0)} ${latest.depth} ${latest.line}\n` : 'e\n');
        },
    };
}

module.exports = {eventsFor};
