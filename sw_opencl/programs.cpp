#include "sw_opencl/programs.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>
#include <fmt/core.h>

#include <bit>

namespace seqtrawl::opencl {
namespace {

struct SourceFile {
    std::string_view name;
    std::string_view text;
};
constexpr SourceFile kSources[] = {
#include "sources.inc"
};

gpu::DeviceLimits limitsOf(const cl::Device &device) {
    const bool isGpu = device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_GPU;
    const int units = int(device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>());
    const int threads =
        int(std::bit_floor(std::min<size_t>(device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>(), isGpu ? 256 : 32)));
    const int64_t exchangeBytes = 6 * 4 * threads + 64;
    return {.computeUnits = units,
            .blockThreads = threads,
            .localBytes = std::min<int64_t>(device.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>(), 64 << 10) - exchangeBytes,
            // More rows take over 128 registers. Each count is a program to build, which takes seconds on a CPU.
            .wideRows = isGpu ? std::vector{8, 12, 16, 20, 25} : std::vector{16},
            .launchCells = int64_t(units) << 27};
}

QByteArray digestOf(const QByteArray &bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

/// A cache file is a digest and then the binary. A driver may crash on a damaged binary, so it never sees one.
std::optional<std::vector<unsigned char>> readCached(const QString &path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray digest = file.read(QCryptographicHash::hashLength(QCryptographicHash::Sha256)),
                     binary = file.readAll();
    if (digestOf(binary) != digest)
        return {};
    return std::vector<unsigned char>(binary.begin(), binary.end());
}

/// A cache that cannot be written only costs time.
void writeCached(const QString &path, const std::vector<unsigned char> &bytes) {
    const QByteArray binary(reinterpret_cast<const char *>(bytes.data()), std::ssize(bytes));
    QSaveFile file(path);
    if (QFileInfo(path).dir().mkpath(".") && file.open(QIODevice::WriteOnly) &&
        file.write(digestOf(binary) + binary) > 0)
        file.commit();
}

} // namespace

Programs::Programs(const cl::Device &device) : device(device), context(device), limits(limitsOf(device)) {}

cl::Program Programs::get(gpu::ScanKernel scan) {
    const std::lock_guard lock(mutex);
    if (!built.contains(scan))
        built[scan] = load(scan);
    return built[scan];
}

cl::Program Programs::load(gpu::ScanKernel scan) const {
    std::string source;
    for (const auto &[name, text] : kSources)
        source += scan.rows || (name != "scan.cl" && name != "pairs.cl") ? text : "";
    const std::string options = fmt::format("-cl-std=CL1.2 -w -DROWS={} -DWAVE={} -DPAIRS={} -DTHREADS={}", scan.rows,
                                            int(scan.wave), int(scan.pairs), limits.blockThreads);
    const std::string key = device.getInfo<CL_DEVICE_NAME>() + device.getInfo<CL_DEVICE_VERSION>() +
                            device.getInfo<CL_DRIVER_VERSION>() + options + source;
    const QString path = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/seqtrawl/opencl/" +
                         digestOf(QByteArray::fromStdString(key)).toHex().left(32);
    if (const auto binary = readCached(path)) {
        try {
            cl::Program program(context, {device}, cl::Program::Binaries{*binary});
            program.build(options.c_str());
            return program;
        } catch (const cl::Error &) {
            // The driver no longer takes it, so it is built again.
        }
    }
    cl::Program program(context, source);
    try {
        program.build(options.c_str());
    } catch (const cl::BuildError &error) {
        throw Error("the OpenCL driver cannot build the kernels: %1",
                    error.getBuildLog().empty() ? "" : error.getBuildLog().front().second);
    }
    writeCached(path, program.getInfo<CL_PROGRAM_BINARIES>().front());
    return program;
}

} // namespace seqtrawl::opencl
