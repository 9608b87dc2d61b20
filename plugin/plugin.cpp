#include "host/plugin.h"

#include "core/reference_backend.h"
#include "plugin/assign_task.h"
#include "plugin/consensus_task.h"
#include "plugin/devices_task.h"
#include "plugin/elements/elements.h"
#include "plugin/map_task.h"
#include "plugin/matrices_task.h"
#include "plugin/record_tasks.h"
#include "plugin/search_tags.h"
#include "plugin/search_task.h"
#include "plugin/tools/tools.h"
#include "sw_cpu/cpu_backend.h"
#include "sw_gpu/gpu_backend.h"

#include <QObject>

namespace seqtrawl {

class SmithWatermanPlugin final : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID SEQTRAWL_PLUGIN_IID)
    Q_INTERFACES(seqtrawl::Plugin)

public:
    void initialize(Registry &registry) override {
        registry.add(makeReferenceBackend());
        registry.add(makeCpuBackend());
        registry.add(makeCudaBackend());
        registry.add(makeOpenClBackend());
    }

    void extensionsInitialized(Registry &registry) override {
        registry.add(searchTaskType(registry.backends()));
        registry.add(mapTaskType(registry.backends()));
        registry.add(assignTaskType(registry.backends()));
        registry.add(consensusTaskType(registry.backends()));
        registry.add(devicesTaskType(registry.backends()));
        registry.add(infoTaskType());
        registry.add(convertTaskType());
        registry.add(matricesTaskType());
        for (const auto tool : {runTool, findSwTool, scriptTool, testTool})
            registry.add(tool(registry));
        registry.add(flow::builtInElements);
        registry.add(xmltest::searchTags);
    }
};

} // namespace seqtrawl

#include "plugin.moc"
