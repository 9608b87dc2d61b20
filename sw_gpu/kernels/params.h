// What the host and the kernels share, in the C that C++, CUDA and OpenCL all accept.
// An engine has one allocation, its arena. A field called `...At` is a byte offset into it.
// NOLINTBEGIN(modernize-use-using)

enum {
    kTableCodes = 32,  ///< Rows and columns of a score table.
    kFlagColumns = 16, ///< Text positions to a bit of the flags.
    kDriftSteps = 256, ///< Columns after which a scan takes its drift back out.
    kCountQueries = 4, ///< That a thread of the counting kernel follows at once.
    kReadCodes = 5,    ///< That a read can have, when pairs are scored.
    kBankSlots = 8     ///< Threads whose 16-byte loads from local memory are served together.
};

typedef struct {
    unsigned begin; ///< A multiple of 4.
    int length;
} Window;

/// The windows of a launch, longest first, and where its flags go.
typedef struct {
    unsigned textAt;
    unsigned windowsAt;
    int windowCount;
    unsigned flagsAt;
    unsigned flagWords; ///< For each query.
    int letterCount;    ///< Also the code that pads the text.
} TextParams;

typedef struct {
    unsigned lettersAt;
    unsigned tableAt;
    int rows;
    int threshold;
} ScanQuery;

typedef struct {
    TextParams text;
    unsigned queriesAt;
    int lanes;    ///< Threads that share a window.
    int rowsLeft; ///< In this pass and those after it. The first pass is padded at its top.
    int carryIn;  ///< Whether a pass came before.
    int carryOut; ///< Whether one follows.
    unsigned carryAt;
    unsigned carryColumns; ///< For each group of lanes.
    int gapOpen;
    int gapExtend;
    int bias; ///< Stands for a score of 0 in the first row and column.
} ScanParams;

typedef struct {
    unsigned matchingRows[kTableCodes];
    int rows;
    int maxErrors;
} CountRows;

typedef struct {
    TextParams text;
    unsigned queriesAt; ///< A multiple of kCountQueries of them.
} CountParams;

typedef struct {
    unsigned flagsAt;
    unsigned words;
    unsigned listAt; ///< A count and a gap, then the index and the bits of each word that has any.
} GatherParams;

typedef struct {
    int codes;
    int rows;
    int columns;
    int bandLow;
    int bandWidth;
    int score;
    int path;
    int scratchWords;
} TraceJob;

typedef struct {
    unsigned tableAt;
    unsigned matchesAt; ///< For each pattern code, a bit for each target code that matches it.
    unsigned codesAt;
    unsigned jobsAt;
    int jobCount;
    unsigned pathsAt;
    unsigned scratchAt;
    int gapOpen;
    int gapExtend;
    int isLocal;
    int isSemiglobal;
} TraceParams;

typedef struct {
    TextParams reads; ///< Each is a window, and so is each reference.
    TextParams references;
    unsigned scoresAt; ///< Of the first reference for each read, then of the next.
    int scoreStride;
    int blocks;
    unsigned carryAt;
    int carryColumns; ///< For each thread: one more than the longest read has.
    int match;
    int mismatch;
    int gapOpen;
    int gapExtend;
    int isLocal;
    int bias; ///< Stands for a score of 0 before the first column.
} PairParams;

typedef struct {
    unsigned scoresAt;
    int reads;
    int references;
    unsigned bestAt;
    unsigned tiedAt;
} PickParams;

// NOLINTEND(modernize-use-using)
