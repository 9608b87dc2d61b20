// The smallest plugin with a back end. It flags every position, which the contract allows.
#include "host/plugin.h"

#include <QObject>

using namespace seqtrawl;

namespace {

class FlagAllEngine final : public Engine {
public:
    void load(const ScanText &text) override { length = std::ssize(text.codes); }
    std::vector<Stretch> scan(std::span<const Query> queries, const std::stop_token & /*stop*/) override {
        std::vector<Stretch> all(queries.size());
        for (int32_t q = 0; q < std::ssize(queries); ++q)
            all[q] = {q, {0, length}};
        return all;
    }

private:
    int64_t length = 0;
};

class FlagAllBackend final : public Backend {
public:
    [[nodiscard]] std::string name() const override { return "flag-all"; }
    [[nodiscard]] std::vector<Device> devices() const override { return {{"anything"}}; }
    [[nodiscard]] MemoryEstimate estimate(const ScanShape & /*shape*/) const override { return {}; }
    [[nodiscard]] std::unique_ptr<Engine> open(int /*device*/, const ScanShape & /*shape*/) const override {
        return std::make_unique<FlagAllEngine>();
    }
};

} // namespace

class FlagAllPlugin final : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID SEQTRAWL_PLUGIN_IID)
    Q_INTERFACES(seqtrawl::Plugin)

public:
    void initialize(Registry &registry) override { registry.add(std::make_shared<FlagAllBackend>()); }
};

#include "flag_all_plugin.moc"
