// split.wasm, which only the build runs. web/scripts/dist/pack.ts is the other side.
#include <cstring>

#include "streams.hpp"

using namespace camrig::packing;

/// Writes the split form of `wasm`, and returns its size.
extern "C" std::uint32_t split(const std::uint8_t* wasm, std::uint32_t size, std::uint8_t* output) {
  Starts lengths{};
  Walk(size, [&](Stream stream, std::uint32_t at, RecentLocals&) {
    ++lengths[stream];
    return wasm[at];
  }).module();

  Starts next{};
  std::exclusive_scan(lengths.begin(), lengths.end(), next.begin(), std::uint32_t{sizeof next});
  std::memcpy(output, next.data(), sizeof next);
  Walk(size, [&](Stream stream, std::uint32_t at, RecentLocals& locals) {
    const std::uint8_t stored = stream == Locals ? locals.rankOf(wasm[at]) : wasm[at];
    output[next[stream]++] = stored;
    return stream == Locals ? locals.use(stored) : stored;
  }).module();
  return size + sizeof next;
}
