// split.wasm, which only the build runs. web/scripts/generate/pack.ts is the other side.
#include <cstring>

#include "streams.hpp"

using namespace camrig::packing;

/// Writes the split form of `wasm`, and returns its size. It leaves `wasm` as it found it.
extern "C" std::uint32_t split(std::uint8_t* wasm, std::uint32_t size, std::uint8_t* output) {
  Starts lengths{};
  Walk({wasm, size}, [&](Stream stream, std::uint8_t, RecentLocals&) { ++lengths[stream]; }).module();

  Starts next{};
  std::exclusive_scan(lengths.begin(), lengths.end(), next.begin(), std::uint32_t{sizeof next});
  std::memcpy(output, next.data(), sizeof next);
  Walk({wasm, size}, [&](Stream stream, std::uint8_t byte, RecentLocals& locals) {
    const std::uint8_t stored = stream == Locals ? locals.rankOf(byte) : byte;
    if (stream == Locals) locals.use(stored);
    output[next[stream]++] = stored;
  }).module();
  return size + sizeof next;
}
