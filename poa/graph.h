#pragma once
// The graph of a group, as flat arrays in topological order. Node 0 is the source and the last node the sink, and
// every read is a path between them. Nodes that are aligned to each other form a column, and stand side by side.
//
// A `Team` is the threads that work on one group: Solo on the CPU, a warp on the GPU. All its members make each call.
#include "poa/settings.h"

#include <cstring>

namespace seqtrawl::poa {

struct Solo {
    static constexpr int kSize = 1;
    static int member() { return 0; }
    /// Lets each member see what the others have written.
    static void sync() {}
    /// Says that this memory will be read soon.
    static void prefetch(const void * /*address*/) {}
    static void add(int32_t &shared, int32_t amount) { shared += amount; }
    /// `total` plus the values of the members before this one. Then adds all values to `total`.
    static int32_t runningSum(int32_t value, int32_t &total) { return (total += value) - value; }
};

struct alignas(16) Node {
    int32_t firstEdge; ///< The edges into a node end where those of the next node begin. The heaviest is first.
    int32_t place;     ///< The position in the first read that it stands at or beside.
    int32_t id;        ///< Stays the same while the graph grows.
    uint8_t letter;
    uint8_t opensColumn : 1;
    int32_t reads : 23;
};

struct alignas(16) Edge {
    int32_t from;
    int32_t toll; ///< What an alignment pays to take it.
    int32_t to;
    int32_t weight;
};

struct Graph {
    Node *nodes; ///< With one more after the sink, which ends its edges.
    Edge *edges;
    int32_t nodeCount;
    int32_t edgeCount;

