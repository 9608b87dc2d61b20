#pragma once
#include "chain/dp/chainer.h"

namespace seqtrawl {

/// The recurrence of docs/chaining.md, word for word. It is slow; the other chainers are held to it.
void chainPlainly(const ReadAnchors &read, const ChainScoring &scoring);

} // namespace seqtrawl
