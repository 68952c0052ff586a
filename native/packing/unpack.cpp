// unpack.wasm, which carries a packed module and restores it. web/src/library/unpack.ts is the other side.
#include <cstring>

#include "lzma.hpp"
#include "streams.hpp"

using namespace camrig::packing;

/// `output` has room for twice `splitSize`. Returns the module's size, or 0 if the input is damaged.
extern "C" std::uint32_t unpack(const std::uint8_t* packed, std::uint32_t packedSize, std::uint8_t* output,
                                std::uint32_t splitSize) {
  std::uint8_t* const split = output + splitSize;
  Starts next{};
  if (splitSize < sizeof next || !decodeLzma({packed, packedSize}, {split, splitSize})) return 0;

  std::memcpy(next.data(), split, sizeof next);
  const std::uint32_t size = splitSize - sizeof next;
  Walk({output, size}, [&](Stream stream, std::uint8_t& byte, RecentLocals& locals) {
    const std::uint8_t stored = split[next[stream]++];
    byte = stream == Locals ? locals.use(stored) : stored;
  }).module();
  return size;
}