    [[nodiscard]] SEQTRAWL_EVERYWHERE int32_t sink() const { return nodeCount - 1; }
    [[nodiscard]] SEQTRAWL_EVERYWHERE int32_t columnBegin(int32_t node) const {
        while (!nodes[node].opensColumn)
            --node;
        return node;
    }
    [[nodiscard]] SEQTRAWL_EVERYWHERE int32_t columnEnd(int32_t node) const {
        while (!nodes[++node].opensColumn) {
        }
        return node;
    }
};

/// Where a letter of a read goes. Steps count from 1; those before and after the letters are the source and the sink.
struct alignas(16) Step {
    enum Kind : int32_t {
        Aligned,        ///< In the column of `node`. Once it is settled, on `node` itself.
        InsertedAfter,  ///< In a new column after that of `node`.
        InsertedBefore, ///< In a new column before that of `node`. Once it is settled, just before `node`.
        Variant,        ///< Only once settled: a new node at the end of a column, just before `node`.
    };
    int32_t node;
    Kind kind;
    int32_t newNodesBefore;
    int32_t newEdgesBefore;
};

/// How far an old node and its edges move up when a read is added.
struct alignas(8) Shift {
    int32_t nodes;
    int32_t edges;
};

/// Makes the graph of no reads, which takes three nodes.
template <class Team>
SEQTRAWL_EVERYWHERE void clear(Graph &graph) {
    for (int32_t v = Team::member(); v < 3; v += Team::kSize)
        graph.nodes[v] = {0, 0, v, 0, 1, 0};
    graph.nodeCount = 2;
    graph.edgeCount = 0;
    Team::sync();
}

/// Of the letter at step j: its quality, so that the weights of reads add up as their evidence does.
SEQTRAWL_EVERYWHERE int32_t weightAt(const Read &read, int32_t j) {
    const int32_t i = lesser(greater(j, 1), read.length) - 1;
    if (read.letters[i] == kUnknownLetter)
        return 1;
    return read.qualities ? lesser(greater(read.qualities[i] - '!', 1), 93) : kUnstatedQuality;
}

/// What a read adds to the edge into its step j: twice the harmonic mean for the two letters, since the edge is wrong
/// if either is. In a local alignment a read's end says less about the sequence's.
SEQTRAWL_EVERYWHERE int32_t edgeWeightAt(const Read &read, int32_t j, const Settings &settings) {
    const int32_t from = weightAt(read, j - 1), to = weightAt(read, j);
    const int32_t weight = from == to ? 2 * to : 4 * from * to / (from + to);
    return settings.local && (j == 1 || j > read.length) ? (weight + 3) / 4 : weight;
}

/// A quarter of match + mismatch for each halving of the weight. Without it, reads follow each other's errors and split
/// their votes: simulated groups then have a quarter to a half more errors. It stays below the price of passing a
/// matching node by, so that rare nodes are still shared.
SEQTRAWL_EVERYWHERE int32_t tollOf(int32_t weight, int32_t heaviest, const Settings &settings) {
    // The bits of a float are nearly its logarithm, and are the same on every machine.
    const float weights[2] = {float(weight), float(heaviest)};
    int32_t bits[2];
    memcpy(bits, weights, sizeof bits);
    const int32_t halvingsIn256ths = (bits[1] - bits[0]) >> 15;
    return lesser(halvingsIn256ths * (settings.match + settings.mismatch) >> 10,
                  settings.match - 1 + (settings.local ? 0 : settings.gapOpen + settings.gapExtend));
}

namespace detail {

SEQTRAWL_EVERYWHERE void settle(Step &step, const Graph &graph, uint8_t letter) {
    if (step.kind == Step::InsertedBefore) {
        step.node = graph.columnBegin(step.node);
    } else if (step.kind == Step::InsertedAfter) {
        step = {graph.columnEnd(step.node), Step::InsertedBefore};
    } else if (graph.nodes[step.node].letter != letter) {
        const int32_t end = graph.columnEnd(step.node);
        int32_t v = graph.columnBegin(step.node);
        while (v < end && graph.nodes[v].letter != letter)
            ++v;
        step = {v, v < end ? Step::Aligned : Step::Variant};
    }
}

SEQTRAWL_EVERYWHERE bool joined(const Graph &graph, const Step &from, const Step &to) {
    if (from.kind != Step::Aligned || to.kind != Step::Aligned)
        return false;
    SEQTRAWL_SHORT_LOOP
    for (int32_t e = graph.nodes[to.node].firstEdge; e < graph.nodes[to.node + 1].firstEdge; ++e) {
        if (graph.edges[e].from == from.node)
            return true;
    }
    return false;
}

/// Adds `taken` to the `count` edges into its node, which stay sorted by weight. Of equal ones the older weight leads.
SEQTRAWL_EVERYWHERE void strengthen(Edge *edges, int32_t count, Edge taken, const Settings &settings) {
    int32_t e = 0;
    while (e < count && edges[e].from != taken.from)
        ++e;
    if (e < count)
        taken.weight += edges[e].weight;
    else
        ++count;
    for (; e > 0 && edges[e - 1].weight < taken.weight; --e)
        edges[e] = edges[e - 1];
    edges[e] = taken;
    SEQTRAWL_SHORT_LOOP
    for (e = 1; e < count; ++e)
        edges[e].toll = tollOf(edges[e].weight, edges[0].weight, settings);
}

} // namespace detail

/// Writes `old` with one more read into `next`, which needs room for read.length + 1 more nodes and edges. `shifts` is
/// scratch for old.nodeCount + 1. `ids`, unless null, gets the id of each letter's node.
///
/// A read passes the columns from left to right, so its new nodes can be slipped in without sorting anything.
template <class Team>
SEQTRAWL_EVERYWHERE void addRead(const Graph &old, Graph &next, const Read &read, Step *steps, Shift *shifts,
                                 int32_t *ids, const Settings &settings) {
    const int32_t me = Team::member(), last = read.length + 1;
    const bool first = old.edgeCount == 0;
    for (int32_t v = me; v <= old.nodeCount; v += Team::kSize)
        shifts[v] = {0, 0};
    for (int32_t j = me; j <= last; j += Team::kSize) {
        if (j == 0 || j == last)
            steps[j] = {j == 0 ? 0 : old.sink(), Step::Aligned};
        else if (first)
            steps[j] = {old.sink(), Step::InsertedBefore};
        else
            detail::settle(steps[j], old, read.letters[j - 1]);
    }
    Team::sync();

    Shift added{0, 0};
    for (int32_t j = 1 + me; j - me <= last; j += Team::kSize) {
        const bool newNode = j <= last && steps[j].kind != Step::Aligned;
        const bool newEdge = j <= last && !detail::joined(old, steps[j - 1], steps[j]);
        const Shift before{Team::runningSum(newNode, added.nodes), Team::runningSum(newEdge, added.edges)};
        if (j <= last) {
            steps[j].newNodesBefore = before.nodes;
            steps[j].newEdgesBefore = before.edges;
        }
        if (newNode)
            Team::add(shifts[steps[j].node].nodes, 1);
        if (newEdge)
            Team::add(shifts[steps[j].node + !newNode].edges, 1);
    }
    next.nodeCount = old.nodeCount + added.nodes;
    next.edgeCount = old.edgeCount + added.edges;
    Team::sync();

    Shift passed{0, 0};
    for (int32_t v = me; v - me <= old.nodeCount; v += Team::kSize) {
        Shift shift = v <= old.nodeCount ? shifts[v] : Shift{0, 0};
        shift.nodes += Team::runningSum(shift.nodes, passed.nodes);
        shift.edges += Team::runningSum(shift.edges, passed.edges);
        if (v <= old.nodeCount) {
            shifts[v] = shift;
            Node node = old.nodes[v];
            node.firstEdge += shift.edges;
            next.nodes[v + shift.nodes] = node;
        }
    }
    Team::sync();
    for (int32_t e = me; e < old.edgeCount; e += Team::kSize) {
        const Edge edge = old.edges[e];
        const Shift shift = shifts[edge.to];
        next.edges[e + shift.edges] = {edge.from + shifts[edge.from].nodes, edge.toll, edge.to + shift.nodes,
                                       edge.weight};
    }
    Team::sync();

    for (int32_t j = 1 + me; j <= last; j += Team::kSize) {
        const Step step = steps[j];
        Node node = old.nodes[step.node];
        int32_t edgeCount = 0;
        if (step.kind == Step::Aligned)
            edgeCount = old.nodes[step.node + 1].firstEdge - node.firstEdge;
        else
            node = {node.firstEdge,      old.nodes[step.node - 1].place, old.nodeCount + step.newNodesBefore,
                    read.letters[j - 1], step.kind != Step::Variant,     0};
        node.firstEdge += step.newEdgesBefore;
        ++node.reads;
        if (first)
            node.place = lesser(j, read.length);
        const int32_t from = steps[j - 1].node + steps[j - 1].newNodesBefore, to = step.node + step.newNodesBefore;
        next.nodes[to] = node;
        detail::strengthen(next.edges + node.firstEdge, edgeCount, {from, 0, to, edgeWeightAt(read, j, settings)},
                           settings);
        if (ids && j < last)
            ids[j - 1] = node.id;
    }
    Team::sync();
}

} // namespace seqtrawl::poa
