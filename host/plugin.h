#pragma once
#include "host/registry.h"

#include <QtPlugin>

namespace seqtrawl {

/// What a plugin's root object implements. A plugin stays loaded until the process ends.
/// When one fails, the others start again with an empty registry, so both functions may be called more than once.
class Plugin {
public:
    virtual ~Plugin() = default;
    /// Adds the plugin's back ends and tasks. It runs at every start, so it must not probe devices.
    virtual void initialize(Registry &registry) = 0;
    /// Runs when every plugin has been initialized, for a task whose options name all back ends.
    virtual void extensionsInitialized(Registry & /*registry*/) {}
};

} // namespace seqtrawl

/// The number rises whenever a plugin that was built against the installed headers would have to be built again.
#define SEQTRAWL_PLUGIN_IID "org.seqtrawl.Plugin/2"
Q_DECLARE_INTERFACE(seqtrawl::Plugin, SEQTRAWL_PLUGIN_IID)
