#pragma once
// The consensus: a path that enters each node by its heaviest edge, and of equal ones by that with the heavier path.
//
// Its ends are voted on too. An edge gains its weight less that of the heaviest end of reads that it has passed, so the
// path goes on past a place where reads stop only if it gains by that. The start is found in the same way, backwards.
#include "poa/graph.h"

namespace seqtrawl::poa {

/// A letter of the consensus.
struct alignas(8) Call {
    int32_t column;
    uint8_t letter;
    int32_t reads : 24;
};

/// Scratch for each node.
struct alignas(16) Trail {
    int64_t gain;
    int32_t edge;      ///< By which the path enters; -1 if only the source leads here.
    int32_t endWeight; ///< Of the edge to the sink.
};

/// It is followed back from the node `last`, by the trails.
struct Path {
    int32_t last;
    int32_t length;
};

/// One member of a team is enough for this and for the rest of the file.
SEQTRAWL_EVERYWHERE Path heaviestPath(const Graph &graph, Trail *trails) {
    for (int32_t v = 0; v < graph.sink(); ++v)
        trails[v] = {0, -1, 0};
    for (int32_t e = graph.nodes[graph.sink()].firstEdge; e < graph.edgeCount; ++e)
        trails[graph.edges[e].from].endWeight = graph.edges[e].weight;

    int32_t last = 0, passed = 0, seen = 0;
    for (int32_t v = 1; v < graph.sink(); ++v) {
        Trail trail = trails[v];
        passed = graph.nodes[v].opensColumn ? seen : passed;
        seen = greater(seen, trail.endWeight);
        int32_t heaviest = 0;
        for (int32_t e = graph.nodes[v].firstEdge; e < graph.nodes[v + 1].firstEdge; ++e) {
            const Edge edge = graph.edges[e];
            const int64_t gain = trails[edge.from].gain + edge.weight - passed;
            if (edge.weight < heaviest)
                break;
            if (trail.edge < 0 || gain > trail.gain)
                trail = {gain, edge.from > 0 ? e : -1, trail.endWeight};
            heaviest = edge.from > 0 ? edge.weight : heaviest;
        }
        trails[v] = trail;
        if (trail.endWeight > 0 && (last == 0 || trail.gain >= trails[last].gain))
            last = v;
    }

    Path path{last, 0};
    int64_t gain = 0, best = INT64_MIN;
    passed = seen = 0;
    for (int32_t v = last, onPath = last, length = 1, weight = 0;; --v) {
        passed = graph.nodes[v + 1].opensColumn ? seen : passed;
        int32_t startWeight = 0;
        for (int32_t e = graph.nodes[v].firstEdge; e < graph.nodes[v + 1].firstEdge; ++e)
            startWeight = graph.edges[e].from == 0 ? graph.edges[e].weight : startWeight;
        seen = greater(seen, startWeight);
        if (v != onPath)
            continue;
        gain += weight - passed;
        if (startWeight > 0 && gain >= best) {
            best = gain;
            path.length = length;
        }
        if (trails[v].edge < 0)
            return path;
        onPath = graph.edges[trails[v].edge].from;
        weight = graph.edges[trails[v].edge].weight;
        ++length;
    }
}

/// Writes the column of each node, by its id, and gives the number of columns.
SEQTRAWL_EVERYWHERE int32_t numberColumns(const Graph &graph, int32_t *columnOfId) {
    int32_t columns = 0;
    for (int32_t v = 1; v < graph.sink(); ++v) {
        columns += graph.nodes[v].opensColumn;
        columnOfId[graph.nodes[v].id] = columns - 1;
    }
    return columns;
}

SEQTRAWL_EVERYWHERE void spell(const Graph &graph, const Trail *trails, const Path &path, const int32_t *columnOfId,
                               Call *calls) {
    for (int32_t i = path.length - 1, v = path.last; i >= 0; --i) {
        const Node node = graph.nodes[v];
        calls[i] = {columnOfId[node.id], node.letter, node.reads};
        v = i > 0 ? graph.edges[trails[v].edge].from : 0;
    }
}

} // namespace seqtrawl::poa
