// usage: seqtrawl script ungapped-sites.js TARGETS PATTERNS OUTPUT
// Writes the sites that align without a gap, and says how many each pattern has.
const [targets, patternFile, output] = seqtrawl.args;
if (!output)
    throw new Error("give three files: targets, patterns and output");

const patterns = seqtrawl.read(patternFile);
const hits = seqtrawl.search(targets, patterns, {minPercent: 80}).filter(hit => hit.gaps === 0);
seqtrawl.write(output, hits);
for (const pattern of patterns)
    print(pattern.name, hits.filter(hit => hit.pattern === pattern.name).length);
