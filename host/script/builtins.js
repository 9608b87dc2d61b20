// The functions that every script has; docs/scripting.md describes them. `host(name, arguments)` calls into C++.
(function (global, bridge) {
    "use strict";

    const host = (name, ...values) => bridge.call(name, values);

    class Sequence {
        constructor(name, residues, alphabet) {
            Object.assign(this, {name, description: "", alphabet, circular: false, residues});
        }
        get length() { return this.residues.length; }
        toString() { return this.residues; }
    }

    // An annotation remembers what it was made from, so that a hit is still a hit after a script has seen it.
    function withSource(annotation, source) {
        return Object.defineProperty(annotation, "source", {value: source});
    }

    function sequenceOf(value) {
        if (!value || typeof value.residues !== "string")
            throw new TypeError("a sequence is needed here, not " + String(value).slice(0, 40));
        return value;
    }

    function listOf(value) {
        if (!Array.isArray(value))
            throw new TypeError("annotations are needed here, not " + String(value).slice(0, 40));
        return value;
    }

    function within(position, least, most) {
        if (!Number.isInteger(position) || position < least || position > most)
            throw new RangeError("the position " + position + " is not from " + least + " to " + most);
        return position;
    }

    const size = sequence => sequenceOf(sequence).residues.length;
    const printToLog = (...values) => { host("print", values.map(String).join(" ")); };

    Object.assign(global, {
        size,
        printToLog,
        print: printToLog,
        console: {log: printToLog},
        getName: sequence => sequenceOf(sequence).name,
        isAmino: sequence => sequenceOf(sequence).alphabet === "protein",
        charAt: (sequence, position) => sequence.residues[within(position, 0, size(sequence) - 1)],
        subsequence(sequence, begin, end) {
            within(end, within(begin, 0, size(sequence)), size(sequence));
            return new Sequence(sequence.name + "_" + begin + "_" + end, sequence.residues.slice(begin, end),
                                sequence.alphabet);
        },
        concatSequence: (...parts) => new Sequence("joined sequence", parts.map(p => sequenceOf(p).residues).join(""),
                                                   sequenceOf(parts[0]).alphabet),
        sequenceFromText: (text, name = "sequence") => host("sequenceFromText", String(text), String(name)),
        complement: sequence => host("complement", sequenceOf(sequence), false),
        reverseComplement: sequence => host("complement", sequenceOf(sequence), true),
        translate: (sequence, offset = 0, code = 1) => host("translate", sequenceOf(sequence), within(offset, 0, 2), code),
        annotatedRegions: (sequence, annotations, name) =>
            host("regions", sequenceOf(sequence), listOf(annotations).filter(a => name === undefined || a.name === name)),
        addQualifier: (annotations, qualifier, value, name) => listOf(annotations).map(old => {
            const copy = withSource(Object.assign({}, old), old.source);
            if (!name || old.name === name)
                copy.qualifiers = Object.assign({}, old.qualifiers, {[qualifier]: String(value)});
            return copy;
        }),
        filterByQualifier: (annotations, qualifier, value) =>
            listOf(annotations).filter(a => a.qualifiers && a.qualifiers[qualifier] === String(value)),
        hasAnnotationName: (annotations, name) => listOf(annotations).some(a => a.name === name),
    });

    function allowFiles(args) {
        global.seqtrawl = {
            args,
            read: path => host("read", path),
            search: (targets, patterns, options = {}) => host("search", [].concat(targets), [].concat(patterns), options),
            write: (path, items, format = "") => { host("write", path, [].concat(items), format); },
        };
    }

    return {sequencePrototype: Sequence.prototype, withSource, allowFiles};
})
