#include "plugin/matrices_task.h"

#include "core/matrix.h"

namespace seqtrawl {
namespace {

Table listMatrices() {
    Table table{{"name", "alphabet", "source"}};
    for (const std::string &name : Matrix::builtInNames()) {
        if (const std::optional<Matrix> matrix = Matrix::builtIn(name))
            table.rows.push_back({name, matrix->alphabet() == Alphabet::Dna ? "dna" : "protein", matrix->source});
    }
    return table;
}

Table showMatrix(const std::string &name) {
    const std::optional<Matrix> matrix = Matrix::builtIn(name);
    if (!matrix)
        throw Error("there is no built-in matrix '%1'; `seqtrawl matrices` lists them", name).usage("name");
    Table table{{""}};
    for (const char letter : matrix->columnLetters)
        table.columns.emplace_back(1, letter);
    for (size_t row = 0; row < matrix->rowLetters.size(); ++row) {
        TableRows::Row cells{std::string(1, matrix->rowLetters[row])};
        for (size_t column = 0; column < matrix->columnLetters.size(); ++column)
            cells.push_back(std::to_string(matrix->at(row, column)));
        table.rows.push_back(cells);
    }
    return table;
}

class MatricesTask final : public Task {
public:
    explicit MatricesTask(std::string name) : name(std::move(name)) {}
    [[nodiscard]] Message title() const override { return Message("List matrices"); }
    void run(TaskContext &context) override { context.publish(name.empty() ? listMatrices() : showMatrix(name)); }

private:
    std::string name;
};

} // namespace

TaskType matricesTaskType() {
    return {
        .name = "matrices",
        .summary = Message("List the built-in scoring matrices, or print one"),
        .examples = "seqtrawl matrices\nseqtrawl matrices blosum62 > my-matrix.txt",
        .options = {{.name = "name", .help = Message("The matrix to print"), .positional = true}},
        .create = [](const TaskInput &input) { return std::make_unique<MatricesTask>(input.settings.text("name")); }};
}

} // namespace seqtrawl
